#include "core/faces/stages/pixels.h"

#include <opencv2/imgproc.hpp>

#include "core/faces/stages/boxes.h"

namespace likeness::faces {
namespace {

/// Exact halving has a fast path in OpenCV; an odd last row or column is dropped.
cv::Mat halved(const cv::Mat& image) {
    const cv::Size size(image.cols / 2, image.rows / 2);
    cv::Mat half;
    cv::resize(image(cv::Rect({}, size * 2)), half, size, 0, 0, cv::INTER_AREA);
    return half;
}

}  // namespace

cv::Mat shrunk(const cv::Mat& image, cv::Size size) {
    cv::Mat source = image;
    while (source.cols >= 2 * size.width && source.rows >= 2 * size.height) source = halved(source);
    if (source.size() == size) return source;
    cv::Mat result;
    cv::resize(source, result, size, 0, 0, cv::INTER_LINEAR);
    return result;
}

cv::Size times(cv::Size size, double scale) {
    return {std::max(1, cvRound(size.width * scale)), std::max(1, cvRound(size.height * scale))};
}

cv::Mat turned(const cv::Mat& image, int quarterTurns) {
    constexpr cv::RotateFlags kRotations[]{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180,
                                           cv::ROTATE_90_COUNTERCLOCKWISE};
    if (quarterTurns % 4 == 0) return image;
    cv::Mat result;
    cv::rotate(image, result, kRotations[quarterTurns % 4 - 1]);
    return result;
}

Cutout cutOut(const cv::Mat& image, const cv::Rect2f& box, int quarterTurns) {
    constexpr float kReach = 1.25f;  // from the centre, in sides of the box
    constexpr float kAmpleSide = 260;
    float side = std::max({box.width, box.height, 1.0f});
    const cv::Point2f centre = (box.tl() + box.br()) / 2, reach(kReach * side, kReach * side);
    const cv::Rect area = cv::Rect(centre - reach, centre + reach) & cv::Rect({}, image.size());

    Cutout cutout{image(area), box - cv::Point2f(area.tl())};
    while (side > kAmpleSide && std::min(cutout.image.cols, cutout.image.rows) > 1) {
        cutout = {halved(cutout.image), scaled(cutout.box, {2, 2}, {1, 1})};
        side /= 2;
    }
    return {turned(cutout.image, quarterTurns), turned(cutout.box, cutout.image.size(), quarterTurns)};
}

std::uint64_t differenceHash(const cv::Mat& image) {
    constexpr int kSide = 8, kSamplesPerCell = 32;
    const cv::Size grid(kSide + 1, kSide);
    cv::Mat samples, grey, cells;
    cv::resize(image, samples, grid * kSamplesPerCell, 0, 0, cv::INTER_LINEAR);
    cv::cvtColor(samples, grey, cv::COLOR_BGRA2GRAY);
    cv::resize(grey, cells, grid, 0, 0, cv::INTER_AREA);
    std::uint64_t hash = 0;
    for (int y = 0; y < kSide; ++y)
        for (int x = 0; x < kSide; ++x)
            hash = hash << 1 | std::uint64_t{cells.at<uchar>(y, x) < cells.at<uchar>(y, x + 1)};
    return hash;
}

}  // namespace likeness::faces
