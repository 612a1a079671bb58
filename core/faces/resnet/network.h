#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/faces/resnet/convolution.h"

namespace likeness::resnet {

/// An aligned face: a square of red, green and blue bytes, row by row.
using Chip = std::vector<std::uint8_t>;
using Output = std::vector<float>;

/// A network in the style of He et al.'s ResNet, as dlib's examples build it: a 7x7 convolution and a pool,
/// stages of residual blocks, a global mean and one fully connected layer.
struct Architecture {
    struct Stage {
        int channels;
        int blocks;  ///< the first halves the maps, except in the first stage
    };
    int chipSide;
    double chipPadding;  ///< around the face, as the network was trained
    std::vector<Stage> stages;
    int outputs;
    bool biased;  ///< whether the last layer is
};

/// dlib_face_recognition_resnet_model_v1.dat, by Davis King: 128 values that are close for one person.
const Architecture& faceArchitecture();
/// dnn_age_predictor_v1.dat, by Cydral Technology: a logit for each age from 0 to 80.
const Architecture& ageArchitecture();

/// Gives dlib's own values to within rounding, several times as fast (see kernels.h): the affine layers are
/// folded into the filters, maps are read in place, and the larger ones go through Winograd's transform.
class Network {
public:
    /// Throws std::invalid_argument unless `file` holds such a network.
    Network(const Architecture& architecture, std::string_view file,
            const Kernels& kernels = availableKernels().back());

    /// Chips given together share the cost of fetching the weights; each one's result is the same either way.
    std::vector<Output> operator()(std::span<const Chip> chips) const;

private:
    struct Block {
        Convolution first, second;
        bool halves;
    };

    Maps runStem(std::span<const Chip> chips) const;
    Output project(const Maps& maps, int image) const;

    Architecture architecture_;
    std::array<float, 3> meanColour_{};
    std::optional<Convolution> stem_;
    std::vector<Block> blocks_;
    std::vector<float> projection_;
};

}  // namespace likeness::resnet
