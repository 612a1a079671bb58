#pragma once

#include <vector>

#include "core/people/timeline/year_estimate.h"

namespace likeness::people {

/// Where dates, ages, births and deaths do not fit together. Each lists the statements that could be
/// withdrawn.
std::vector<Conflict> conflictsAmongDates(const FamilyModel& family, const StatedTimes& times,
                                          const YearEstimate& estimate);

}  // namespace likeness::people
