#include "core/faces/resnet/convolution.h"

#include <algorithm>
#include <array>
#include <memory>

namespace likeness::resnet {
namespace {

/// Their cells, in and out, fit a second-level cache.
constexpr int kTilesAtOnce = 24;

/// Winograd's transform of three taps: the paper's G.
std::array<float, kPatch> transformTaps(float a, float b, float c) {
    constexpr float kSixth = 1.0f / 6;
    return {a / 4,
            -(a + b + c) * kSixth,
            -(a - b + c) * kSixth,
            (a / 4 + b / 2 + c) * kSixth,
            (a / 4 - b / 2 + c) * kSixth,
            c};
}

}  // namespace

Convolution::Convolution(const Filters& filters, Method method, const Kernels& kernels)
    : kernels_(kernels),
      method_(method),
      inputs_(filters.inputs),
      outputs_(filters.outputs),
      size_(filters.size),
      stride_(filters.stride),
      bias_(filters.bias) {
    if (method == Method::Direct)
        packDirect(filters);
    else
        packWinograd(filters);
}

void Convolution::packDirect(const Filters& filters) {
    const int taps = size_ * size_;
    weights_.resize(filters.weights.size());
    const float* weight = filters.weights.data();
    for (int output = 0; output < outputs_; ++output)
        for (int input = 0; input < inputs_; ++input)
            for (int tap = 0; tap < taps; ++tap)
                weights_[panelIndex(output, tap * inputs_ + input, taps * inputs_)] = *weight++;
}

void Convolution::packWinograd(const Filters& filters) {
    const int perCell = inputs_ * outputs_;
    weights_.resize(kPatchCells * perCell);
    // A panel's row is written whole for each cell, because the cells lie too far apart for the cache.
    std::array<std::array<float, kPanel>, kPatchCells> cells{};
    for (int panel = 0; panel < outputs_; panel += kPanel) {
        for (int input = 0; input < inputs_; ++input) {
            for (int output = 0; output < kPanel; ++output) {
                const float* g = &filters.weights[((panel + output) * inputs_ + input) * 9];
                const auto left = transformTaps(g[0], g[3], g[6]), middle = transformTaps(g[1], g[4], g[7]),
                           right = transformTaps(g[2], g[5], g[8]);
                for (int y = 0; y < kPatch; ++y) {
                    const auto row = transformTaps(left[y], middle[y], right[y]);
                    for (int x = 0; x < kPatch; ++x) cells[y * kPatch + x][output] = row[x];
                }
            }
            for (int cell = 0; cell < kPatchCells; ++cell)
                std::ranges::copy(cells[cell], &weights_[cell * perCell + panelIndex(panel, input, inputs_)]);
        }
    }
}

Maps Convolution::operator()(const Maps& input) const {
    Maps output(input.count(), stride_ == 1 ? input.side() : (input.side() - size_) / stride_ + 1, outputs_);
    if (method_ == Method::Direct)
        runDirect(input, output);
    else
        runWinograd(input, output);
    return output;
}

void Convolution::runDirect(const Maps& input, Maps& output) const {
    const int padding = stride_ == 1 ? 1 : 0;
    std::vector<int> inputRows, outputRows;
    for (int image = 0; image < output.count(); ++image) {
        for (int y = 0; y < output.side(); ++y) {
            for (int x = 0; x < output.side(); ++x) {
                inputRows.push_back(input.offset(image, y * stride_ - padding, x * stride_ - padding));
                outputRows.push_back(output.offset(image, y, x));
            }
        }
    }
    kernels_.multiply({.input = input.data(),
                       .inputRows = inputRows,
                       .runs = size_,
                       .runLength = size_ * inputs_,
                       .runStride = input.pitch(),
                       .weights = weights_.data(),
                       .bias = bias_.data(),
                       .outputs = outputs_,
                       .output = output.data(),
                       .outputRows = outputRows});
}

void Convolution::runWinograd(const Maps& input, Maps& output) const {
    struct Tile {
        int image, y, x;
    };
    const int side = input.side();
    std::vector<Tile> tiles;
    for (int image = 0; image < input.count(); ++image)
        for (int y = 0; y < side; y += kTile)
            for (int x = 0; x < side; x += kTile) tiles.push_back({image, y, x});

    std::array<int, kTilesAtOnce> inputRows{}, outputRows{};
    for (int i = 0; i < kTilesAtOnce; ++i) {
        inputRows[i] = i * kPatchCells * inputs_;
        outputRows[i] = i * kPatchCells * outputs_;
    }
    const auto cells = std::make_unique_for_overwrite<float[]>(kTilesAtOnce * kPatchCells * inputs_);
    const auto products = std::make_unique_for_overwrite<float[]>(kTilesAtOnce * kPatchCells * outputs_);

    for (std::size_t first = 0; first < tiles.size(); first += kTilesAtOnce) {
        const std::size_t count = std::min<std::size_t>(kTilesAtOnce, tiles.size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            const auto [image, y, x] = tiles[first + i];
            kernels_.transformPatch(input.at(image, y - 1, x - 1), input.pitch(), inputs_,
                                    &cells[inputRows[i]]);
        }
        for (int cell = 0; cell < kPatchCells; ++cell) {
            kernels_.multiply({.input = &cells[cell * inputs_],
                               .inputRows = {inputRows.data(), count},
                               .runLength = inputs_,
                               .weights = &weights_[cell * inputs_ * outputs_],
                               .outputs = outputs_,
                               .output = &products[cell * outputs_],
                               .outputRows = {outputRows.data(), count}});
        }
        for (std::size_t i = 0; i < count; ++i) {
            const auto [image, y, x] = tiles[first + i];
            kernels_.untransformTile(&products[outputRows[i]], bias_.data(), outputs_, output.at(image, y, x),
                                     output.pitch(), std::min(kTile, side - y), std::min(kTile, side - x));
        }
    }
}

}  // namespace likeness::resnet
