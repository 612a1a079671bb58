#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/faces/resnet/convolution.h"

namespace likeness::resnet {

constexpr int kChipSide = 150;
constexpr int kDimensions = 128;

/// An aligned face: rows of red, green and blue bytes.
using Chip = std::array<std::uint8_t, kChipSide * kChipSide * 3>;
using Embedding = std::array<float, kDimensions>;

/// Davis King's face recognition network from dlib, 29 convolutions in the style of He et al.'s ResNet-34.
/// It gives dlib's own vectors to within rounding, several times as fast: the affine layers are folded into
/// the filters, maps are read in place, and the larger ones go through Winograd's transform.
class Network {
public:
    /// `file` holds dlib_face_recognition_resnet_model_v1.dat. Throws std::invalid_argument on anything else.
    explicit Network(std::string_view file, const Kernels& kernels = fastestKernels());

    /// Chips given together share the cost of fetching the weights; each one's result is the same either way.
    std::vector<Embedding> operator()(std::span<const Chip> chips) const;

private:
    struct Block {
        Convolution first, second;
        bool halves;
    };

    Maps enter(std::span<const Chip> chips) const;
    Embedding project(const Maps& maps, int image) const;

    std::array<float, 3> meanColour_{};
    std::optional<Convolution> stem_;
    std::vector<Block> blocks_;
    std::vector<float> projection_;
};

}  // namespace likeness::resnet
