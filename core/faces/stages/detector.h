#pragma once

#include <opencv2/core/mat.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace likeness::faces {

/// Every detector's scores are on one scale.
constexpr float kHintScore = 0.3f;   ///< worth a closer look
constexpr float kFaceScore = 0.65f;  ///< a face
constexpr float kSureScore = 0.85f;  ///< a face, even where it takes extra passes to find one

struct Detection {
    cv::Rect2f box;  ///< may reach past the image
    float score = 0;
    int quarterTurns = 0;  ///< clockwise turns that stand the face up
};

using Detections = std::vector<Detection>;

float bestScore(const Detections& detections);
void append(Detections& to, const Detections& from, float leastScore);

/// One pass over one image at its own scale, for faces that are roughly upright.
class Detector {
public:
    virtual ~Detector() = default;

    /// Everything from kHintScore up, best first. The image is 8-bit BGRA.
    virtual Detections detect(const cv::Mat& image) = 0;

    /// Detects in the image turned clockwise; the boxes are in the image as it lies.
    Detections detectTurned(const cv::Mat& image, int quarterTurns);
};

/// YuNet (Wu, Peng and Yu, 2023), from the bytes of face_detection_yunet_2023mar.onnx.
std::unique_ptr<Detector> makeYunetDetector(std::string_view model);

/// OpenCV's frontalface_alt2 cascade. Throws std::invalid_argument where OpenCV's data is not installed.
std::unique_ptr<Detector> makeHaarDetector();

}  // namespace likeness::faces
