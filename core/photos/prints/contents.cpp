#include "core/photos/prints/contents.h"

#include <tuple>
#include <vector>

namespace likeness::photos {
namespace {

constexpr int kSamplesOnSide = 16;
constexpr float kIntoBorder = 2.5f;  ///< in pixels, past the blur of its edge
constexpr int kMostBorderDistance = 18;

template <class Values>
auto medianOf(Values values) {
    const auto middle = values.begin() + values.size() / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The colours at a distance outside one side, short of its ends.
std::array<cv::Vec3b, kSamplesOnSide> coloursBeside(const Outline& outline, int side, float distance,
                                                    const cv::Mat& page) {
    std::array<cv::Vec3b, kSamplesOnSide> colours;
    const cv::Point2f start = outline.corners[side] + outline.outwards(side) * distance;
    for (int i = 0; i < kSamplesOnSide; ++i)
        colours[i] =
            pixelAt<cv::Vec3b>(page, start + outline.side(side) * ((i + 2.0) / (kSamplesOnSide + 3)));
    return colours;
}

constexpr int kSamplesAcross = 24, kSamplesIn = kSamplesAcross * kSamplesAcross;

std::array<cv::Point2f, kSamplesIn> samplesIn(const Outline& outline) {
    const auto share = [](int step) { return (float(step) + 2) / (kSamplesAcross + 3); };
    std::array<cv::Point2f, kSamplesIn> points;
    for (int i = 0; i < kSamplesIn; ++i)
        points[i] = outline.at(share(i % kSamplesAcross), share(i / kSamplesAcross));
    return points;
}

/// Takes the fullest run of `width` levels out of a histogram.
int takeCommonest(std::array<int, 256>& counts, int width) {
    int best = 0, sum = 0;
    for (int level = 0, run = 0; level < 256; ++level) {
        run += counts[level] - (level >= width ? counts[level - width] : 0);
        if (run > sum) std::tie(best, sum) = std::pair(std::max(0, level - width + 1), run);
    }
    std::fill_n(&counts[best], width, 0);
    return sum;
}

}  // namespace

bool Border::isPale() const {
    constexpr int kLeastLevel = 130, kMostTint = 70;
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return least >= kLeastLevel && most - least <= kMostTint;
}

std::optional<Border> borderAround(const Outline& outline, const cv::Mat& page) {
    constexpr double kLeastEven = 0.75, kWidestBorder = 0.2;
    std::array<std::vector<uchar>, 3> channels;
    for (int side = 0; side < 4; ++side)
        for (const cv::Vec3b& colour : coloursBeside(outline, side, kIntoBorder, page))
            for (int i = 0; i < 3; ++i) channels[i].push_back(colour[i]);
    Border border{{medianOf(channels[0]), medianOf(channels[1]), medianOf(channels[2])}};
    const auto shareAt = [&](int side, float distance) {
        const auto matches = [&](const cv::Vec3b& colour) {
            return colourDistance(colour, border.colour) <= kMostBorderDistance;
        };
        return double(std::ranges::count_if(coloursBeside(outline, side, distance, page), matches)) /
               kSamplesOnSide;
    };
    double inside = 0;
    for (int side = 0; side < 4; ++side) {
        if (shareAt(side, kIntoBorder) < kLeastEven) return {};
        inside += shareAt(side, -kIntoBorder - 1) / 4;
    }
    if (inside > 0.5) return {};
    std::array<int, 4> widths{};
    const auto widest = int(kWidestBorder * outline.shorterSide());
    for (int side = 0; side < 4; ++side)
        for (widths[side] = 3; widths[side] < widest && shareAt(side, float(widths[side]) + 0.5f) >= 0.5;)
            ++widths[side];
    std::ranges::sort(widths);
    // Where two prints touch, their borders make one of twice the width.
    if (widths[1] < widest && widths[3] <= 3 * widths[1]) border.width = float(widths[1]);
    return border;
}

bool isPhotographic(const Outline& outline, const cv::Mat& page) {
    constexpr int kLevelsOfInk = 3, kLevelsOfPaper = 11;
    constexpr double kMostInTwoInks = 0.8, kMostInOnePaper = 0.88, kMostFlat = 0.6;
    std::array<int, 256> counts{};
    for (const cv::Point2f point : samplesIn(outline)) ++counts[pixelAt<cv::Vec3b>(page, point)[1]];
    std::array<int, 256> rest = counts;
    const int firstInk = takeCommonest(rest, kLevelsOfInk);
    return firstInk + takeCommonest(rest, kLevelsOfInk) < kMostInTwoInks * kSamplesIn &&
           takeCommonest(counts, kLevelsOfPaper) < kMostInOnePaper * kSamplesIn &&
           flatShare(outline, page) < kMostFlat;
}

double flatShare(const Outline& outline, const cv::Mat& page) {
    const auto isFlat = [&](cv::Point2f point) {
        return std::ranges::all_of(
            std::array<cv::Point2f, 4>{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}, [&](cv::Point2f step) {
                return pixelAt<cv::Vec3b>(page, point + step) == pixelAt<cv::Vec3b>(page, point);
            });
    };
    return double(std::ranges::count_if(samplesIn(outline), isFlat)) / kSamplesIn;
}

}  // namespace likeness::photos
