#pragma once

#include "core/explore/results/findings.h"

namespace likeness::explore {

/// The TripTable as CSV for people to read, with P's other columns. Throws io::Failure.
void exportReport(const QString& path, Findings findings);

}  // namespace likeness::explore
