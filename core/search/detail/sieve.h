#pragma once

#include "core/search/aggregate.h"

namespace likeness::search::detail {

/// A grid over the two axes along which the data spreads most. The cells that may hold an answer are opened,
/// and one pass then keeps the points in those. No two points are nearer in all their coordinates than in
/// two of them, so this holds in any dimension, though it keeps more points the more there are.
class Sieve {
public:
    /// The grid is laid over `sample`, which stands for the data.
    Sieve(const PointSet& sample, Metric metric);

    /// Opens the cells in which a point may have a value of at most `limit`. After bounding `budget` squares
    /// of cells, it opens all those that are left.
    void open(const Query& query, double limit, std::size_t budget);

    /// The share of the sample that passes.
    double openShare() const { return static_cast<double>(passing_) / static_cast<double>(sampleSize_); }

    /// Ascending. Nothing is known of what lies beyond the grid, so that passes too.
    std::vector<std::size_t> rowsPassing(const PointSet& points) const;

private:
    static constexpr int kSide = 512, kBeyond = kSide * kSide;

    struct Axis {
        std::size_t index = 0;
        double low = 0, cell = 0, cellsInUnit = 0;
    };
    struct Square {
        int x, y, side;
    };

    int cellOf(const double* point) const;
    /// Around the square, in the grid's two coordinates or on the globe in those of unit vectors.
    void boxOf(Square square, std::span<double> low, std::span<double> high) const;
    void openCells(Square square);

    Metric metric_;
    std::array<Axis, 2> axes_;
    std::vector<char> isOpen_;
    std::vector<std::uint32_t> sampleIn_;
    std::size_t sampleSize_, passing_ = 0;
};

}  // namespace likeness::search::detail
