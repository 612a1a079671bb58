#include "core/faces/resnet/maps.h"

#include <algorithm>

#include "core/faces/resnet/kernels.h"

namespace likeness::resnet {

Maps::Maps(int count, int side, int channels)
    : count_(count),
      side_(side),
      channels_(channels),
      padded_((side + kTile - 1) / kTile * kTile + 2),
      values_(static_cast<std::size_t>(count) * padded_ * padded_ * channels) {}

void Maps::rectify() {
    for (float& value : values_) value = value > 0 ? value : 0;
}

void Maps::add(const Maps& other) {
    const int length = other.side_ * channels_;
    for (int image = 0; image < count_; ++image) {
        for (int y = 0; y < other.side_; ++y) {
            float* sums = at(image, y, 0);
            const float* terms = other.at(image, y, 0);
            for (int i = 0; i < length; ++i) sums[i] += terms[i];
        }
    }
}

void poolGreatest(const Maps& from, Maps& to, int image) {
    const int channels = from.channels(), length = from.side() * channels, pitch = from.pitch();
    std::vector<float> columns(length);
    for (int y = 0; y < to.side(); ++y) {
        const float* top = from.at(0, 2 * y, 0);
        for (int i = 0; i < length; ++i)
            columns[i] = std::max(std::max(top[i], top[i + pitch]), top[i + 2 * pitch]);
        for (int x = 0; x < to.side(); ++x) {
            const float* left = columns.data() + 2 * x * channels;
            float* pixel = to.at(image, y, x);
            for (int c = 0; c < channels; ++c)
                pixel[c] = std::max(std::max(left[c], left[c + channels]), left[c + 2 * channels]);
        }
    }
}

Maps poolMean(const Maps& from, int channels) {
    Maps to(from.count(), from.side() / 2, channels);
    const int next = from.channels();
    for (int image = 0; image < to.count(); ++image) {
        for (int y = 0; y < to.side(); ++y) {
            for (int x = 0; x < to.side(); ++x) {
                const float* upper = from.at(image, 2 * y, 2 * x);
                const float* lower = upper + from.pitch();
                float* pixel = to.at(image, y, x);
                for (int c = 0; c < next; ++c)
                    pixel[c] = (upper[c] + upper[c + next] + lower[c] + lower[c + next]) / 4;
            }
        }
    }
    return to;
}

}  // namespace likeness::resnet
