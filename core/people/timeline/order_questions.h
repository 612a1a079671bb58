#pragma once

#include "core/people/timeline/proposal.h"

namespace likeness::people {

/// For the `top` newest, the pair most likely to change them; for a whole timeline (`top` is 0), the pair
/// whose answer is both least sure and moves the most.
std::optional<Proposal> proposeOrder(const PersonModel& model, int top);

}  // namespace likeness::people
