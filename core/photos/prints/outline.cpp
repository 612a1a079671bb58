#include "core/photos/prints/outline.h"

#include <algorithm>

#include "core/photos/prints/opencv_geometry.h"

namespace likeness::photos {

Outline Outline::through(std::array<cv::Point2f, 4> corners) {
    if ((corners[1] - corners[0]).cross(corners[2] - corners[1]) < 0) std::ranges::reverse(corners);
    const Outline given{corners};
    const int top = std::ranges::min({0, 1, 2, 3}, {}, [&](int side) { return given.outwards(side).y; });
    std::ranges::rotate(corners, corners.begin() + top);
    return {corners};
}

double Outline::area() const {
    return (corners[2] - corners[0]).cross(corners[3] - corners[1]) / 2;
}

cv::Point2f Outline::centre() const {
    return at(0.5f, 0.5f);
}

cv::Point2f Outline::outwards(int index) const {
    const cv::Point2f along = side(index);
    return cv::Point2f(along.y, -along.x) / std::max(1.0, cv::norm(along));
}

cv::Point2f Outline::at(float across, float down) const {
    return (corners[0] + side(0) * across) * (1 - down) + (corners[3] - side(2) * across) * down;
}

float Outline::shorterSide() const {
    return float(std::min(cv::norm(side(0) - side(2)), cv::norm(side(1) - side(3))) / 2);
}

float Outline::elongation() const {
    return float(area()) / std::max(1.0f, shorterSide() * shorterSide());
}

Outline Outline::grown(float pixels) const {
    Outline larger = *this;
    for (int i = 0; i < 4; ++i) larger.corners[i] += (outwards(i) + outwards((i + 3) % 4)) * pixels;
    return larger;
}

cv::Rect2f Outline::outerBox() const {
    const auto& [a, b, c, d] = corners;
    return {cv::Point2f(std::min({a.x, b.x, c.x, d.x}), std::min({a.y, b.y, c.y, d.y})),
            cv::Point2f(std::max({a.x, b.x, c.x, d.x}), std::max({a.y, b.y, c.y, d.y}))};
}

cv::Rect2f Outline::innerBox() const {
    const auto& [a, b, c, d] = corners;
    const float left = std::max(a.x, d.x), top = std::max(a.y, b.y);
    return {left, top, std::max(0.0f, std::min(b.x, c.x) - left), std::max(0.0f, std::min(c.y, d.y) - top)};
}

// Clips by one side after another. cv::intersectConvexConvex goes wrong where two shapes share a side.
double Outline::sharedArea(const Outline& other) const {
    std::array<cv::Point2f, 12> shape, clipped;
    std::ranges::copy(other.corners, shape.begin());
    int count = 4;
    for (int i = 0; i < 4 && count > 0; ++i) {
        int kept = 0;
        for (int j = 0; j < count && kept + 2 <= std::ssize(clipped); ++j) {
            const cv::Point2f from = shape[j], to = shape[(j + 1) % count];
            const double a = side(i).cross(from - corners[i]), b = side(i).cross(to - corners[i]);
            if (a >= 0) clipped[kept++] = from;
            if ((a >= 0) != (b >= 0)) clipped[kept++] = from + (to - from) * (a / (a - b));
        }
        shape = clipped;
        count = kept;
    }
    double twice = 0;
    for (int j = 0; j < count; ++j) twice += shape[j].cross(shape[(j + 1) % count]);
    return twice / 2;
}

void Outline::fill(cv::Mat& mask, int value) const {
    const std::array<cv::Point, 4> whole{corners[0], corners[1], corners[2], corners[3]};
    cv::fillConvexPoly(mask, whole.data(), 4, value);
}

Contours outerContours(const cv::Mat& mask) {
    Contours contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    return contours;
}

std::vector<cv::Point> hullOf(const cv::Mat& mask) {
    std::vector<cv::Point> points, hull;
    for (const auto& contour : outerContours(mask))
        points.insert(points.end(), contour.begin(), contour.end());
    if (!points.empty()) cv::convexHull(points, hull);
    return hull;
}

}  // namespace likeness::photos
