#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "core/search/point_set.h"

namespace likeness::search::detail {

/// nanoflann's k-d tree, over points stored row by row that outlive it.
class NeighbourTree {
public:
    /// Throws Cancelled.
    NeighbourTree(std::span<const double> coordinates, std::size_t dimension, const std::stop_token& stop);
    ~NeighbourTree();

    /// A row at most `beta` times as far as the nearest. None where squared distances, which is what
    /// nanoflann compares, overflow or vanish.
    std::optional<std::size_t> nearest(Point target, double beta) const;
    std::size_t bytes() const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace likeness::search::detail
