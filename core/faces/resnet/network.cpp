#include "core/faces/resnet/network.h"

#include <algorithm>

#include "core/faces/resnet/weights_reader.h"

namespace likeness::resnet {
namespace {

constexpr int kStemFilterSide = 7;
constexpr std::size_t kChipsAtOnce = 8;

/// The side of the maps that leave the stem's convolution and its 3x3 pool, each at stride 2.
int sideAfterStem(int chipSide) {
    return ((chipSide - kStemFilterSide) / 2 + 1 - 3) / 2 + 1;
}

}  // namespace

const Architecture& faceArchitecture() {
    static const Architecture face{150, 0.25, {{32, 3}, {64, 4}, {128, 3}, {256, 3}, {256, 1}}, 128, false};
    return face;
}

const Architecture& ageArchitecture() {
    static const Architecture age{64, 0.2, {{64, 1}, {128, 2}, {256, 2}}, 81, true};
    return age;
}

Network::Network(const Architecture& architecture, std::string_view file, const Kernels& kernels)
    : architecture_(architecture) {
    using enum Convolution::Method;
    WeightsReader reader(file);
    meanColour_ = reader.meanColour();
    int channels = architecture.stages.front().channels, side = sideAfterStem(architecture.chipSide);
    stem_.emplace(reader.filters(3, channels, kStemFilterSide, 2), Direct, kernels);
    for (const Architecture::Stage& stage : architecture.stages) {
        for (int i = 0; i < stage.blocks; ++i) {
            const bool halves = i == 0 && !blocks_.empty();
            if (halves) side /= 2;
            // A single tile would not repay the larger weights of Winograd's method.
            const auto method = side > kTile ? Winograd : Direct;
            Convolution first(reader.filters(channels, stage.channels, 3, halves ? 2 : 1),
                              halves ? Direct : method, kernels);
            channels = stage.channels;
            Convolution second(reader.filters(channels, channels, 3, 1), method, kernels);
            blocks_.push_back({std::move(first), std::move(second), halves});
        }
    }
    projection_ = reader.projection(channels, architecture.outputs, architecture.biased);
}

std::vector<Output> Network::operator()(std::span<const Chip> chips) const {
    std::vector<Output> outputs;
    outputs.reserve(chips.size());
    for (std::size_t first = 0; first < chips.size(); first += kChipsAtOnce) {
        Maps maps = runStem(chips.subspan(first, std::min(kChipsAtOnce, chips.size() - first)));
        for (const Block& block : blocks_) {
            Maps inner = block.first(maps);
            inner.rectify();
            const Maps residual = block.second(inner);
            if (block.halves) maps = poolMean(maps, residual.channels());
            maps.add(residual);
            maps.rectify();
        }
        for (int image = 0; image < maps.count(); ++image) outputs.push_back(project(maps, image));
    }
    return outputs;
}

/// The first maps are large, so each chip goes through the stem alone, in the cache.
Maps Network::runStem(std::span<const Chip> chips) const {
    const int side = architecture_.chipSide;
    Maps pooled(static_cast<int>(chips.size()), sideAfterStem(side), architecture_.stages.front().channels);
    Maps input(1, side, 3);
    for (int image = 0; image < pooled.count(); ++image) {
        const std::uint8_t* byte = chips[image].data();
        for (int y = 0; y < side; ++y) {
            float* value = input.at(0, y, 0);
            for (int x = 0; x < side; ++x)
                for (const float mean : meanColour_) *value++ = (static_cast<float>(*byte++) - mean) / 256;
        }
        poolGreatest((*stem_)(input), pooled, image);
    }
    pooled.rectify();
    return pooled;
}

Output Network::project(const Maps& maps, int image) const {
    const int count = architecture_.outputs;
    Output output(projection_.end() - count, projection_.end());
    for (int channel = 0; channel < maps.channels(); ++channel) {
        float mean = 0;
        for (int y = 0; y < maps.side(); ++y)
            for (int x = 0; x < maps.side(); ++x) mean += maps.at(image, y, x)[channel];
        mean /= static_cast<float>(maps.side() * maps.side());
        for (int i = 0; i < count; ++i) output[i] += mean * projection_[channel * count + i];
    }
    return output;
}

}  // namespace likeness::resnet
