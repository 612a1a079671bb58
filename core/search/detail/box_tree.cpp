#include "core/search/detail/box_tree.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/search/index.h"

namespace likeness::search::detail {
namespace {

constexpr std::size_t kCutSample = 32;
constexpr std::size_t kRowsPerPass = 512;
constexpr std::size_t kMostGathered = 1 << 19;

// Two axes at a time keep the running extremes in registers.
void widenToRows(std::span<const std::uint32_t> rows, const double* keys, std::size_t dimension, double* low,
                 double* high) {
    for (std::size_t axis = 0; axis < dimension; axis += 2) {
        const std::size_t other = std::min(axis + 1, dimension - 1);
        double lows[] = {low[axis], low[other]};
        double highs[] = {high[axis], high[other]};
        for (const std::uint32_t row : rows) {
            const double* key = keys + row * dimension;
            lows[0] = std::min(lows[0], key[axis]);
            lows[1] = std::min(lows[1], key[other]);
            highs[0] = std::max(highs[0], key[axis]);
            highs[1] = std::max(highs[1], key[other]);
        }
        low[axis] = lows[0];
        low[other] = lows[1];
        high[axis] = highs[0];
        high[other] = highs[1];
    }
}

struct AxisSample {
    double mean = 0;
    double spread = 0;
};

AxisSample sampleAxis(std::span<const std::uint32_t> rows, const double* column, std::size_t stride) {
    double values[kCutSample];
    AxisSample sample;
    for (std::size_t at = 0; at < kCutSample; ++at) {
        values[at] = column[rows[(2 * at + 1) * rows.size() / (2 * kCutSample)] * stride];
        sample.mean += values[at] / kCutSample;
    }
    for (const double value : values) sample.spread += std::abs(value - sample.mean);
    return sample;
}

}  // namespace

struct BoxTree::Source {
    const PointSet& points;
    const double* keys;
    /// Where `keys` is a gathered copy, the point that each belongs to.
    std::span<const std::uint32_t> rows;
    std::uint32_t* spare;
    const std::stop_token& stop;
};

BoxTree::BoxTree(const PointSet& points, std::span<const double> keys, std::size_t leafSize,
                 const std::stop_token& stop)
    : dimension_(keys.size() / points.size()), leafSize_(leafSize), rows_(points.size()) {
    std::iota(rows_.begin(), rows_.end(), 0);
    nodes_.reserve(7 * rows_.size() / (2 * leafSize) + 1);
    corners_.reserve(2 * dimension_ * nodes_.capacity());
    const auto spare = std::make_unique_for_overwrite<std::uint32_t[]>(rows_.size());
    addNode(0, static_cast<std::uint32_t>(rows_.size()), keys.data());
    grow(0, {points, keys.data(), {}, spare.get(), stop});
}

// Depth first, so that a subtree is finished while its points are in the cache.
void BoxTree::grow(std::uint32_t root, const Source& source) {
    for (std::vector<std::uint32_t> waiting{root}; !waiting.empty();) {
        if (source.stop.stop_requested()) throw Cancelled();
        const std::uint32_t node = waiting.back();
        waiting.pop_back();
        const Node range = nodes_[node];
        if (range.end - range.begin <= leafSize_) continue;
        if (node != 0 && source.rows.empty() && (range.end - range.begin) * dimension_ <= kMostGathered) {
            growGathered(node, source);
            continue;
        }
        const std::uint32_t middle = split(node, source);
        if (middle == range.end) continue;
        const auto child = static_cast<std::uint32_t>(nodes_.size());
        nodes_[node].firstChild = child;
        addNode(range.begin, middle, source.keys);
        addNode(middle, range.end, source.keys);
        waiting.push_back(child + 1);
        waiting.push_back(child);
    }
}

// A small subtree's keys lie scattered over all of memory. Copying them together once saves a cache miss
// for each of them at every level below.
void BoxTree::growGathered(std::uint32_t root, const Source& source) {
    const std::span<std::uint32_t> rows(&rows_[nodes_[root].begin], nodes_[root].end - nodes_[root].begin);
    const std::vector<std::uint32_t> trueRows(rows.begin(), rows.end());
    std::vector<double> keys(rows.size() * dimension_);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (at + 16 < rows.size()) __builtin_prefetch(source.keys + rows[at + 16] * dimension_);
        for (std::size_t axis = 0; axis < dimension_; ++axis)
            keys[at * dimension_ + axis] = source.keys[rows[at] * dimension_ + axis];
    }
    std::iota(rows.begin(), rows.end(), 0);
    grow(root, {source.points, keys.data(), trueRows, source.spare, source.stop});
    for (std::uint32_t& row : rows) row = trueRows[row];
}

