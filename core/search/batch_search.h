#pragma once

#include "core/search/approximation.h"
#include "core/search/exact_search.h"

/// An index of millions of points takes far longer to build than a few queries take without one. Where the
/// queries are known beforehand, these classes first drop the points that none of them needs, in one pass,
/// and index the rest only if that pays. They throw what Index and the searches throw.
namespace likeness::search {

/// Some of the data's points.
struct Shortlist {
    std::shared_ptr<const PointSet> points;
    /// The data's row for each of them; empty where they are all of it.
    std::vector<std::size_t> rows = {};

    std::size_t dataRow(std::size_t row) const { return rows.empty() ? row : rows[row]; }
    /// `kept` counts this list's own rows, and ascends.
    void keepOnly(std::vector<std::size_t> kept);
};

class ExactBatch {
public:
    /// The options' start is ignored.
    ExactBatch(std::shared_ptr<const PointSet> points, Metric metric, std::span<const Query> queries,
               ExactOptions options = {});

    /// For one of those queries. A complete search has the answers of exactSearch() on all the points.
    ExactResult answer(const Query& query) const;

    const Shortlist& shortlist() const { return shortlist_; }

private:
    Shortlist shortlist_;
    Metric metric_;
    ExactOptions options_;
    std::optional<Index> index_;
};

class ApproximateBatch {
public:
    /// With `threads` 0, there is one for each core.
    ApproximateBatch(std::shared_ptr<const PointSet> points, Metric metric, std::span<const Query> queries,
                     ApproximationOptions options = {}, unsigned threads = 0);

    /// For one of those queries, with the bounds of approximate() on all the points.
    ApproximationResult answer(const Query& query) const;

    const Shortlist& shortlist() const { return shortlist_; }

private:
    Shortlist shortlist_;
    ApproximationOptions options_;
    std::optional<Index> index_;
};

}  // namespace likeness::search
