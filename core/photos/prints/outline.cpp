#include "core/photos/prints/outline.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace likeness::photos {
namespace {

using Corners = std::array<cv::Point2f, 4>;

/// In pixels. It allows for a deckled edge.
constexpr float kSideTolerance = 2;
/// How far a side may lie inside the enclosing rectangle's, as a share of its length: about 7 degrees.
constexpr float kMostLean = 0.12f;
/// A side that is moved onto the contour must be at least this straight.
constexpr double kLeastStraightSide = 0.6;

struct Side {
    Side(cv::Point2f from, cv::Point2f to) : start(from), length(float(cv::norm(to - from))) {
        direction = (to - from) / std::max(length, 1.0f);
    }
    float along(cv::Point2f point) const { return direction.dot(point - start); }
    float inside(cv::Point2f point) const { return float(direction.cross(point - start)); }

    cv::Point2f start, direction;
    float length;
};

Corners enclosingRectangle(const Contour& contour) {
    Corners corners;
    cv::minAreaRect(contour).points(corners.data());
    if ((corners[1] - corners[0]).cross(corners[2] - corners[1]) < 0) std::ranges::reverse(corners);
    const auto rightwards = [&](int i) { return Side(corners[i], corners[(i + 1) % 4]).direction.x; };
    std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2, 3}, {}, rightwards));
    return corners;
}

/// The share of the side that has the contour on it, or near its ends a mount that holds the corner.
double coverage(const Side& side, const Contour& contour) {
    constexpr float kStep = 2, kMountLength = 0.2f, kMountWidth = 6;
    std::vector<bool> covered(std::size_t(side.length / kStep) + 1);
    for (const cv::Point2f point : contour) {
        const float along = side.along(point), inside = side.inside(point);
        const float toEnd = std::min(along, side.length - along);
        const float mostOutside = toEnd < kMountLength * side.length ? kMountWidth : kSideTolerance;
        if (toEnd >= 0 && inside <= kSideTolerance && -inside <= mostOutside)
            covered[std::size_t(along / kStep)] = true;
    }
    return double(std::ranges::count(covered, true)) / double(covered.size());
}

/// The straight stretch of the contour that is near a side of its rectangle, or else that side. The rectangle
/// itself is thrown off by perspective, and by the mounts that hold a print's corners.
Side fitSide(const Side& side, const Contour& contour) {
    constexpr float kEnds = 0.12f;
    std::vector<cv::Point2f> near;
    for (const cv::Point2f point : contour)
        if (std::abs(side.along(point) / side.length - 0.5f) < 0.5f - kEnds &&
            side.inside(point) < kMostLean * side.length)
            near.push_back(point);
    if (near.size() < 2) return side;
    constexpr std::size_t kSamples = 24;  // a robust fit is slow
    std::vector<cv::Point2f> samples(kSamples);
    for (std::size_t i = 0; i < kSamples; ++i) samples[i] = near[i * near.size() / kSamples];
    cv::Vec4f line;
    cv::fitLine(samples, line, cv::DIST_L1, 0, 0.01, 0.01);
    const cv::Point2f through(line[2], line[3]), direction(line[0], line[1]);
    const auto nearest = [&](cv::Point2f point) {
        return through + direction * direction.dot(point - through);
    };
    const Side fitted(nearest(side.start), nearest(side.start + side.direction * side.length));
    const bool isParallel = fitted.direction.dot(side.direction) > 1 - kMostLean * kMostLean / 2;
    return isParallel && coverage(fitted, contour) >= kLeastStraightSide ? fitted : side;
}

bool liesOnEdge(cv::Point2f from, cv::Point2f to, cv::Size page) {
    const float margin = 0.015f * float(std::max(page.width, page.height));
    return std::max(from.x, to.x) < margin || std::min(from.x, to.x) > float(page.width) - margin ||
           std::max(from.y, to.y) < margin || std::min(from.y, to.y) > float(page.height) - margin;
}

/// A round shape runs along much of its rectangle too, but comes near none of its corners.
bool reachesCorners(const Outline& outline, cv::Size page) {
    const double reach =
        2 * kSideTolerance + 0.03 * std::sqrt(outline.area());  // prints have rounded corners
    int free = 0, reached = 0;
    for (const cv::Point2f corner : outline.corners) {
        if (liesOnEdge(corner, corner, page)) continue;
        ++free;
        reached += std::ranges::any_of(outline.contour,
                                       [&](cv::Point2f point) { return cv::norm(point - corner) <= reach; });
    }
    return reached >= std::min(2, free);
}

}  // namespace

double Outline::area() const {
    return cv::contourArea(corners);
}

cv::Point2f Outline::centre() const {
    return (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
}

double Outline::elongation() const {
    const double width = cv::norm(corners[1] - corners[0]), height = cv::norm(corners[2] - corners[1]);
    return std::max(width, height) / std::max(1.0, std::min(width, height));
}

Outline fitOutline(Contour contour, cv::Size page) {
    Outline outline{enclosingRectangle(contour), 0, std::move(contour)};
    Corners& corners = outline.corners;
    if (outline.area() < 1) return outline;
    const auto fit = [&](int i) { return fitSide({corners[i], corners[(i + 1) % 4]}, outline.contour); };
    const std::array sides{fit(0), fit(1), fit(2), fit(3)};
    for (int i = 0; i < 4; ++i) {
        const Side &before = sides[(i + 3) % 4], &side = sides[i];
        const auto crossing = float(before.direction.cross(side.direction));
        if (crossing > 0.5f)
            corners[i] = side.start - side.direction * (before.inside(side.start) / crossing);
    }
    double straight = 0, length = 0;
    int freeSides = 0;
    for (int i = 0; i < 4; ++i) {
        if (liesOnEdge(corners[i], corners[(i + 1) % 4], page)) continue;
        const Side side(corners[i], corners[(i + 1) % 4]);
        straight += side.length * coverage(side, outline.contour);
        length += side.length;
        ++freeSides;
    }
    if (freeSides >= 2 && length > 0 && reachesCorners(outline, page))
        outline.straightness = straight / length;
    return outline;
}

bool Outline::contains(cv::Point2f point) const {
    return cv::pointPolygonTest(corners, point, false) > 0;
}

}  // namespace likeness::photos
