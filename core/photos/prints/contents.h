#pragma once

#include <optional>

#include "core/photos/prints/outline.h"

// What is in and around an outline. Pages are 8-bit BGR.
namespace likeness::photos {

/// A band of one colour around a picture.
struct Border {
    cv::Vec3b colour;
    float width = 0;  ///< 0 where it goes on and on, as paper does

    /// As a print's own is, however yellowed. A frame's seldom is.
    bool isPale() const;
};

std::optional<Border> borderAround(const Outline& outline, const cv::Mat& page);

/// Whether it has a photograph's many shades. A label, a blank patch and a panel on a screen have one or two.
bool isPhotographic(const Outline& outline, const cv::Mat& page);

/// The share of it where neighbouring pixels are exactly equal, as they are in what a computer drew.
double flatShare(const Outline& outline, const cv::Mat& page);

}  // namespace likeness::photos
