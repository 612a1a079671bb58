#pragma once

#include <optional>
#include <utility>

#include "core/search/detail/exclusion.h"
#include "core/search/detail/weighted_group.h"

namespace likeness::search::detail {

/// The best few points so far, by their true aggregate distance in double precision.
class Ranking {
public:
    /// Throws std::invalid_argument where `top` is 0.
    Ranking(const PointSet& points, const Query& query, Metric metric, std::size_t top,
            const Exclusion& exclusion);

    bool isFull() const { return best_.size() == top_; }
    /// A point with a greater value cannot enter.
    double limit() const;

    /// Evaluates a row, which must not have been offered before, and returns whether it entered.
    bool offer(std::size_t row);
    /// The farthest distance that counts for the row last offered.
    double lastReach() const;

    /// A lower bound for a box of Euclidean space: slower than a Screen's, but in double precision.
    double boundBox(Point low, Point high);

    /// The two may have rows in common.
    void merge(const Ranking& other);
    std::vector<Answer> answers() const;

private:
    using Entry = std::pair<double, std::size_t>;
    bool enter(const Entry& entry);
    double aggregate();

    const PointSet* points_;
    const Query* query_;
    const Exclusion* exclusion_;
    Metric metric_;
    std::size_t top_;
    std::size_t k_;
    /// A heap of (value, row) with the worst on top.
    std::vector<Entry> best_;
    std::vector<double> distances_;
    std::optional<WeightedGroup> weighted_;
    double weightedReach_ = 0;
};

}  // namespace likeness::search::detail
