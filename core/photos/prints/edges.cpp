#include "core/photos/prints/edges.h"

#include <algorithm>

#include "core/photos/prints/opencv_geometry.h"
#include "core/photos/prints/outline.h"
#include "core/photos/prints/straight_pieces.h"

namespace likeness::photos {
namespace {

/// In pixels.
constexpr float kShortestPiece = 8, kShortestLine = 30, kMostStray = 1.6f, kMostCurl = 5, kLongestBreak = 50;

bool continues(const Line& line, const Line& piece, float mostStray) {
    constexpr float kMostSine = 0.1f;
    return std::abs(line.direction.cross(piece.direction)) < kMostSine &&
           std::abs(line.placeOf(piece.middle)) < line.halfLength + piece.halfLength + kLongestBreak &&
           line.distanceTo(piece.at(-piece.halfLength)) < mostStray &&
           line.distanceTo(piece.at(piece.halfLength)) < mostStray;
}

Line fittedToPieces(const std::vector<Line>& pieces) {
    constexpr int kStep = 4;
    std::vector<cv::Point2f> points;
    for (const Line& piece : pieces) {
        const int steps = std::max(1, int(piece.halfLength) / kStep);
        for (int i = -steps; i <= steps; ++i)
            points.push_back(piece.at(piece.halfLength * float(i) / float(steps)));
    }
    return Line::fittedTo(points);
}

std::vector<Line> joined(std::vector<Line> rest, float mostStray) {
    std::ranges::stable_sort(rest, {}, &Line::halfLength);
    std::vector<Line> lines;
    while (!rest.empty()) {
        Line& line = lines.emplace_back(rest.back());
        rest.pop_back();
        for (std::vector<Line> pieces{line};; line = fittedToPieces(pieces)) {
            const auto more = std::ranges::stable_partition(
                rest, [&](const Line& piece) { return !continues(line, piece, mostStray); });
            if (more.empty()) break;
            pieces.insert(pieces.end(), more.begin(), more.end());
            rest.erase(more.begin(), more.end());
        }
    }
    return lines;
}

std::vector<Line> linesFrom(const std::vector<Line>& pieces, cv::Size page) {
    // An old print curls, so that its side is one line only to a lenient eye.
    std::vector<Line> lines = joined(pieces, kMostStray);
    for (const Line& line : joined(lines, kMostCurl))
        if (std::ranges::find(lines, line.middle, &Line::middle) == lines.end()) lines.push_back(line);
    std::erase_if(lines, [](const Line& line) { return 2 * line.halfLength < kShortestLine; });
    keepLongest(lines);

    const float right = float(page.width) - 0.5f, bottom = float(page.height) - 0.5f;
    const Outline rim{{{{-0.5f, -0.5f}, {right, -0.5f}, {right, bottom}, {-0.5f, bottom}}}};
    for (int i = 0; i < 4; ++i)
        lines.emplace_back(Line::between(rim.corners[i], rim.corners[(i + 1) % 4])).isRim = true;
    return lines;
}

}  // namespace

Line Line::between(cv::Point2f from, cv::Point2f to) {
    const auto length = float(cv::norm(to - from));
    return {(from + to) / 2, (to - from) / std::max(length, 1.0f), length / 2};
}

Line Line::fittedTo(const std::vector<cv::Point2f>& points) {
    cv::Vec4f fit;
    cv::fitLine(points, fit, cv::DIST_L2, 0, 0.01, 0.01);
    const Line line{{fit[2], fit[3]}, {fit[0], fit[1]}};
    const auto [first, last] =
        std::ranges::minmax(points, {}, [&](auto point) { return line.placeOf(point); });
    return between(line.at(line.placeOf(first)), line.at(line.placeOf(last)));
}

float Line::crossing(const Line& other) const {
    return float((other.middle - middle).cross(other.direction) / direction.cross(other.direction));
}

void keepLongest(std::vector<Line>& lines) {
    constexpr std::size_t kMostLines = 160;
    std::ranges::stable_sort(lines, std::greater(), &Line::halfLength);
    lines.resize(std::min(lines.size(), kMostLines));
}

std::vector<Line> linesAround(const cv::Mat& mask, float leastLength, double mostBend) {
    const cv::Rect inner(2, 2, mask.cols - 4, mask.rows - 4);
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Line> lines;
    std::vector<cv::Point> polygon;
    for (const std::vector<cv::Point>& contour : contours) {
        if (cv::arcLength(contour, true) < 2 * leastLength) continue;
        cv::approxPolyDP(contour, polygon, mostBend, true);
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Line line = Line::between(polygon[i], polygon[(i + 1) % polygon.size()]);
            if (2 * line.halfLength >= leastLength && inner.contains(line.middle)) lines.push_back(line);
        }
    }
    return lines;
}

Edges::Edges(const cv::Mat& page) {
    constexpr double kBlur = 0.8;
    constexpr double kFaintestCrest = 8, kClearCrest = 16;  // a step of one level gives about 2.5
    cv::Mat smooth, across, down, isCrest;
    cv::GaussianBlur(page, smooth, {3, 3}, kBlur);
    cv::Sobel(smooth, across, CV_16S, 1, 0);
    cv::Sobel(smooth, down, CV_16S, 0, 1);
    cv::Canny(across, down, isCrest, kFaintestCrest, kClearCrest, true);
    crests_ = cv::Mat::zeros(page.size(), CV_16SC2);
    std::vector<cv::Point> crests;
    cv::findNonZero(isCrest, crests);
    for (const cv::Point pixel : crests) {
        const cv::Vec3s x = across.at<cv::Vec3s>(pixel), y = down.at<cv::Vec3s>(pixel);
        const int channel = std::ranges::max({0, 1, 2}, {}, [&](int i) { return x[i] * x[i] + y[i] * y[i]; });
        crests_.at<cv::Vec2s>(pixel) = {x[channel], y[channel]};
    }
    lines_ = linesFrom(straightPieces(isCrest, crests_, kShortestPiece), page.size());
}

bool Edges::follow(const Line& line, float place) const {
    constexpr float kMostTangent = 0.36f;  // 20 degrees
    return std::ranges::any_of(std::array{0.0f, -0.8f, 0.8f, -1.6f, 1.6f}, [&](float offset) {
        const auto& crest = pixelAt<cv::Vec2s>(crests_, line.at(place) + line.normal() * offset);
        const cv::Point2f gradient(crest[0], crest[1]);
        return std::abs(gradient.dot(line.direction)) < kMostTangent * std::abs(gradient.dot(line.normal()));
    });
}

}  // namespace likeness::photos
