#pragma once

#include "core/people/timeline/year_estimate.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// What the estimate says of each person's photos, and of each photo's date.

/// One person's faces, oldest first. Copies of one picture stand together, the largest first.
Rows inOrderOfTime(const FamilyModel& family, const YearEstimate& estimate, Rows rows);

Lifetime lifetimeOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate,
                    int group);

Chronology chronologyOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate);

/// Where dates, ages, births and deaths do not fit together. Each lists the statements that could be
/// withdrawn.
std::vector<Conflict> conflictsAmongDates(const FamilyModel& family, const StatedTimes& times,
                                          const YearEstimate& estimate);

}  // namespace likeness::people