void BoxTree::addNode(std::uint32_t begin, std::uint32_t end, const double* keys) {
    nodes_.push_back({begin, end});
    corners_.resize(corners_.size() + 2 * dimension_);
    double* low = &corners_[corners_.size() - 2 * dimension_];
    double* high = low + dimension_;
    std::copy_n(keys + rows_[begin] * dimension_, dimension_, low);
    std::copy_n(low, dimension_, high);
    for (std::size_t first = begin; first < end; first += kRowsPerPass)
        widenToRows({&rows_[first], std::min(kRowsPerPass, end - first)}, keys, dimension_, low, high);
}

// Returns where the second child starts, or the node's end where it stays a leaf.
std::uint32_t BoxTree::split(std::uint32_t node, const Source& source) {
    const double* keys = source.keys;
    std::uint32_t* spare = source.spare;
    const Node range = nodes_[node];
    const std::span<std::uint32_t> rows(&rows_[range.begin], range.end - range.begin);
    const auto width = [&](std::size_t axis) { return high(node)[axis] - low(node)[axis]; };
    std::size_t axis = 0;
    for (std::size_t other = 1; other < dimension_; ++other)
        if (width(other) > width(axis)) axis = other;
    if (width(axis) == 0) {
        const auto point = [&](std::uint32_t row) {
            return source.points[source.rows.empty() ? row : source.rows[row]];
        };
        const auto isFirst = [&](std::uint32_t row) {
            return std::ranges::equal(point(row), point(rows[0]));
        };
        return std::ranges::all_of(rows, isFirst) ? range.end : std::midpoint(range.begin, range.end);
    }

    // In many dimensions the widest axis is mostly the one with the farthest outlier, so a sample decides.
    AxisSample chosen = sampleAxis(rows, keys + axis, dimension_);
    for (std::size_t other = 0; other < dimension_ && dimension_ > 4; ++other) {
        const AxisSample sample = sampleAxis(rows, keys + other, dimension_);
        if (sample.spread <= chosen.spread || width(other) == 0) continue;
        chosen = sample;
        axis = other;
    }
    // The mean balances the halves better than the middle, and cuts off outliers, unlike the median.
    double cut = chosen.mean;
    if (cut < low(node)[axis] || cut >= high(node)[axis])
        cut = std::nextafter(high(node)[axis], low(node)[axis]);

    // Stable, so that rows stay ascending and memory is read in one direction; and without a branch.
    std::size_t below = 0;
    std::size_t above = 0;
    for (const std::uint32_t row : rows) {
        const bool isBelow = keys[row * dimension_ + axis] <= cut;
        rows[below] = spare[above] = row;
        below += isBelow;
        above += !isBelow;
    }
    std::copy_n(spare, above, &rows[below]);
    return range.begin + static_cast<std::uint32_t>(below);
}

std::uint32_t BoxTree::leafAt(std::size_t place) const {
    std::uint32_t node = 0;
    while (const std::uint32_t child = nodes_[node].firstChild)
        node = place < nodes_[child].end ? child : child + 1;
    return node;
}

std::size_t BoxTree::bytes() const {
    return rows_.capacity() * sizeof(std::uint32_t) + nodes_.capacity() * sizeof(Node) +
           corners_.capacity() * sizeof(double);
}

}  // namespace likeness::search::detail
