#pragma once

#include "core/photos/prints/edges.h"
#include "core/photos/prints/outline.h"

namespace likeness::photos {

/// Prints of one size that lie edge to edge make one rectangle, with a straight seam across it. This gives
/// those prints, or else the rectangle alone.
std::vector<Outline> partedAtSeams(const Outline& outline, const Edges& edges, double leastArea);

}  // namespace likeness::photos
