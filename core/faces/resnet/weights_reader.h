#pragma once

#include <array>
#include <string_view>

#include "core/faces/resnet/convolution.h"

namespace likeness::resnet {

/// Takes the weights out of a network that dlib saved, from the input layer up. Each layer is read by dlib's
/// own deserializer, which knows its versions and turns batch normalisation into an affine layer. Naming the
/// whole network as a dlib type would take a minute to compile. Every call throws std::invalid_argument where
/// the next layer of its kind is damaged or has another shape.
class WeightsReader {
public:
    explicit WeightsReader(std::string_view file) : rest_(file) {}

    /// The red, green and blue that the input layer subtracts.
    std::array<float, 3> meanColour();
    /// The next convolution, with the affine layer after it folded in. It is 3x3, or 7x7 at stride 2.
    Filters filters(int inputs, int outputs, int size, int stride);
    /// The fully connected layer, as [input][output], then a row of biases (zeros unless `biased`).
    std::vector<float> projection(int inputs, int outputs, bool biased);

private:
    std::string_view rest_;
};

}  // namespace likeness::resnet
