#include "core/faces/stages/small_faces.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <utility>

#include "core/faces/stages/boxes.h"

namespace likeness::faces {
namespace {

/// YuNet misses many faces below the first size, and blurred or grey ones below the second.
constexpr float kSmallSide = 24, kClearSide = 36;
constexpr float kLoneScore = 0.8f, kInCrowdScore = 0.7f;
constexpr int kCrowd = 3;

constexpr double kMostZoom = 8;
constexpr int kSignWindow = 96, kMiddleWidth = 640, kMiddleHeight = 320;
constexpr int kTileSide = 704, kTileOverlap = 80;
/// More than this cost as much to check as the tiles.
constexpr std::size_t kMostSigns = 40;

Detections smallerThan(double side, Detections detections) {
    std::erase_if(detections, [&](const Detection& d) { return longerSide(d.box) >= side; });
    return detections;
}

std::ptrdiff_t countFaces(const Detections& detections) {
    return std::ranges::count_if(detections, [](const Detection& d) { return d.score >= kLoneScore; });
}

cv::Point2f centreOf(const cv::Rect2f& box) {
    return (box.tl() + box.br()) / 2;
}

/// Equal ranges that cover `length`, with overlaps in which a small face is whole.
std::vector<cv::Range> overlappingRanges(int length) {
    const int count = std::max(1, cv::divUp(std::max(0, length - kTileOverlap), kTileSide - kTileOverlap));
    const int side = cv::divUp(length + (count - 1) * kTileOverlap, count);
    std::vector<cv::Range> ranges;
    for (int i = 0; i < count; ++i) {
        const int start = std::min(i * (side - kTileOverlap), length - side);
        ranges.emplace_back(start, start + side);
    }
    return ranges;
}

std::vector<cv::Rect> tilesOf(cv::Size size) {
    std::vector<cv::Rect> tiles;
    for (const cv::Range& rows : overlappingRanges(size.height))
        for (const cv::Range& columns : overlappingRanges(size.width))
            tiles.emplace_back(columns.start, rows.start, columns.size(), rows.size());
    return tiles;
}

/// Whether the box ends at a side of its tile beyond which the view goes on.
bool isCutOff(const cv::Rect2f& box, const cv::Rect& tile, cv::Size view) {
    const cv::Rect pixels = box;
    return (tile.x > 0 && pixels.x <= tile.x + 1) || (tile.y > 0 && pixels.y <= tile.y + 1) ||
           (tile.br().x < view.width && pixels.br().x >= tile.br().x - 1) ||
           (tile.br().y < view.height && pixels.br().y >= tile.br().y - 1);
}

/// The photo at one larger scale, and what has been found in it.
class CloserLook {
public:
    CloserLook(Detector& detector, const Photo& photo, double scale, int quarterTurns)
        : detector_(detector),
          fullSize_(photo.size),
          scale_(scale),
          turns_(quarterTurns),
          view_(photo.viewAt(scale)) {}

    void searchAround(const cv::Point2f& centre, cv::Size size) {
        const cv::Rect window(cv::Point(centre * scale_) - cv::Point(size / 2), size);
        const cv::Rect tile = window & cv::Rect({}, view_.size());
        if (!tile.empty()) search(tile);
    }

    void searchEverywhere() {
        for (const cv::Rect& tile : tilesOf(view_.size())) search(tile);
    }

    Detections found() const { return bestOfEach(found_); }

private:
    /// Larger faces are left to the views that show them whole.
    void search(const cv::Rect& tile) {
        for (const Detection& detection : detector_.detectTurned(view_(tile), turns_)) {
            const cv::Rect2f box = detection.box + cv::Point2f(tile.tl());
            if (longerSide(box) <= kTileOverlap && !isCutOff(box, tile, view_.size()))
                found_.push_back({scaled(box, view_.size(), fullSize_), detection.score, turns_});
        }
    }

    Detector& detector_;
    cv::Size fullSize_;
    double scale_;
    int turns_;
    cv::Mat view_;
    Detections found_;
};

}  // namespace

Detections findSmallFaces(Detector& detector, const Photo& photo, const Overview& overview) {
    const double finest = std::min(1.0, kMostZoom * overview.scale);
    const bool hasSubject = bestScore(overview.seen) >= kSureScore;
    // A distant crowd leaves no trace in the overview, but some of it will be in the middle.
    bool searchMiddle = bestScore(overview.seen) < kFaceScore;

    double scale = overview.scale, signSide = kSmallSide;
    Detections faces, signs = smallerThan(kSmallSide / scale, overview.seen);
    while ((searchMiddle || !signs.empty()) && scale < 0.8 * finest) {
        const double unseenSide = signSide / scale,
                     decoded = double(photo.rendition(0).cols) / photo.size.width;
        // With no signs to go by, use all that is decoded already.
        scale = std::min(finest, searchMiddle ? std::clamp(decoded, 2 * scale, 3.2 * scale) : 2 * scale);
        CloserLook look(detector, photo, scale, overview.quarterTurns);
        if (std::exchange(searchMiddle, false))
            look.searchAround(centreOf({{}, cv::Size2f(photo.size)}), {kMiddleWidth, kMiddleHeight});
        if (signs.size() <= kMostSigns)
            for (const Detection& sign : signs)
                look.searchAround(centreOf(sign.box), {kSignWindow, kSignWindow});
        // Behind a photo's subjects it takes several small faces to suggest that there are more.
        const auto confirmed = countFaces(smallerThan(unseenSide, look.found()));
        const bool crowd = signs.size() > kMostSigns || confirmed >= (hasSubject ? kCrowd : 1);
        if (crowd) look.searchEverywhere();

        const Detections found = look.found();
        append(faces, found,
               countFaces(smallerThan(unseenSide, found)) >= kCrowd ? kInCrowdScore : kLoneScore);
        if (hasSubject && !crowd) break;  // a few specks in the background are not worth another decode
        signSide = crowd ? kClearSide : kSmallSide;
        signs = smallerThan(signSide / scale, found);
    }
    return faces;
}

}  // namespace likeness::faces
