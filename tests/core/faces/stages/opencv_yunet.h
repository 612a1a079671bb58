#pragma once

#include <opencv2/dnn.hpp>
#include <opencv2/imgproc.hpp>

#include "core/faces/resnet/yunet.h"

namespace likeness::test {

/// YuNet as OpenCV runs it, to compare with.
class OpencvYunet {
public:
    explicit OpencvYunet(std::string_view model)
        : net_(cv::dnn::readNetFromONNX(model.data(), model.size())) {}

    /// Of every cell. The image is 8-bit BGRA.
    std::vector<resnet::Yunet::Proposal> operator()(const cv::Mat& image) {
        cv::Mat padded;
        cv::cvtColor(image, padded, cv::COLOR_BGRA2BGR);
        cv::copyMakeBorder(padded, padded, 0, resnet::Yunet::paddedSide(image.rows) - image.rows, 0,
                           resnet::Yunet::paddedSide(image.cols) - image.cols, cv::BORDER_CONSTANT);
        std::vector<std::string> heads;
        for (const char* stride : {"8", "16", "32"})
            for (const char* head : {"cls_", "obj_", "bbox_", "kps_"})
                heads.push_back(std::string(head) + stride);
        std::vector<cv::Mat> outputs;
        net_.setInput(cv::dnn::blobFromImage(padded));
        net_.forward(outputs, heads);

        std::vector<resnet::Yunet::Proposal> proposals;
        for (int level = 0; level < 3; ++level) {
            const cv::Mat* output = &outputs[4 * level];
            const int columns = padded.cols / (8 << level);
            const auto stride = float(8 << level);
            for (int cell = 0; cell < int(output[0].total()); ++cell) {
                const float* box = output[2].ptr<float>() + 4 * cell;
                const cv::Point2f corner(cv::Point(cell % columns, cell / columns));
                proposals.push_back({(corner.x + box[0]) * stride, (corner.y + box[1]) * stride,
                                     std::exp(box[2]) * stride, std::exp(box[3]) * stride,
                                     std::sqrt(output[0].ptr<float>()[cell] * output[1].ptr<float>()[cell])});
            }
        }
        return proposals;
    }

private:
    cv::dnn::Net net_;
};

}  // namespace likeness::test
