#pragma once

#include "core/people/timeline/year_estimate.h"

namespace likeness::people {

/// The log odds that an answer was tapped at random, and not given with care, by what is known now. A yes or
/// no to "Same person?" needs none, since it brings its own forecast.
float surpriseOfIdentity(const FamilyModel& family, const Statement& answer);
float surpriseOfTime(const FamilyModel& family, const YearEstimate& estimate, const Statement& answer);

}  // namespace likeness::people
