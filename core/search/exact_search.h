#pragma once

#include <chrono>
#include <optional>

#include "core/search/aggregate.h"
#include "core/search/index.h"

namespace likeness::search {

struct ExactOptions {
    /// How many answers; fewer come back only where the data has fewer points.
    std::size_t top = 1;
    /// Each of these three ends the search early, though never before it holds `top` answers.
    std::stop_token stop = {};
    std::optional<std::size_t> leafBudget = {};
    std::optional<std::chrono::duration<double, std::milli>> timeBudget = {};
    /// How many boxes to record in ExactResult::boxes, from the first on.
    std::size_t tracedBoxes = 0;
    /// A row to evaluate first, such as the last answer while a point is dragged. A search that ends early is
    /// then no worse than that row. A row past the end is ignored.
    std::optional<std::size_t> start = {};
    /// A point is passed over where it lies nearer than this to a better answer, so fewer than `top` may come
    /// back. Each rank is then a search of its own, and one that ends early proves no ratio.
    double apart = 0;
    /// For a search that finishes as brute force does. 0 is one for each core.
    unsigned threads = 1;
};

struct TracedBox {
    enum class Fate {
        Split,    ///< visited, and its two halves considered
        Scanned,  ///< visited, and its points evaluated
        Pruned,   ///< proven to hold nothing better
        Open,     ///< still waiting when the search ended early
    };
    /// Opposite corners. Up to kMostPlainDimensions they are in the data's own coordinates (on the globe, the
    /// range of longitude and latitude). Above that they are along principalAxes(points, n), for some n ≥ 2.
    std::vector<double> low;
    std::vector<double> high;
    /// No point in the box has a smaller aggregate distance.
    double bound = 0;
    Fate fate = Fate::Open;
};

inline constexpr std::size_t kMostPlainDimensions = 16;

struct ExactResult {
    /// The best first; of equal values, the earlier row.
    std::vector<Answer> answers;
    /// Whether the answers are proven to be the best.
    bool complete = true;
    /// No point has a smaller aggregate distance than this.
    double lowerBound = 0;
    /// Each answer's value is at most this many times that of the true answer of its rank: 1 where complete,
    /// and infinite while the lower bound is 0.
    double provenRatio = 1;
    std::size_t boxesBounded = 0;
    std::size_t leavesScanned = 0;
    std::size_t pointsScanned = 0;
    std::vector<TracedBox> boxes;
};

/// The points with the least aggregate distance, by best-first branch and bound over the index's boxes.
/// Where those rule out too little to pay, it finishes as brute force does.
/// Throws std::invalid_argument (see requireQuery).
ExactResult exactSearch(const Index& index, const Query& query, const ExactOptions& options = {});

}  // namespace likeness::search
