#pragma once

#include "app/search_output.h"
#include "core/search/batch_search.h"

namespace likeness::app {

/// Searches among the data's points that pass --where, by the chosen method, in straight lines or on roads.
class Candidates {
public:
    /// `network` may be null. Throws UsageError for a method that has no bound on it. Only the `queries` may
    /// be asked, since no more is indexed than they repay.
    Candidates(const SearchOptions& options, const std::shared_ptr<const explore::DataFile>& data,
               std::shared_ptr<const roads::Network> network, const std::vector<Asked>& queries);

    /// With the values of the `pinned` rows.
    Found answer(const Asked& asked, const std::vector<std::size_t>& pinned) const;

    /// Null without --where.
    const std::shared_ptr<const explore::Filter>& filter() const { return filter_; }

private:
    Found inStraightLines(const search::Query& query, const std::vector<std::size_t>& pinned) const;
    Found onRoads(const Asked& asked, const std::vector<std::size_t>& pinned) const;

    const SearchOptions& options_;
    std::shared_ptr<const explore::DataFile> data_;
    std::shared_ptr<const explore::Filter> filter_;
    std::shared_ptr<const search::PointSet> points_;
    /// The file's row for each of `points_`; empty where they are the same.
    std::vector<std::size_t> rows_;
    std::optional<search::ExactBatch> exact_;
    std::optional<search::ApproximateBatch> approximate_;
    std::optional<roads::RoadIndex> roads_;
};

}  // namespace likeness::app
