#include "core/photos/prints/sheet.h"

#include <opencv2/imgproc.hpp>

#include <span>

namespace likeness::photos {
namespace {

/// Whether the colour is the paper's in a shadow, or in a glare.
bool isOtherwiseLit(const cv::Vec3b& seen, const cv::Vec3b& paper) {
    constexpr float kMostChange = 0.5f, kMostTint = 0.25f;
    const int end = seen[0] + seen[1] + seen[2] < paper[0] + paper[1] + paper[2] ? -1 : 256;
    const auto share = [&](int i) { return float(seen[i] - paper[i]) / float(end - paper[i]); };
    const float blue = share(0), green = share(1), red = share(2);
    const float least = std::min(blue, std::min(green, red)), most = std::max(blue, std::max(green, red));
    return least >= 0 && most <= kMostChange && most - least <= kMostTint;
}

/// A mask of the soft shadows and glares: they have no detail, and no edge parts them from the paper.
cv::Mat otherwiseLit(const cv::Mat& page, const cv::Mat& paper, const cv::Mat& isPaper, int tolerance) {
    cv::Mat near, far, labels;
    cv::blur(page, near, {3, 3});
    cv::blur(page, far, {7, 7});
    cv::Mat mask = greatestDifference(near, far) <= std::max(2, tolerance / 3);
    const std::span isLit(mask.data, mask.total());
    const uchar* const hasPaper = isPaper.data;
    const cv::Vec3b *const seen = near.ptr<cv::Vec3b>(), *const bare = paper.ptr<cv::Vec3b>();
    for (std::size_t i = 0; i < isLit.size(); ++i)
        if (isLit[i] && !hasPaper[i] && !isOtherwiseLit(seen[i], bare[i])) isLit[i] = 0;
    // A print may have smooth parts too, but they are not mostly of the paper's own colour.
    constexpr int kMostTimesPaper = 3;
    std::vector<int> balance(cv::connectedComponents(mask, labels, 4));
    const int* const regions = labels.ptr<int>();
    for (std::size_t i = 0; i < isLit.size(); ++i)
        if (isLit[i]) balance[regions[i]] += hasPaper[i] ? kMostTimesPaper : -1;
    for (std::size_t i = 0; i < isLit.size(); ++i)
        if (isLit[i] && (hasPaper[i] || balance[regions[i]] < 0)) isLit[i] = 0;
    return mask;
}

}  // namespace

Sheet::Sheet(const cv::Mat& page, const Paper& paper) : page_(page) {
    constexpr int kThinnestThing = 5, kTolerancesOfStain = 3;
    const cv::Mat colours = paper.colours(page.size());
    difference_ = greatestDifference(page, colours);
    tolerance_ = paper.tolerance(difference_);
    bare_ = paper.bare(page.size()) & (difference_ <= kTolerancesOfStain * tolerance_);

    difference_.setTo(tolerance_, otherwiseLit(page, colours, difference_ <= tolerance_, tolerance_));

    things_ = (difference_ > tolerance_) & ~bare_;
    cv::medianBlur(things_, things_, 3);
    cv::morphologyEx(things_, things_, cv::MORPH_OPEN, cv::Mat::ones(kThinnestThing, kThinnestThing, CV_8U));
}

double Sheet::covered(const Outline& outline) const {
    constexpr int kSteps = 24;
    double count = 0;
    for (int y = 0; y < kSteps; ++y) {
        const float down = (float(y) + 0.5f) / kSteps;
        const cv::Point2f left = outline.at(0, down), step = (outline.at(1, down) - left) / kSteps;
        for (int x = 0; x < kSteps; ++x) count += pixelAt<uchar>(things_, left + step * (x + 0.5)) != 0;
    }
    return count / (kSteps * kSteps);
}

}  // namespace likeness::photos
