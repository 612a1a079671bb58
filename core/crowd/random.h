#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace likeness::crowd {

/// SplitMix64. The standard distributions and std::shuffle differ between libraries; this gives one
/// sequence everywhere, so a seed names the same run on every machine.
class Random {
public:
    /// Different streams of one seed are unrelated.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }
    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// Uniform in [0, count).
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    bool chance(double probability) { return unit() < probability; }

    template <class T>
    void shuffle(std::vector<T>& values) {
        for (int size = static_cast<int>(values.size()); size > 1; --size)
            std::swap(values[size - 1], values[below(size)]);
    }

private:
    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t state_;
};

}  // namespace likeness::crowd
