#include <opencv2/imgproc.hpp>

#include <cmath>
#include <stdexcept>

#include "core/faces/stages/boxes.h"
#include "core/faces/stages/detector.h"
#include "core/faces/stages/objdetect.h"

namespace likeness::faces {
namespace {

/// A cascade has no score, but a face sets off many neighbouring windows: 4 make a face, and 8 a sure one.
float scoreOf(int windows) {
    return 1 - std::exp(-static_cast<float>(windows) / 3.7f);
}

class HaarDetector : public Detector {
public:
    HaarDetector() {
        if (!cascade_.load(LIKENESS_HAAR_CASCADE))
            throw std::invalid_argument("Cannot read " LIKENESS_HAAR_CASCADE
                                        ". Install OpenCV's data files (on Debian, opencv-data).");
    }

    Detections detect(const cv::Mat& image) override {
        constexpr double kScaleStep = 1.1;
        cv::Mat grey;
        cv::cvtColor(image, grey, cv::COLOR_BGRA2GRAY);
        std::vector<cv::Rect> boxes;
        std::vector<int> windows;
        cascade_.detectMultiScale(grey, boxes, windows, kScaleStep, 1);

        Detections detections;
        for (std::size_t i = 0; i < boxes.size(); ++i) detections.push_back({boxes[i], scoreOf(windows[i])});
        return bestOfEach(std::move(detections));
    }

private:
    cv::CascadeClassifier cascade_;
};

}  // namespace

std::unique_ptr<Detector> makeHaarDetector() {
    return std::make_unique<HaarDetector>();
}

}  // namespace likeness::faces
