#pragma once

#include <mutex>

#include "core/search/detail/box_tree.h"
#include "core/search/detail/key_space.h"
#include "core/search/detail/neighbour_tree.h"

namespace likeness::search::detail {

struct IndexParts {
    IndexParts(std::shared_ptr<const PointSet> data, Metric dataMetric, const std::stop_token& stop);

    /// Built on first use: over the points, or on the globe over `keys`. Throws Cancelled.
    const NeighbourTree& neighbours(const std::stop_token& stop) const;
    std::size_t bytes() const;

    std::shared_ptr<const PointSet> points;
    Metric metric;
    KeySpace space;
    /// In the order of the tree's rows. Empty where a point is its own key.
    std::vector<double> keys;
    BoxTree tree;
    /// On the globe, each node's west, south, east and north.
    std::vector<std::array<double, 4>> regions;

private:
    mutable std::timed_mutex neighboursMutex_;
    mutable std::unique_ptr<const NeighbourTree> neighbours_;
};

}  // namespace likeness::search::detail
