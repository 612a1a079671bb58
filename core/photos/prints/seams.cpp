#include "core/photos/prints/seams.h"

#include "core/photos/prints/rectangles.h"

namespace likeness::photos {
namespace {

/// Where a seam may lie along a rectangle's length, and how much of it must be seen.
struct SeamRule {
    float mostOffCentre;
    double leastSeen;
};
/// In a shape that is too long for a print, a fair seam is believed. In any other a horizon or a post is
/// likelier, unless it lies just in the middle.
constexpr SeamRule kInLongShape{0.2f, 0.75}, kInPrintsShape{0.012f, 0.9};

double shareSeen(const Line& line, const Edges& edges) {
    constexpr int kSteps = 20;
    int seen = 0;
    for (int i = -kSteps; i <= kSteps; ++i)
        seen += edges.follow(line, line.halfLength * float(i) / (kSteps + 2));
    return seen / (2.0 * kSteps + 1);
}

}  // namespace

std::vector<Outline> partedAtSeams(const Outline& outline, const Edges& edges, double leastArea) {
    if (outline.area() < 2 * leastArea) return {outline};
    Outline lying = outline;
    if (cv::norm(lying.side(0)) < cv::norm(lying.side(1)))
        std::ranges::rotate(lying.corners, lying.corners.begin() + 1);
    const SeamRule rule = outline.elongation() > kTooLongForAPrint ? kInLongShape : kInPrintsShape;
    const float step = 2 / float(cv::norm(lying.side(0)));
    const int steps = int(rule.mostOffCentre / step);

    std::vector<Outline> halves;
    double bestScore = 0;
    for (int shift = -steps; shift <= steps; ++shift) {
        for (const float tilt : {0.0f, -0.5f, 0.5f}) {
            const float offCentre = float(shift) * step;
            const cv::Point2f top = lying.at(0.5f + offCentre + tilt * step, 0),
                              bottom = lying.at(0.5f + offCentre - tilt * step, 1);
            const double seen = shareSeen(Line::between(top, bottom), edges),
                         score = seen - std::abs(offCentre);
            if (seen < rule.leastSeen || score <= bestScore) continue;
            bestScore = score;
            halves = {Outline::through({lying.corners[0], top, bottom, lying.corners[3]}),
                      Outline::through({top, lying.corners[1], lying.corners[2], bottom})};
        }
    }
    if (halves.empty()) return {outline};
    std::vector<Outline> prints;
    for (const Outline& half : halves)
        std::ranges::copy(partedAtSeams(half, edges, leastArea), std::back_inserter(prints));
    return prints;
}

}  // namespace likeness::photos
