#include "core/photos/prints/completion.h"

#include "core/photos/prints/rectangles.h"

namespace likeness::photos {
namespace {

/// The band between two distances outside one side, and between the two sides that meet it.
Outline bandBeside(const Outline& outline, int side, float from, float to) {
    const int next = (side + 1) % 4, before = (side + 3) % 4;
    const cv::Point2f first = outline.side(before) / cv::norm(outline.side(before)),
                      second = -outline.side(next) / cv::norm(outline.side(next));
    return {{outline.corners[side] + first * to, outline.corners[next] + second * to,
             outline.corners[next] + second * from, outline.corners[side] + first * from}};
}

/// How far it is from one side to the paper. 0 where another print comes first, or no paper comes in time.
float distanceToPaper(const Outline& print, int side, const std::vector<Outline>& prints,
                      const Sheet& sheet) {
    constexpr float kStep = 2;
    constexpr double kLeastCovered = 0.4;
    const auto steps = int((cv::norm(print.side(side)) - print.shorterSide()) / kStep);
    for (int step = 0; step < steps; ++step) {
        const float distance = kStep * float(step);
        const Outline band = bandBeside(print, side, distance, distance + kStep);
        if (sheet.covered(band) < kLeastCovered) return distance;
        const auto isInTheWay = [&](const Outline& other) {
            return other.sharedArea(band) > band.area() / 2;
        };
        if (std::ranges::any_of(prints, isInTheWay)) break;
    }
    return 0;
}

}  // namespace

void completeNarrowPrints(std::vector<Outline>& prints, const Sheet& sheet) {
    constexpr float kWidestShadow = 10;  // in pixels
    for (Outline& print : prints) {
        for (int side = 0; side < 4 && print.elongation() > kLongestCommonPrint; ++side) {
            const float distance = distanceToPaper(print, side, prints, sheet);
            if (distance <= kWidestShadow) continue;
            const Outline band = bandBeside(print, side, 0, distance);
            print.corners[side] = band.corners[0];
            print.corners[(side + 1) % 4] = band.corners[1];
        }
    }
}

}  // namespace likeness::photos
