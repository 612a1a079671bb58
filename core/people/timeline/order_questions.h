#pragma once

#include "core/people/timeline/lifeline.h"

namespace likeness::people {

/// The best question about the order of one person's photos.
struct OrderCandidate {
    Row left = kNone;
    Row right = kNone;
    float gain = 0;  ///< 0: nothing is worth asking
    bool isCheck = false;
    int open = 0;  ///< about how many questions this person still needs
};

/// Spot checks of the dates come first. Then, for the `top` newest, it is the pair most likely to change
/// them; for a whole timeline (`top` is 0), the pair whose answer is both least sure and moves the most.
OrderCandidate bestOrderCandidate(const Knowledge& known, const Precedence& precedence, const AgeModel& ages,
                                  const Lifeline& line, int top);

}  // namespace likeness::people
