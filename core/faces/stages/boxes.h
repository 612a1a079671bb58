#pragma once

#include <vector>

#include "core/faces/stages/detector.h"

namespace likeness::faces {

/// Intersection over union.
float overlap(const cv::Rect2f& a, const cv::Rect2f& b);

/// Whether two boxes are about one face: they overlap well, or one lies mostly inside the other.
bool coincide(const cv::Rect2f& a, const cv::Rect2f& b);

/// The best of each set of coinciding detections, best first.
Detections bestOfEach(Detections detections);

float longerSide(const cv::Rect2f& box);

cv::Rect2f scaled(const cv::Rect2f& box, cv::Size from, cv::Size to);

/// Where a box in an image of `size` lies once the image is turned clockwise.
cv::Rect2f turned(const cv::Rect2f& box, cv::Size size, int quarterTurns);

/// For each known box, the index of the detection of the same face, or -1. No detection is given twice.
std::vector<int> match(const std::vector<cv::Rect2f>& known, const Detections& detections);

}  // namespace likeness::faces
