#pragma once

#include "core/learn/worksheet.h"

namespace likeness::lessons {

/// The exercises in which students play a finished run themselves: they decide which pairs meet, and when
/// each vote ends. None for a run that is too long for that.
std::vector<Exercise> runsByHand(const Recording& recording);

}  // namespace likeness::lessons
