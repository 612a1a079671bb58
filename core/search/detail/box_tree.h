#pragma once

#include <cstdint>
#include <stop_token>

#include "core/search/point_set.h"

namespace likeness::search::detail {

/// A k-d tree whose nodes keep the tight box around their points. The points stay where they are.
class BoxTree {
public:
    struct Node {
        /// Its part of rows().
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// The second child follows the first. A leaf has 0.
        std::uint32_t firstChild = 0;
    };

    /// Arranges `points` by `keys`, which holds as many numbers for each: their coordinates, or a mapping of
    /// them. A leaf holds at most `leafSize` points, unless they are all the same point. Throws Cancelled.
    BoxTree(const PointSet& points, std::span<const double> keys, std::size_t leafSize,
            const std::stop_token& stop);

    std::size_t dimension() const { return dimension_; }
    std::size_t leafSize() const { return leafSize_; }
    /// The root is first, and children come after their parent.
    const std::vector<Node>& nodes() const { return nodes_; }
    /// Ascending within each leaf.
    const std::vector<std::uint32_t>& rows() const { return rows_; }
    Point low(std::size_t node) const { return {&corners_[2 * node * dimension_], dimension_}; }
    Point high(std::size_t node) const { return {&corners_[(2 * node + 1) * dimension_], dimension_}; }
    /// The leaf that holds a place in rows().
    std::uint32_t leafAt(std::size_t place) const;
    std::size_t bytes() const;

private:
    struct Source;

    void grow(std::uint32_t root, const Source& source);
    void growGathered(std::uint32_t root, const Source& source);
    void addNode(std::uint32_t begin, std::uint32_t end, const double* keys);
    std::uint32_t split(std::uint32_t node, const Source& source);

    std::size_t dimension_;
    std::size_t leafSize_;
    std::vector<std::uint32_t> rows_;
    std::vector<Node> nodes_;
    std::vector<double> corners_;
};

}  // namespace likeness::search::detail
