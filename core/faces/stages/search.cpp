#include "core/faces/stages/search.h"

#include <algorithm>

#include "core/faces/stages/boxes.h"
#include "core/faces/stages/pixels.h"
#include "core/faces/stages/small_faces.h"

namespace likeness::faces {
namespace {

constexpr double kOverviewPixels = 640 * 480, kGlancePixels = 256 * 192;

/// YuNet's scores fall off for faces larger than this.
constexpr float kLargeSide = 200;

/// YuNet gives many a face on its side or on its head 0.8 to 0.9, and the same face upright a little more.
constexpr float kUprightScore = 0.92f, kTurnedScore = 0.88f, kTurnMargin = 0.02f;

class Search {
public:
    Search(Detector& detector, const Photo& photo)
        : detector_(detector),
          photo_(photo),
          overviewScale_(photo.scaleFor(kOverviewPixels)),
          overview_(photo.viewAt(overviewScale_)) {}

    Detections run() const {
        Detections seen = survey(0);
        const int turns = bestScore(seen) < kUprightScore ? likeliestTurns(seen) : 0;
        if (turns != 0) seen = survey(turns);

        Detections found = findSmallFaces(detector_, photo_, {seen, overviewScale_, turns});
        append(found, seen, kFaceScore);
        return bestOfEach(std::move(found));
    }

private:
    cv::Mat glance() const { return shrunk(overview_, times(photo_.size, photo_.scaleFor(kGlancePixels))); }

    Detections detectInWhole(const cv::Mat& view, int turns) const {
        Detections detections = detector_.detectTurned(view, turns);
        for (Detection& detection : detections)
            detection.box = scaled(detection.box, view.size(), photo_.size);
        return detections;
    }

    /// The overview's faces and hints, best first, and from further away any face that may be too large for
    /// it.
    Detections survey(int turns) const {
        Detections seen = detectInWhole(overview_, turns);
        const auto mayBeTooLarge = [&](const Detection& detection) {
            return detection.score < kTurnedScore && longerSide(detection.box) * overviewScale_ > kLargeSide;
        };
        const bool inDoubt = bestScore(seen) < kSureScore || std::ranges::any_of(seen, mayBeTooLarge);
        if (inDoubt && double(overview_.total()) > 2 * kGlancePixels)
            append(seen, detectInWhole(glance(), turns), kSureScore);
        return bestOfEach(std::move(seen));
    }

    /// Tries the most face-like spot from all four sides, and where that is no face, the whole photo.
    int likeliestTurns(const Detections& seen) const {
        if (!seen.empty()) {
            const cv::Mat spot = surroundings(seen.front().box);
            const float upright = bestScore(detector_.detect(spot));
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
            const float score = bestScore(detector_.detectTurned(view, turns));
            if (score <= toBeat) continue;
            best = turns;
            toBeat = score;
        }
        return best;
    }

    /// The box and what is around it, at a size that suits the detector.
    cv::Mat surroundings(const cv::Rect2f& box) const {
        constexpr double kSide = 192;
        const cv::Mat pixels = photo_.rendition(0);
        const cv::Mat spot = cutOut(pixels, scaled(box, photo_.size, pixels.size()), 0).image;
        return shrunk(spot, times(spot.size(), std::min(1.0, kSide / std::max(spot.cols, spot.rows))));
    }

    Detector& detector_;
    const Photo& photo_;
    double overviewScale_;
    cv::Mat overview_;
};

}  // namespace

Detections findFaces(Detector& detector, const Photo& photo) {
    return Search(detector, photo).run();
}

}  // namespace likeness::faces
