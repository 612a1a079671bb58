#pragma once

#include "core/learn/recording.h"

namespace likeness::lessons {

/// Every question with its answer, as CSV.
QByteArray questionsCsv(const Recording& recording);

/// The result with the items' names, as CSV. Throws io::Failure where there is none, or none yet.
QByteArray resultCsv(const Recording& recording);

}  // namespace likeness::lessons
