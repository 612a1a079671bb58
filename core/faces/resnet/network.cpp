#include "core/faces/resnet/network.h"

#include <algorithm>

#include "core/faces/resnet/weights_reader.h"

namespace likeness::resnet {
namespace {

constexpr int kStemChannels = 32;
constexpr int kPooledSide = 35;
constexpr std::size_t kChipsAtOnce = 8;

struct Stage {
    int channels;
    int blocks;
    bool halves;  ///< its first block does
    Convolution::Method method;
};

// The last maps are a single tile, which would not repay the larger weights of Winograd's method.
constexpr std::array<Stage, 5> kStages{{{32, 3, false, Convolution::Method::Winograd},
                                        {64, 4, true, Convolution::Method::Winograd},
                                        {128, 3, true, Convolution::Method::Winograd},
                                        {256, 3, true, Convolution::Method::Direct},
                                        {256, 1, true, Convolution::Method::Direct}}};

}  // namespace

Network::Network(std::string_view file, const Kernels& kernels) {
    WeightsReader reader(file);
    meanColour_ = reader.meanColour();
    stem_.emplace(reader.filters(3, kStemChannels, 7, 2), Convolution::Method::Direct, kernels);
    int channels = kStemChannels;
    for (const Stage& stage : kStages) {
        for (int i = 0; i < stage.blocks; ++i) {
            const bool halves = stage.halves && i == 0;
            Convolution first(reader.filters(channels, stage.channels, 3, halves ? 2 : 1),
                              halves ? Convolution::Method::Direct : stage.method, kernels);
            channels = stage.channels;
            Convolution second(reader.filters(channels, channels, 3, 1), stage.method, kernels);
            blocks_.push_back({std::move(first), std::move(second), halves});
        }
    }
    projection_ = reader.projection(channels, kDimensions);
}

std::vector<Embedding> Network::operator()(std::span<const Chip> chips) const {
    std::vector<Embedding> embeddings;
    for (std::size_t first = 0; first < chips.size(); first += kChipsAtOnce) {
        Maps maps = enter(chips.subspan(first, std::min(kChipsAtOnce, chips.size() - first)));
        for (const Block& block : blocks_) {
            Maps inner = block.first(maps);
            inner.rectify();
            const Maps residual = block.second(inner);
            if (block.halves) maps = poolMean(maps, residual.channels());
            maps.add(residual);
            maps.rectify();
        }
        for (int image = 0; image < maps.count(); ++image) embeddings.push_back(project(maps, image));
    }
    return embeddings;
}

/// The first maps are large, so each chip goes through the stem alone, in the cache.
Maps Network::enter(std::span<const Chip> chips) const {
    Maps pooled(static_cast<int>(chips.size()), kPooledSide, kStemChannels), input(1, kChipSide, 3);
    for (int image = 0; image < pooled.count(); ++image) {
        const std::uint8_t* byte = chips[image].data();
        for (int y = 0; y < kChipSide; ++y) {
            float* value = input.at(0, y, 0);
            for (int x = 0; x < kChipSide; ++x)
                for (const float mean : meanColour_) *value++ = (static_cast<float>(*byte++) - mean) / 256;
        }
        poolGreatest((*stem_)(input), pooled, image);
    }
    pooled.rectify();
    return pooled;
}

Embedding Network::project(const Maps& maps, int image) const {
    Embedding embedding{};
    for (int channel = 0; channel < maps.channels(); ++channel) {
        float mean = 0;
        for (int y = 0; y < maps.side(); ++y)
            for (int x = 0; x < maps.side(); ++x) mean += maps.at(image, y, x)[channel];
        mean /= static_cast<float>(maps.side() * maps.side());
        for (int i = 0; i < kDimensions; ++i) embedding[i] += mean * projection_[channel * kDimensions + i];
    }
    return embedding;
}

}  // namespace likeness::resnet
