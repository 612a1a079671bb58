#pragma once

#include "core/learn/recording.h"

namespace likeness::lessons {

/// Every question with its answer, as CSV.
QByteArray questionsCsv(const Recording& recording);

/// Throws io::Failure where the run has no result, or none yet.
void requireResult(const Recording& recording);

/// The result with the items' names, as CSV. Throws as requireResult() does.
QByteArray resultCsv(const Recording& recording);

}  // namespace likeness::lessons
