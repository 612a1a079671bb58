#pragma once

#include "core/learn/recording.h"

namespace likeness::lessons {

/// One plain sentence on what happened at a step, which left the run in `state`. With the truth hidden, it
/// gives none of it away.
QString narrate(const Recording& recording, int step, const RunState& state, bool truthShown);

}  // namespace likeness::lessons
