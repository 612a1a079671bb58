#include "core/faces/search.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/faces/boxes.h"
#include "core/faces/pixels.h"

namespace likeness::faces {
namespace {

using Detections = std::vector<Detection>;

// Views are sized by area, so that a panorama is not reduced to a strip.
constexpr double kOverviewPixels = 640 * 480, kGlancePixels = 256 * 192;

// YuNet's scores fall off outside these sizes.
constexpr float kSmallSide = 24, kLargeSide = 200;

// YuNet gives many a face on its side or on its head 0.8 to 0.9, and the same face upright a little more.
constexpr float kUprightScore = 0.92f, kTurnedScore = 0.88f, kTurnMargin = 0.02f;

constexpr int kCloserLooks = 3;       // each at twice the scale
constexpr double kFinestScale = 0.8;  // past this, the full size shows nothing new
constexpr int kSignWindow = 96, kMiddleWidth = 640, kMiddleHeight = 320;
constexpr std::size_t kMostSigns = 24;
constexpr int kTileSide = 704, kTileOverlap = 64;
constexpr float kSmallFaceScore = 0.8f;

float bestScore(const Detections& detections) {
    return detections.empty() ? 0 : std::ranges::max(detections, {}, &Detection::score).score;
}

void append(Detections& to, const Detections& from, float leastScore) {
    for (const Detection& detection : from)
        if (detection.score >= leastScore) to.push_back(detection);
}

Detections smallOnes(Detections detections, double scale) {
    std::erase_if(detections, [&](const Detection& d) { return longerSide(d.box) * scale >= kSmallSide; });
    return detections;
}

bool isCrowd(const Detections& detections) {
    constexpr int kLeastFaces = 3;
    const auto isFace = [](const Detection& d) { return d.score >= kSmallFaceScore; };
    return std::ranges::count_if(detections, isFace) >= kLeastFaces;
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

/// Boxes are in pixels of the full photo, unless a comment says otherwise.
class Search {
public:
    Search(Detector& detector, const Photo& photo)
        : detector_(detector),
          photo_(photo),
          overviewScale_(scaleFor(kOverviewPixels)),
          overview_(viewAt(overviewScale_)) {}

    Detections run() {
        Detections seen = survey();
        if (bestScore(seen) < kUprightScore) {
            turns_ = likeliestTurns(seen);
            if (turns_ != 0) seen = survey();
        }
        Detections found;
        append(found, seen, kFaceScore);
        append(found, smallFaces(seen), kSmallFaceScore);
        return bestOfEach(std::move(found));
    }

private:
    double scaleFor(double pixels) const {
        return std::min(1.0, std::sqrt(pixels / photo_.size.width / photo_.size.height));
    }

    cv::Mat viewAt(double scale) const {
        const cv::Size size = times(photo_.size, scale);
        const cv::Mat rendition = photo_.rendition(std::max(size.width, size.height));
        const cv::Mat view = shrunk(rendition, size);
        return view.data == rendition.data ? view.clone() : view;  // a rendition lasts only until the next
    }

    cv::Mat glance() const { return shrunk(overview_, times(photo_.size, scaleFor(kGlancePixels))); }

    /// Boxes in pixels of the view, as it lies.
    Detections detect(const cv::Mat& view, int turns) const {
        const cv::Mat upright = turned(view, turns);
        Detections detections = detector_.detect(upright);
        for (Detection& detection : detections) {
            detection.box = turned(detection.box, upright.size(), 4 - turns);
            detection.quarterTurns = turns;
        }
        return detections;
    }

    Detections detectInWhole(const cv::Mat& view) const {
        Detections detections = detect(view, turns_);
        for (Detection& detection : detections)
            detection.box = scaled(detection.box, view.size(), photo_.size);
        return detections;
    }

    /// The overview's faces and hints, best first, and from further away any face that may be too large for
    /// it.
    Detections survey() const {
        Detections seen = detectInWhole(overview_);
        const bool doubtful =
            bestScore(seen) < kSureScore || std::ranges::any_of(seen, [&](const Detection& d) {
                return d.score < kTurnedScore && longerSide(d.box) * overviewScale_ > kLargeSide;
            });
        if (doubtful && double(overview_.total()) > 2 * kGlancePixels)
            append(seen, detectInWhole(glance()), kSureScore);
        return bestOfEach(std::move(seen));
    }

    /// Tries the most face-like spot on all four sides, and where that is no face, the whole photo.
    int likeliestTurns(const Detections& seen) const {
        if (!seen.empty()) {
            const cv::Mat spot = surroundings(seen.front().box);
            const float upright = bestScore(detect(spot, 0));
            if (upright >= kUprightScore) return 0;
            const int turns = turnsThatBeat(upright, spot);
            if (turns != 0 || upright >= kSureScore) return turns;
        }
        return turnsThatBeat(bestScore(seen), glance());
    }

    int turnsThatBeat(float uprightScore, const cv::Mat& view) const {
        int best = 0;
        float toBeat = std::max(kTurnedScore, uprightScore + kTurnMargin);
        for (int turns = 1; turns < 4; ++turns) {
            const float score = bestScore(detect(view, turns));
            if (score <= toBeat) continue;
            best = turns;
            toBeat = score;
        }
        return best;
    }

    /// The box and what is around it, at a size that suits the detector.
    cv::Mat surroundings(const cv::Rect2f& box) const {
        constexpr double kSide = 160;
        const cv::Mat pixels = photo_.rendition(std::max(overview_.cols, overview_.rows));
        const cv::Mat spot = cutOut(pixels, scaled(box, photo_.size, pixels.size()), 0).image;
        return shrunk(spot, times(spot.size(), std::min(1.0, kSide / std::max(spot.cols, spot.rows))));
    }

    /// Looks ever closer while there are signs of faces too small to be sure of.
    Detections smallFaces(const Detections& seen) const {
        // A distant crowd leaves no trace in the overview, but some of it will be in the middle.
        bool searchMiddle = bestScore(seen) < kFaceScore;
        double scale = overviewScale_;
        Detections all, signs = smallOnes(seen, scale);
        for (int look = 0; look < kCloserLooks && scale < kFinestScale; ++look) {
            if (signs.empty() && !searchMiddle) break;
            scale = std::min(1.0, 2 * scale);
            const Detections closer = lookCloser(scale, signs, std::exchange(searchMiddle, false));
            append(all, closer, kHintScore);
            // Behind a photo's subjects, a few specks are not worth decoding it again.
            if (bestScore(seen) >= kSureScore && !isCrowd(smallOnes(closer, scale / 2))) break;
            signs = smallOnes(closer, scale);
        }
        return all;
    }

    /// Checks each sign, and searches the whole photo if they are many or turn out to be a crowd.
    Detections lookCloser(double scale, const Detections& signs, bool searchMiddle) const {
        const cv::Mat view = viewAt(scale);
        Detections found;
        const auto searchAround = [&](const cv::Point2f& centre, cv::Size size) {
            const cv::Rect window(cv::Point(centre * scale) - cv::Point(size / 2), size);
            const cv::Rect tile = window & cv::Rect({}, view.size());
            if (!tile.empty()) append(found, searchTile(view, tile), kHintScore);
        };
        if (searchMiddle)
            searchAround(centreOf({{}, cv::Size2f(photo_.size)}), {kMiddleWidth, kMiddleHeight});
        if (signs.size() <= kMostSigns) {
            for (const Detection& sign : signs) searchAround(centreOf(sign.box), {kSignWindow, kSignWindow});
            found = bestOfEach(std::move(found));
            if (!isCrowd(smallOnes(found, scale / 2))) return found;
        }
        for (const cv::Rect& tile : tilesOf(view.size())) append(found, searchTile(view, tile), kHintScore);
        return bestOfEach(std::move(found));
    }

    /// Larger faces are left to the views that show them whole.
    Detections searchTile(const cv::Mat& view, const cv::Rect& tile) const {
        Detections small;
        for (Detection detection : detect(view(tile), turns_)) {
            const cv::Rect2f box = detection.box + cv::Point2f(tile.tl());
            if (longerSide(box) > kTileOverlap || isCutOff(box, tile, view.size())) continue;
            detection.box = scaled(box, view.size(), photo_.size);
            small.push_back(detection);
        }
        return small;
    }

    Detector& detector_;
    const Photo& photo_;
    double overviewScale_;
    cv::Mat overview_;
    int turns_ = 0;
};

}  // namespace

std::vector<Detection> findFaces(Detector& detector, const Photo& photo) {
    return Search(detector, photo).run();
}

}  // namespace likeness::faces
