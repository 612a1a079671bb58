#pragma once

#include <opencv2/core/mat.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace likeness::photos {

/// A convex shape with four sides, in pixels of a page.
struct Outline {
    std::array<cv::Point2f, 4> corners{};  ///< clockwise

    /// The same shape, clockwise from its top left.
    static Outline through(std::array<cv::Point2f, 4> corners);

    double area() const;
    cv::Point2f centre() const;
    /// From corner `index` to the next.
    cv::Point2f side(int index) const { return corners[(index + 1) % 4] - corners[index]; }
    /// The unit vector at right angles to a side.
    cv::Point2f outwards(int index) const;
    /// The point that is `across` and `down` it, each from 0 to 1.
    cv::Point2f at(float across, float down) const;
    float shorterSide() const;
    /// The longer side over the shorter.
    float elongation() const;

    /// With every side moved outwards.
    Outline grown(float pixels) const;
    /// Upright boxes around it and inside it. The inner one needs the corners to start at the top left.
    cv::Rect2f outerBox() const;
    cv::Rect2f innerBox() const;
    double sharedArea(const Outline& other) const;
    void fill(cv::Mat& mask, int value) const;
};

/// The pixel nearest to a point, which may lie off the image.
template <class Pixel>
[[gnu::always_inline]] inline const Pixel& pixelAt(const cv::Mat& image, cv::Point2f point) {
    return image.at<Pixel>(std::clamp(cvRound(point.y), 0, image.rows - 1),
                           std::clamp(cvRound(point.x), 0, image.cols - 1));
}

/// The greatest difference in any one channel.
inline int colourDistance(const cv::Vec3b& a, const cv::Vec3b& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

using Contours = std::vector<std::vector<cv::Point>>;

Contours outerContours(const cv::Mat& mask);

/// The convex hull of all that a mask holds; empty for an empty mask.
std::vector<cv::Point> hullOf(const cv::Mat& mask);

}  // namespace likeness::photos
