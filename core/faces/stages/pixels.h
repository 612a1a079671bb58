#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace likeness::faces {

/// The image at a size no larger than its own, without aliasing.
cv::Mat shrunk(const cv::Mat& image, cv::Size size);

/// `size` times `scale`, at least one pixel each way.
cv::Size times(cv::Size size, double scale);

cv::Mat turned(const cv::Mat& image, int quarterTurns);

/// A face's part of a photo, stood upright.
struct Cutout {
    cv::Mat image;  ///< BGRA; it ends where the photo does
    cv::Rect2f box;
};

/// Cuts out the box with room for the whole head, reduced where it has more pixels than any describer uses.
/// The box must meet the image.
Cutout cutOut(const cv::Mat& image, const cv::Rect2f& box, int quarterTurns);

/// For each of 8 by 8 places, whether the image gets brighter to the right.
std::uint64_t differenceHash(const cv::Mat& image);

}  // namespace likeness::faces
