#pragma once

#include "core/people/timeline/stated_order.h"
#include "core/people/values/result.h"

namespace likeness::people {

/// Overrules comparisons until the rest run in no circle: a later one beats an earlier, whether answer or
/// drag. Returns the circles that an answer closed, and that no drag has opened since.
std::vector<Conflict> breakCircles(StatedOrder& order, const FaceTable& table);

}  // namespace likeness::people
