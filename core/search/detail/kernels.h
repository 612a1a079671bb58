#pragma once

#include <cstddef>
#include <new>
#include <vector>

/// The vectorised inner loops, in single precision. Each is written once and compiled for every instruction
/// set; the lanes run across the points of the group.
namespace likeness::search::detail {

/// How many points one call measures, and the multiple to which a group is padded.
inline constexpr std::size_t kBatch = 8;

/// Keeps vectors from straddling cache lines. The kernels are slower without it, but still right.
template <class Number>
struct LineAllocator {
    using value_type = Number;
    static constexpr std::align_val_t kLine{64};

    Number* allocate(std::size_t count) {
        return static_cast<Number*>(::operator new(count * sizeof(Number), kLine));
    }
    void deallocate(Number* numbers, std::size_t /*count*/) { ::operator delete(numbers, kLine); }
    bool operator==(const LineAllocator&) const = default;
};
using AlignedFloats = std::vector<float, LineAllocator<float>>;

/// A group, axis by axis. Its padding lies at infinity, so that no threshold counts it.
struct GroupColumns {
    const float* coordinates;
    std::size_t paddedSize;
    std::size_t dimension;
};

/// The distances that are at most some threshold.
struct Tally {
    float sum = 0;
    int count = 0;
};

struct Partition {
    Tally within;
    float largestWithin;
    float smallestBeyond;
};

/// A linear function under Σ min(distance, threshold) on a box, over the points that can be within it.
struct Plane {
    Tally atCentre;
    /// How far it falls from the centre to the lowest corner.
    float fall;
    /// The size of the terms, which rounding errors are relative to.
    float magnitude;
};

struct Kernels {
    const char* name;
    std::size_t lanes;

    /// Writes (point − origin)·scale, clamped so that squares stay finite. Returns the sum of its magnitudes.
    float (*place)(const double* point, const double* origin, double scale, std::size_t dimension,
                   float* placed);
    /// One row of `distances` for each of kBatch points.
    void (*measurePoints)(GroupColumns group, const float* points, bool squared, float* distances);
    void (*measureBox)(GroupColumns group, const float* low, const float* high, bool squared,
                       float* distances);
    /// Turns chords of the unit sphere, each first shortened as given, into angles.
    void (*chordsToAngles)(float* distances, std::size_t paddedSize, float factor, float slack);
    Tally (*tally)(const float* distances, std::size_t paddedSize, float threshold);
    Partition (*partition)(const float* distances, std::size_t paddedSize, float threshold);
    /// Whether any distance is at most its own threshold.
    bool (*anyWithin)(const float* distances, const float* thresholds, std::size_t paddedSize);
    Plane (*planeUnder)(GroupColumns group, const float* low, const float* high, float threshold,
                        float* scratch);
};

/// Every set that this processor can run, the fastest last.
const std::vector<Kernels>& usableKernels();

}  // namespace likeness::search::detail
