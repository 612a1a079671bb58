#pragma once

#include "core/search/detail/ranking.h"
#include "core/search/detail/screen.h"

namespace likeness::search::detail {

/// Up to kBatch points as a Screen takes them: in place, or on the globe as unit vectors.
class Batch {
public:
    Batch(const PointSet& points, std::span<const std::size_t> rows, Metric metric);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    std::span<const double* const> points() const { return {points_.data(), size_}; }

private:
    std::size_t size_;
    std::array<const double*, kBatch> points_;
    std::array<std::array<double, 3>, kBatch> vectors_;
};

/// A screen for the points of a Batch, focused on the first of `points`.
Screen screenFor(const PointSet& points, const Query& query, Metric metric);

/// Screens rows in single precision, and ranks the few that pass in double precision.
class Scanner {
public:
    Scanner(const PointSet& points, const Query& query, Metric metric, std::size_t top,
            const Exclusion& exclusion);

    /// No row may come twice.
    void scan(std::span<const std::size_t> rows);

    Ranking& ranking() { return ranking_; }
    Screen& screen() { return screen_; }

private:
    const PointSet* points_;
    Metric metric_;
    Ranking ranking_;
    Screen screen_;
    std::vector<std::pair<double, std::size_t>> passed_;
};

}  // namespace likeness::search::detail
