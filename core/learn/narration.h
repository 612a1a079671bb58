#pragma once

#include "core/learn/recording.h"

namespace likeness::lessons {

/// One plain sentence on what happened at a step, which left the run in `state`. With the truth hidden, it
/// gives none of it away.
QString narrate(const Recording& recording, int step, const RunState& state, bool truthShown);

/// "ask once", "lead by 3" or "best of 5".
QString describe(const crowd::VoteRule& rule);

/// The settings in one line, for those who see a slide without its controls.
QString describeSettings(const Scene& scene, const ItemSet& items, bool truthShown);

/// The question, as it is put to the class.
QString wordingOf(const crowd::Question& question, const ItemSet& items);

}  // namespace likeness::lessons
