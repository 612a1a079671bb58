#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace likeness::people {

using Vector = std::span<const float>;

/// Every vector's length is a multiple of this.
constexpr int kVectorBlock = 16;

using Four = float __attribute__((vector_size(16)));

inline Four fourAt(Vector vector, std::size_t at) {
    Four values;
    std::memcpy(&values, vector.data() + at, sizeof values);
    return values;
}

inline void addTo(std::span<float> sum, Vector vector) {
    for (std::size_t at = 0; at < sum.size(); at += 4) {
        const Four values = fourAt(sum, at) + fourAt(vector, at);
        std::memcpy(sum.data() + at, &values, sizeof values);
    }
}

inline float dot(Vector a, Vector b) {
    const auto product = [&](std::size_t at) { return fourAt(a, at) * fourAt(b, at); };
    Four first{};
    Four second{};
    for (std::size_t at = 0; at < a.size(); at += kVectorBlock) {
        first += product(at) + product(at + 4);
        second += product(at + 8) + product(at + 12);
    }
    const Four sum = first + second;
    return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

inline void normalise(std::span<float> vector) {
    const float scale = 1 / std::sqrt(std::max(dot(vector, vector), 1e-20F));
    for (float& value : vector) value *= scale;
}

/// From 0 at `from` to 1 at `to`.
inline float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.F, 1.F);
}

inline float sigmoid(float logOdds) {
    return 1 / (1 + std::exp(-std::clamp(logOdds, -30.F, 30.F)));
}

/// SplitMix64's step: chains into a hash, and stands in for chance wherever a choice must be repeatable.
constexpr std::uint64_t hashed(std::uint64_t state, std::uint64_t value) {
    std::uint64_t bits = (state ^ value) + 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Unlike std::hash, it is the same with every standard library.
constexpr std::uint64_t hashed(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char letter : text) hash = hashed(hash, static_cast<unsigned char>(letter));
    return hash;
}

/// A key for an unordered pair of indices.
constexpr std::uint64_t pairKey(int a, int b) {
    return static_cast<std::uint64_t>(std::min(a, b)) << 32 | static_cast<std::uint32_t>(std::max(a, b));
}

template <class Range>
int countOf(const Range& range) {
    return static_cast<int>(std::size(range));
}

/// At most `most` of the values, evenly spaced, the last one among them.
template <class T>
std::vector<T> spreadOf(const std::vector<T>& values, int most) {
    if (countOf(values) <= most) return values;
    std::vector<T> chosen;
    chosen.reserve(most);
    for (std::size_t i = 1; i <= static_cast<std::size_t>(most); ++i)
        chosen.push_back(values[i * values.size() / most - 1]);
    return chosen;
}

/// Keeps the `most` values with the highest key, the highest first. Of equal keys the earlier stays first.
template <class T, class Key>
void keepHighest(std::vector<T>& values, int most, Key key) {
    std::vector<std::pair<float, int>> ranks;
    ranks.reserve(values.size());
    for (const T& value : values) ranks.emplace_back(-static_cast<float>(key(value)), countOf(ranks));
    most = std::clamp(most, 0, countOf(ranks));
    std::partial_sort(ranks.begin(), ranks.begin() + most, ranks.end());
    std::vector<T> kept;
    kept.reserve(most);
    for (int i = 0; i < most; ++i) kept.push_back(std::move(values[ranks[i].second]));
    values = std::move(kept);
}

template <class T>
void sortUnique(std::vector<T>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// Union-find. A set's root is its smallest member.
class Sets {
public:
    explicit Sets(int size = 0) {
        parent_.reserve(size);
        while (countOf(parent_) < size) add();
    }
    int add() {
        parent_.push_back(countOf(parent_));
        return parent_.back();
    }
    int find(int member) {
        while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
        return member;
    }
    int join(int a, int b) {
        a = find(a);
        b = find(b);
        return parent_[std::max(a, b)] = std::min(a, b);
    }
    int size() const { return countOf(parent_); }

private:
    std::vector<int> parent_;
};

}  // namespace likeness::people
