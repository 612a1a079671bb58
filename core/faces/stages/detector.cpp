#include "core/faces/stages/detector.h"

#include <algorithm>

#include "core/faces/stages/boxes.h"
#include "core/faces/stages/pixels.h"

namespace likeness::faces {

Detections Detector::detectTurned(const cv::Mat& image, int quarterTurns) {
    const cv::Mat upright = turned(image, quarterTurns);
    Detections detections = detect(upright);
    for (Detection& detection : detections) {
        detection.box = turned(detection.box, upright.size(), 4 - quarterTurns);
        detection.quarterTurns = quarterTurns;
    }
    return detections;
}

float bestScore(const Detections& detections) {
    return detections.empty() ? 0 : std::ranges::max(detections, {}, &Detection::score).score;
}

void append(Detections& to, const Detections& from, float leastScore) {
    for (const Detection& detection : from)
        if (detection.score >= leastScore) to.push_back(detection);
}

}  // namespace likeness::faces
