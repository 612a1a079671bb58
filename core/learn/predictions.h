#pragma once

#include "core/learn/recording.h"
#include "core/teaching/words.h"

namespace likeness::lessons {

/// A few questions on what the algorithm does next. Each can be answered from the step before, by the
/// pseudocode alone: none is a guess at the crowd, and none gives the truth away.
teaching::Predictions predictionsOf(const Recording& recording);

/// The steps that end a round, or that are no answer.
std::vector<int> milestonesOf(const Recording& recording);

}  // namespace likeness::lessons
