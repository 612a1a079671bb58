#pragma once

#include <opencv2/core/types.hpp>

#include <array>
#include <vector>

namespace likeness::photos {

using Contour = std::vector<cv::Point>;

/// The four-sided shape that fits something on a page.
struct Outline {
    std::array<cv::Point2f, 4> corners{};  ///< clockwise, from the top left
    /// The share of its sides along which the contour runs: near 1 for a print, and small for a person. A
    /// side on the page's own edge proves nothing and is left out; with more than two of those, or without
    /// corners, this is 0.
    double straightness = 0;
    Contour contour;

    double area() const;
    cv::Point2f centre() const;
    bool contains(cv::Point2f point) const;
    /// The longer side over the shorter.
    double elongation() const;
};

/// `contour` has every pixel of the boundary. The sides may lean a little, as in a page that was
/// photographed.
Outline fitOutline(Contour contour, cv::Size page);

}  // namespace likeness::photos
