#include "core/photos/prints/straight_pieces.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <span>

namespace likeness::photos {
namespace {

/// In pixels, and in the units of the gradient, where a step of one level gives about 2.5.
constexpr float kMostCrestStray = 1.3f, kFaintestPiece = 16;
constexpr float kLeastCosine = 0.92f;  // 23 degrees

/// Adds the unused crest pixels that hang together with the run's first and face its way, as the line segment
/// detector of Grompone von Gioi and others grows its regions. Returns the sum of their gradients.
cv::Point2f growRun(std::vector<cv::Point>& run, cv::Mat& unused, const cv::Mat& gradients) {
    const auto gradientAt = [&](cv::Point pixel) {
        return cv::Point2f(gradients.at<cv::Point_<short>>(pixel));
    };
    cv::Point2f sum = gradientAt(run[0]);
    unused.at<uchar>(run[0]) = 0;
    for (std::size_t next = 0; next < run.size(); ++next) {
        const cv::Point from = run[next];
        for (int y = from.y - 1; y <= from.y + 1; ++y) {
            uchar* isUnused = unused.ptr(y);
            for (int x = from.x - 1; x <= from.x + 1; ++x) {
                if (!isUnused[x]) continue;
                const cv::Point2f gradient = gradientAt({x, y});
                const float along = gradient.dot(sum);
                if (along * std::abs(along) <
                    kLeastCosine * kLeastCosine * gradient.dot(gradient) * sum.dot(sum))
                    continue;
                isUnused[x] = 0;
                sum += gradient;
                run.emplace_back(x, y);
            }
        }
    }
    return sum;
}

/// A run that bends is parted where it is farthest from the line between its ends.
void addStraightParts(std::span<const cv::Point> run, float leastLength, std::vector<Line>& pieces) {
    const Line chord = Line::between(run.front(), run.back());
    if (2 * chord.halfLength + 1 < leastLength) return;
    const Line fitted = Line::fittedTo({run.begin(), run.end()});
    if (std::ranges::all_of(run,
                            [&](cv::Point pixel) { return fitted.distanceTo(pixel) <= kMostCrestStray; })) {
        pieces.push_back(fitted);
        return;
    }
    const auto bend = std::ranges::max_element(run.subspan(1, run.size() - 2), {},
                                               [&](cv::Point pixel) { return chord.distanceTo(pixel); });
    addStraightParts({run.begin(), bend}, leastLength, pieces);
    addStraightParts({bend, run.end()}, leastLength, pieces);
}

}  // namespace

std::vector<Line> straightPieces(const cv::Mat& isCrest, const cv::Mat& gradients, float leastLength) {
    // Without its outermost pixels, every pixel that is looked at has eight neighbours.
    cv::Mat unused = isCrest.clone();
    for (cv::Mat rim :
         {unused.row(0), unused.row(unused.rows - 1), unused.col(0), unused.col(unused.cols - 1)})
        rim = 0;
    std::vector<cv::Point> seeds, run;
    cv::findNonZero(unused, seeds);
    std::vector<Line> pieces;
    for (const cv::Point seed : seeds) {
        if (!unused.at<uchar>(seed)) continue;
        run.assign(1, seed);
        const cv::Point2f sum = growRun(run, unused, gradients);
        if (float(run.size()) < leastLength / 2 || cv::norm(sum) < kFaintestPiece * float(run.size()))
            continue;
        std::ranges::stable_sort(run, {}, [&](cv::Point pixel) { return sum.cross(pixel); });
        addStraightParts(run, leastLength, pieces);
    }
    return pieces;
}

}  // namespace likeness::photos
