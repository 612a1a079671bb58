#include <opencv2/dnn.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/faces/stages/boxes.h"
#include "core/faces/stages/detector.h"

namespace likeness::faces {
namespace {

constexpr std::array kStrides{8, 16, 32};
/// The key points go unused, but OpenCV 5 must be asked for every output.
constexpr std::array kHeads{"cls_", "obj_", "bbox_", "kps_"};

/// At least two cells of the last level: on maps one cell high, OpenCV 4.6 can return infinite boxes.
int paddedLength(int length) {
    return std::max(2, cv::divUp(length, kStrides.back())) * kStrides.back();
}

/// The network's input: planes of blue, green and red, filled up with black to a multiple of the last stride.
cv::Mat toPlanes(const cv::Mat& image) {
    const int rows = paddedLength(image.rows);
    const int columns = paddedLength(image.cols);
    cv::Mat planes(std::vector{1, 3, rows, columns}, CV_32F, cv::Scalar(0));
    std::vector<cv::Mat> channels;
    cv::split(image, channels);
    for (int c = 0; c < 3; ++c) {
        const cv::Mat plane(rows, columns, CV_32F, planes.ptr(0, c));
        channels[c].convertTo(plane(cv::Rect({}, image.size())), CV_32F);
    }
    return planes;
}

// OpenCV's own FaceDetectorYN crashes on this model in 4.6, so the outputs are decoded here.
class YunetDetector : public Detector {
public:
    explicit YunetDetector(std::string_view model)
        : net_(cv::dnn::readNetFromONNX(model.data(), model.size())) {
        for (const int stride : kStrides)
            for (const std::string head : kHeads) heads_.push_back(head + std::to_string(stride));
    }

    Detections detect(const cv::Mat& image) override {
        const cv::Mat planes = toPlanes(image);
        net_.setInput(planes);
        std::vector<cv::Mat> outputs;
        net_.forward(outputs, heads_);

        Detections detections;
        const cv::Mat* level = outputs.data();
        for (const int stride : kStrides) {
            collect(level, stride, planes.size[3] / stride, detections);
            level += kHeads.size();
        }
        const cv::Rect2f frame({}, cv::Size2f(image.size()));
        std::erase_if(detections, [&](const Detection& found) { return (found.box & frame).empty(); });
        return bestOfEach(std::move(detections));
    }

private:
    /// Each cell of a level proposes one box: its centre from the cell's corner, and its log size, in
    /// strides.
    static void collect(const cv::Mat* level, int stride, int columns, Detections& detections) {
        const auto* faceness = level[0].ptr<float>();
        const auto* objectness = level[1].ptr<float>();
        const auto* boxes = level[2].ptr<float>();
        const auto unit = static_cast<float>(stride);
        for (int cell = 0; cell < static_cast<int>(level[0].total()); ++cell) {
            const float squaredScore = faceness[cell] * objectness[cell];
            if (squaredScore < kHintScore * kHintScore) continue;
            const float* box = boxes + 4 * cell;
            const cv::Point2f corner(cv::Point(cell % columns, cell / columns));
            const cv::Point2f centre = (corner + cv::Point2f(box[0], box[1])) * unit;
            const cv::Point2f half = cv::Point2f(std::exp(box[2]), std::exp(box[3])) * (unit / 2);
            detections.push_back({{centre - half, centre + half}, std::sqrt(squaredScore)});
        }
    }

    cv::dnn::Net net_;
    std::vector<std::string> heads_;
};

}  // namespace

std::unique_ptr<Detector> makeYunetDetector(std::string_view model) {
    return std::make_unique<YunetDetector>(model);
}

}  // namespace likeness::faces
