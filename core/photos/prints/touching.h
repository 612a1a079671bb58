#pragma once

#include "core/photos/prints/outline.h"

namespace likeness::photos {

/// Prints that touch or overlap a little make one shape, with a notch at each end of the line where they
/// meet. This cuts from notch to notch. It gives nothing unless every piece has the least area and
/// straightness.
std::vector<Outline> splitTouching(const Outline& shape, cv::Size page, double leastArea,
                                   double leastStraightness);

}  // namespace likeness::photos
