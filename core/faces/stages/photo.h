#pragma once

#include <opencv2/core/mat.hpp>

#include <functional>

namespace likeness::faces {

/// A photo that is decoded only as large as it is needed.
struct Photo {
    cv::Size size;
    /// 8-bit BGRA, with a longer side of at least `leastSide` where the photo has it. 0 takes what is decoded
    /// already. It is valid until a larger one is asked for.
    std::function<cv::Mat(int leastSide)> rendition;

    /// The scale, at most 1, at which it has this many pixels. Going by area keeps a panorama from becoming a
    /// strip.
    double scaleFor(double pixels) const;
    /// The whole photo at a scale of at most 1, in pixels of its own.
    cv::Mat viewAt(double scale) const;
};

}  // namespace likeness::faces
