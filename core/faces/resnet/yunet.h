#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/faces/resnet/convolution.h"

namespace likeness::resnet {

/// The network of face_detection_yunet_2023mar.onnx (Wu, Peng and Yu, 2023), without its key points. It gives
/// the values of OpenCV's dnn to within rounding, in a third of the time: each row passes through many layers
/// while it is in the cache.
class Yunet {
public:
    /// Pixels of four bytes, of which the first three are blue, green and red.
    struct Picture {
        const std::uint8_t* pixels;
        int width, height;
        std::size_t pitch;  ///< from one row to the next, in bytes
    };

    /// The box that one cell proposes, in pixels.
    struct Proposal {
        float centreX, centreY, width, height, score;
    };

    /// Throws std::invalid_argument unless `file` holds that network.
    explicit Yunet(std::string_view file, const Kernels& kernels = availableKernels().back());

    /// Row by row for the strides 8, 16 and 32. The picture is filled up with black to paddedSide().
    std::vector<Proposal> operator()(const Picture& picture, float leastScore) const;

    static int paddedSide(int side);

    /// A 1x1 convolution and then a depthwise 3x3 one, laid out for the kernels.
    struct Unit {
        int inputs = 0, outputs = 0;
        std::vector<float> mixing, mixingBias, filters, bias;
        bool rectifies = true;
    };

private:
    Kernels kernels_;
    std::vector<float> stem_, stemBias_;
    std::vector<Unit> backbone_;
    /// For each stride, the finest first.
    std::array<Unit, 3> neck_, heads_;
};

}  // namespace likeness::resnet
