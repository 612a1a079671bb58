#pragma once

#include <array>
#include <span>
#include <vector>

/// The inner loops of a convolution, compiled for any processor, for AVX2 and for AVX-512.
/// They are our own because dlib on OpenBLAS took four times as long for the same network, even against AVX2
/// (bench_faces measures it).
namespace likeness::resnet {

/// Weights are stored in panels of this many outputs: [output / kPanel][term][output % kPanel].
constexpr int kPanel = 16;

constexpr int panelIndex(int output, int term, int terms) {
    return (output / kPanel * terms + term) * kPanel + output % kPanel;
}

/// Winograd's F(4x4, 3x3) turns a 6x6 patch into a 4x4 tile with 36 products instead of 144.
/// Lavin and Gray, "Fast Algorithms for Convolutional Neural Networks", CVPR 2016.
constexpr int kTile = 4;
constexpr int kPatch = 6;
constexpr int kPatchCells = kPatch * kPatch;

/// A matrix product whose rows lie anywhere, so that a convolution reads its input in place.
/// A row is `runs` stretches of `runLength` values, `runStride` apart.
struct Product {
    const float* input = nullptr;
    std::span<const int> inputRows;  ///< offsets from `input`
    int runs = 1;
    int runLength = 0;
    int runStride = 0;
    const float* weights = nullptr;
    const float* bias = nullptr;  ///< may be null
    int outputs = 0;              ///< a multiple of kPanel
    float* output = nullptr;
    std::span<const int> outputRows;
};

/// One row of a 3x3 convolution that filters each channel by itself.
struct DepthwiseRow {
    std::array<const float*, 3> input{};  ///< the rows above, at and below it, from one pixel to its left
    const float* weights = nullptr;       ///< [tap][channel]
    const float* bias = nullptr;
    int channels = 0;
    int width = 0;
    float least = 0;  ///< lower values are raised to this
    float* output = nullptr;
};

/// Pixels hold `channels` adjacent values, a multiple of 8; `pitch` is the distance between their rows.
struct Kernels {
    void (*multiply)(const Product& product);
    /// From a 6x6 patch of pixels to its 36 transformed cells.
    void (*transformPatch)(const float* pixels, int pitch, int channels, float* cells);
    /// From 36 cells to the first `rows` by `columns` pixels of their tile.
    void (*untransformTile)(const float* cells, const float* bias, int channels, float* pixels, int pitch,
                            int rows, int columns);
    void (*filterDepthwise)(const DepthwiseRow& row);
};

/// Those that this processor runs, from the portable ones to the fastest.
std::vector<Kernels> availableKernels();

}  // namespace likeness::resnet
