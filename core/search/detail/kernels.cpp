#include "core/search/detail/kernels.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/search/detail/simd.h"

namespace likeness::search::detail {
namespace simd {
namespace {

constexpr float kFar = std::numeric_limits<float>::infinity();
// Clamping brings no two points farther apart, so lower bounds on distances stay true.
constexpr float kClamp = 1e15F;
constexpr float kTiny = 1e-18F;

LIKENESS_INLINE float place(const double* point, const double* origin, double scale, std::size_t dimension,
                            float* placed) {
    Floats4 magnitudes{};
    std::size_t axis = 0;
    for (; axis + 4 <= dimension; axis += 4) {
        const Doubles4 offset = (load<Doubles4>(point + axis) - load<Doubles4>(origin + axis)) * scale;
        const Floats4 clamped = greater(
            lesser(__builtin_convertvector(offset, Floats4), all<Floats4>(kClamp)), all<Floats4>(-kClamp));
        store(placed + axis, clamped);
        magnitudes += absolute(clamped);
    }
    float magnitude = axis == 0 ? 0 : across(magnitudes);
    for (; axis < dimension; ++axis) {
        placed[axis] = std::clamp(static_cast<float>((point[axis] - origin[axis]) * scale), -kClamp, kClamp);
        magnitude += std::abs(placed[axis]);
    }
    return magnitude;
}

// The batch's sums stay in registers, so each column of the group is loaded once for all its points.
template <class Floats>
LIKENESS_INLINE void measurePoints(GroupColumns group, const float* points, bool squared, float* distances) {
    for (std::size_t first = 0; first < group.paddedSize; first += kWidth<Floats>) {
        Floats sums[kBatch];
#pragma GCC unroll 8
        for (Floats& sum : sums) sum = Floats{};
        for (std::size_t axis = 0; axis < group.dimension; ++axis) {
            const auto column = load<Floats>(group.coordinates + axis * group.paddedSize + first);
#pragma GCC unroll 8
            for (std::size_t point = 0; point < kBatch; ++point) {
                const Floats gap = column - points[point * group.dimension + axis];
                sums[point] += gap * gap;
            }
        }
#pragma GCC unroll 8
        for (std::size_t point = 0; point < kBatch; ++point)
            store(distances + point * group.paddedSize + first, squared ? sums[point] : root(sums[point]));
    }
}

template <class Floats>
LIKENESS_INLINE void measureBox(GroupColumns group, const float* low, const float* high, bool squared,
                                float* distances) {
    for (std::size_t first = 0; first < group.paddedSize; first += kWidth<Floats>) {
        Floats sum{};
        for (std::size_t axis = 0; axis < group.dimension; ++axis) {
            const auto column = load<Floats>(group.coordinates + axis * group.paddedSize + first);
            const Floats gap =
                column - greater(lesser(column, all<Floats>(high[axis])), all<Floats>(low[axis]));
            sum += gap * gap;
        }
        store(distances + first, squared ? sum : root(sum));
    }
}

// The angle is 2·asin(chord/2). Above 1/2, asin x = π/2 − 2·asin √((1 − x)/2), so the series only ever runs
// up to 1/2, where these terms leave less than 1e-7.
template <class Floats>
LIKENESS_INLINE void chordsToAngles(float* distances, std::size_t paddedSize, float factor, float slack) {
    constexpr float kSeries[] = {6435.0F / 557056, 143.0F / 10240, 231.0F / 13312,
                                 63.0F / 2816,     35.0F / 1152,   5.0F / 112,
                                 3.0F / 40,        1.0F / 6,       1};
    for (std::size_t first = 0; first < paddedSize; first += kWidth<Floats>) {
        const auto chord = load<Floats>(distances + first);
        const Floats sine = lesser(greater((chord * factor - slack) * 0.5F, Floats{}), all<Floats>(1));
        const auto wide = sine > 0.5F;
        const Floats x = wide ? root((1 - sine) * 0.5F) : sine;
        Floats series{};
#pragma GCC unroll 9
        for (const float term : kSeries) series = series * (x * x) + term;
        const Floats angle = wide ? std::numbers::pi_v<float> - 4 * x * series : 2 * x * series;
        store(distances + first, chord < kFar ? angle : chord);
    }
}

template <class Floats>
struct Tallying {
    Floats sum{};
    Mask<Floats> count{};

    LIKENESS_INLINE void add(const Floats& distance, float threshold) {
        const auto within = distance <= threshold;
        sum += where(within, distance);
        count -= within;
    }
    LIKENESS_INLINE Tally with(const Tallying& other) const {
        return {across(sum + other.sum), across(count + other.count)};
    }
};

template <class Floats>
struct Partitioning {
    Tallying<Floats> tallying;
    Floats largest{};
    Floats smallest = all<Floats>(kFar);

