#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/faces/resnet/convolution.h"

namespace likeness::resnet {

/// Takes the weights out of dlib_face_recognition_resnet_model_v1.dat, in the order of its layers. It knows
/// that one file, whose hash the caller has checked, and throws std::invalid_argument where the bytes do not
/// fit. The layout is that of the `serialize` functions in dlib/dnn/layers.h and dlib/cuda/tensor.h.
class WeightsReader {
public:
    explicit WeightsReader(std::string_view file) : rest_(file) {}

    /// The red, green and blue that the input layer subtracts.
    std::array<float, 3> meanColour();
    /// The next convolution, which must have this shape, with the affine layer after it folded in.
    Filters filters(int inputs, int outputs, int size, int stride);
    /// The fully connected layer, as [input][output].
    std::vector<float> projection(int inputs, int outputs);

private:
    void skipPast(std::string_view layerName);
    std::string_view take(std::size_t bytes);
    std::int64_t integer();
    std::vector<float> tensor(int size);

    std::string_view rest_;
};

}  // namespace likeness::resnet
