#pragma once

#include "core/photos/prints/edges.h"

namespace likeness::photos {

/// The straight stretches of the edges that are at least `leastLength` pixels long. `isCrest` is a mask of
/// edges one pixel wide, and `gradients` holds the two components of the gradient on them, as shorts.
std::vector<Line> straightPieces(const cv::Mat& isCrest, const cv::Mat& gradients, float leastLength);

}  // namespace likeness::photos