    LIKENESS_INLINE void add(const Floats& distance, float threshold) {
        tallying.add(distance, threshold);
        const auto within = distance <= threshold;
        largest = greater(largest, where(within, distance));
        smallest = lesser(smallest, distance + where(within, all<Floats>(kFar)));
    }
    LIKENESS_INLINE Partition with(const Partitioning& other) const {
        return {tallying.with(other.tallying), across<Fold::Most>(greater(largest, other.largest)),
                across<Fold::Least>(lesser(smallest, other.smallest))};
    }
};

// Two running results take turns, so that one addition need not wait for the last.
template <template <class> class Running, class Floats>
LIKENESS_INLINE auto sweep(const float* distances, std::size_t paddedSize, float threshold) {
    Running<Floats> even;
    Running<Floats> odd;
    const float* end = distances + paddedSize;
    if (paddedSize % (2 * kWidth<Floats>) != 0) odd.add(load<Floats>(end -= kWidth<Floats>), threshold);
    for (; distances != end; distances += 2 * kWidth<Floats>) {
        even.add(load<Floats>(distances), threshold);
        odd.add(load<Floats>(distances + kWidth<Floats>), threshold);
    }
    return even.with(odd);
}

template <class Floats>
LIKENESS_INLINE bool anyWithin(const float* distances, const float* thresholds, std::size_t paddedSize) {
    Mask<Floats> count{};
    for (std::size_t first = 0; first < paddedSize; first += kWidth<Floats>)
        count -= load<Floats>(distances + first) <= load<Floats>(thresholds + first);
    return across(count) > 0;
}

// A distance is at least its tangent plane at the centre, which runs from d − reach to d + reach on the box.
// Capped at the threshold that is concave, so it is at least its chord: the same plane, tilted by `share`.
template <class Floats>
LIKENESS_INLINE Plane planeUnder(GroupColumns group, const float* low, const float* high, float threshold,
                                 float* scratch) {
    Floats sum{};
    Mask<Floats> count{};
    Floats magnitude{};
    for (std::size_t first = 0; first < group.paddedSize; first += kWidth<Floats>) {
        Floats squares{};
        Floats reach{};
        for (std::size_t axis = 0; axis < group.dimension; ++axis) {
            const Floats gap = load<Floats>(group.coordinates + axis * group.paddedSize + first) -
                               (low[axis] + high[axis]) / 2;
            squares += gap * gap;
            reach += absolute(gap) * ((high[axis] - low[axis]) / 2);
        }
        const Floats distance = root(squares);
        const Floats inverse = 1 / greater(distance, all<Floats>(kTiny));
        reach *= inverse;
        const Floats nearest = distance - reach;
        const auto counts = nearest < threshold;
        const Floats share = lesser((threshold - nearest) / (2 * reach + kTiny), all<Floats>(1));
        sum += where(counts, nearest + share * reach);
        count -= counts;
        magnitude += where(counts, distance + reach);
        store(scratch + first, where(counts, share * inverse));
    }
    float fall = 0;
    for (std::size_t axis = 0; axis < group.dimension; ++axis) {
        Floats slope{};
        for (std::size_t first = 0; first < group.paddedSize; first += kWidth<Floats>) {
            const auto weight = load<Floats>(scratch + first);
            const Floats gap = load<Floats>(group.coordinates + axis * group.paddedSize + first) -
                               (low[axis] + high[axis]) / 2;
            slope += where(weight > 0, weight * gap);
        }
        fall += std::abs(across(slope)) * ((high[axis] - low[axis]) / 2);
    }
    return {{across(sum), across(count)}, fall, across(magnitude)};
}

// `Target<kernel>::run` is the kernel, inlined into a function of that target's instruction set.
template <template <auto> class Target, class Floats>
Kernels compiledFor(const char* name) {
    return {name,
            kWidth<Floats>,
            Target<place>::run,
            Target<measurePoints<Floats>>::run,
            Target<measureBox<Floats>>::run,
            Target<chordsToAngles<Floats>>::run,
            Target<sweep<Tallying, Floats>>::run,
            Target<sweep<Partitioning, Floats>>::run,
            Target<anyWithin<Floats>>::run,
            Target<planeUnder<Floats>>::run};
}

template <auto kernel>
struct Baseline {
    template <class... Arguments>
    static auto run(Arguments... arguments) {
        return kernel(arguments...);
    }
};

#ifdef __x86_64__
template <auto kernel>
struct Avx2 {
    template <class... Arguments>
    [[gnu::target("avx2,fma")]] static auto run(Arguments... arguments) {
        return kernel(arguments...);
    }
};
#endif

}  // namespace
}  // namespace simd

const std::vector<Kernels>& usableKernels() {
    static const std::vector<Kernels> usable = [] {
        // Every x86-64 processor has SSE2, and every 64-bit ARM has NEON.
        std::vector sets{simd::compiledFor<simd::Baseline, simd::Floats4>("128-bit")};
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
            sets.push_back(simd::compiledFor<simd::Avx2, simd::Floats8>("AVX2"));
#endif
        return sets;
    }();
    return usable;
}

}  // namespace likeness::search::detail
