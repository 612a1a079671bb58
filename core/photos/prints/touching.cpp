#include "core/photos/prints/touching.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace likeness::photos {
namespace {

/// Indices into the contour, in order. None for a shape with curves, which is not made of prints.
std::vector<std::ptrdiff_t> notchesOf(const Contour& contour) {
    constexpr double kShallowestNotch = 3;  // in pixels
    constexpr std::size_t kMostVertices = 32, kMostNotches = 8;
    Contour polygon;
    cv::approxPolyDP(contour, polygon, kShallowestNotch, true);
    const std::size_t count = polygon.size();
    if (count > kMostVertices) return {};
    const double direction = cv::contourArea(contour, true);
    std::vector<std::ptrdiff_t> notches;
    for (std::size_t i = 0; i < count; ++i) {
        const cv::Point in = polygon[i] - polygon[(i + count - 1) % count],
                        out = polygon[(i + 1) % count] - polygon[i];
        if (in.cross(out) * direction < 0)
            notches.push_back(std::ranges::find(contour, polygon[i]) - contour.begin());
    }
    if (notches.size() > kMostNotches) return {};
    std::ranges::sort(notches);
    return notches;
}

/// The contour from one index up to another, closed by a straight line.
Contour pieceBetween(Contour contour, std::ptrdiff_t from, std::ptrdiff_t to) {
    const auto size = std::ssize(contour);
    std::ranges::rotate(contour, contour.begin() + from);
    contour.resize((to - from + size) % size + 1);
    cv::LineIterator cut(contour.back(), contour.front());
    for (int i = 0; i < cut.count; ++i, ++cut) contour.push_back(cut.pos());
    return contour;
}

}  // namespace

std::vector<Outline> splitTouching(const Outline& shape, cv::Size page, double leastArea,
                                   double leastStraightness) {
    std::vector<Outline> pieces;
    for (Outline rest = shape; rest.area() >= leastArea;) {
        // The largest print comes off first: the end of one that juts out is a rectangle too.
        Outline best;
        Contour remainder;
        const std::vector<std::ptrdiff_t> notches = notchesOf(rest.contour);
        for (const std::ptrdiff_t from : notches) {
            for (const std::ptrdiff_t to : notches) {
                const Contour piece = pieceBetween(rest.contour, from, to),
                              other = pieceBetween(rest.contour, to, from);
                if (std::min(cv::contourArea(piece), cv::contourArea(other)) < leastArea) continue;
                if (Outline outline = fitOutline(piece, page);
                    outline.straightness >= leastStraightness && outline.area() > best.area()) {
                    best = std::move(outline);
                    remainder = other;
                }
            }
        }
        if (best.straightness < leastStraightness) break;
        pieces.push_back(std::move(best));
        rest = fitOutline(std::move(remainder), page);
        if (rest.straightness < leastStraightness) continue;
        pieces.push_back(std::move(rest));
        return pieces;
    }
    return {};
}

}  // namespace likeness::photos
