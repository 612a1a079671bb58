#pragma once

#include <functional>
#include <vector>

#include "core/faces/detector.h"

namespace likeness::faces {

/// A photo that is decoded only as large as it is needed.
struct Photo {
    cv::Size size;
    /// 8-bit BGRA, with a longer side of at least `leastSide` where the photo has it.
    std::function<cv::Mat(int leastSide)> rendition;
};

/// The photo's faces, best first, in pixels of its full size.
///
/// A detector sees a limited range of sizes and angles. One pass over an overview settles most photos; what it
/// leaves in doubt decides whether to look from further away, at the other three sides, or closer. Those passes
/// add only faces with a higher score than the first one needs.
std::vector<Detection> findFaces(Detector& detector, const Photo& photo);

}  // namespace likeness::faces
