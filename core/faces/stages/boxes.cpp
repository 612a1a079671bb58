#include "core/faces/stages/boxes.h"

#include <algorithm>

namespace likeness::faces {

float overlap(const cv::Rect2f& a, const cv::Rect2f& b) {
    const float shared = (a & b).area();
    return shared > 0 ? shared / (a.area() + b.area() - shared) : 0;
}

bool coincide(const cv::Rect2f& a, const cv::Rect2f& b) {
    return overlap(a, b) > 0.3f || (a & b).area() > 0.8f * std::min(a.area(), b.area());
}

Detections bestOfEach(Detections detections) {
    std::ranges::stable_sort(detections, std::greater{}, &Detection::score);
    Detections best;
    for (const Detection& candidate : detections)
        if (std::ranges::none_of(best,
                                 [&](const Detection& kept) { return coincide(kept.box, candidate.box); }))
            best.push_back(candidate);
    return best;
}

float longerSide(const cv::Rect2f& box) {
    return std::max(box.width, box.height);
}

cv::Rect2f scaled(const cv::Rect2f& box, cv::Size from, cv::Size to) {
    const float x = float(to.width) / float(from.width), y = float(to.height) / float(from.height);
    return {box.x * x, box.y * y, box.width * x, box.height * y};
}

cv::Rect2f turned(const cv::Rect2f& box, cv::Size size, int quarterTurns) {
    cv::Rect2f result = box;
    for (int turn = 0; turn < quarterTurns % 4; ++turn) {
        result = {float(size.height) - result.y - result.height, result.x, result.height, result.width};
        std::swap(size.width, size.height);
    }
    return result;
}

std::vector<int> match(const std::vector<cv::Rect2f>& known, const Detections& detections) {
    // Other tools draw around the whole head, but a box ten times the size is about something else.
    constexpr float kLeastOverlap = 0.1f;
    struct Pair {
        float overlap;
        int known, detection;
    };
    std::vector<Pair> pairs;
    for (int k = 0; k < std::ssize(known); ++k) {
        for (int d = 0; d < std::ssize(detections); ++d) {
            const float share = overlap(known[k], detections[d].box);
            if (share > kLeastOverlap && coincide(known[k], detections[d].box))
                pairs.push_back({share, k, d});
        }
    }
    std::ranges::stable_sort(pairs, std::greater{}, &Pair::overlap);

    std::vector<int> matches(known.size(), -1);
    std::vector<bool> taken(detections.size());
    for (const Pair& pair : pairs) {
        if (matches[pair.known] >= 0 || taken[pair.detection]) continue;
        matches[pair.known] = pair.detection;
        taken[pair.detection] = true;
    }
    return matches;
}

}  // namespace likeness::faces
