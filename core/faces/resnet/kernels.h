#pragma once

#include <span>
#include <vector>

/// The inner loops of a convolution, compiled for any processor, for AVX2 and for AVX-512.
/// They are our own because dlib on OpenBLAS took four times as long for the same network, even against AVX2
/// (bench_faces; docs/faces.md has the figures).
namespace likeness::resnet {

/// Weights are stored in panels of this many outputs: [output / kPanel][term][output % kPanel].
constexpr int kPanel = 16;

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

/// Pixels hold `channels` adjacent values, a multiple of 8; `pitch` is the distance between their rows.
struct Kernels {
    void (*multiply)(const Product& product);
    /// From a 6x6 patch of pixels to its 36 transformed cells.
    void (*transformPatch)(const float* pixels, int pitch, int channels, float* cells);
    /// From 36 cells to the first `rows` by `columns` pixels of their tile.
    void (*untransformTile)(const float* cells, const float* bias, int channels, float* pixels, int pitch,
                            int rows, int columns);
};

/// Those that this processor runs, from the portable ones to the fastest.
std::vector<Kernels> availableKernels();

}  // namespace likeness::resnet
