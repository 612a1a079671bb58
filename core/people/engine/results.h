#pragma once

#include "core/people/timeline/year_estimate.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// The groups and their timelines as people.
Result resultOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate);

}  // namespace likeness::people
