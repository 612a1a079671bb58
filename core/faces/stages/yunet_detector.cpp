#include "core/faces/resnet/yunet.h"
#include "core/faces/stages/boxes.h"
#include "core/faces/stages/detector.h"

namespace likeness::faces {
namespace {

class YunetDetector : public Detector {
public:
    explicit YunetDetector(std::string_view model) : network_(model) {}

    Detections detect(const cv::Mat& image) override {
        const cv::Rect2f frame({}, cv::Size2f(image.size()));
        Detections detections;
        for (const auto [x, y, width, height, score] :
             network_({image.data, image.cols, image.rows, image.step[0]}, kHintScore)) {
            const cv::Rect2f box(x - width / 2, y - height / 2, width, height);
            if (!(box & frame).empty()) detections.push_back({box, score});
        }
        return bestOfEach(std::move(detections));
    }

private:
    resnet::Yunet network_;
};

}  // namespace

std::unique_ptr<Detector> makeYunetDetector(std::string_view model) {
    return std::make_unique<YunetDetector>(model);
}

}  // namespace likeness::faces
