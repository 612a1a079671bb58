#pragma once

#include "core/search/aggregate.h"
#include "core/search/index.h"

namespace likeness::search {

struct BruteForceOptions {
    std::size_t top = 1;
    /// 0 is one for each core.
    unsigned threads = 0;
    std::stop_token stop = {};
    /// As in ExactOptions.
    double apart = 0;
};

/// The `top` points with the least aggregate distance, the best first and of equal values the earlier row. It
/// measures every point against the whole group and needs no index.
/// Throws std::invalid_argument (see requirePoints and requireQuery) and Cancelled.
std::vector<Answer> bruteForce(const PointSet& points, const Query& query, Metric metric = Metric::Euclidean,
                               const BruteForceOptions& options = {});

/// For each target the row of the nearest point, or the earliest of the nearest, from one pass over the
/// points. Throws as bruteForce() does.
std::vector<std::size_t> nearestRows(const PointSet& points, const PointSet& targets,
                                     Metric metric = Metric::Euclidean, unsigned threads = 0,
                                     const std::stop_token& stop = {});

/// Every point's aggregate distance, in single precision: for a heat map, not for ranking. It is fastest
/// where consecutive points lie close together. On the globe any longitude and latitude is taken.
/// Throws std::invalid_argument (see requireQuery) and Cancelled.
std::vector<double> aggregateDistances(const PointSet& points, const Query& query,
                                       Metric metric = Metric::Euclidean, const std::stop_token& stop = {});

}  // namespace likeness::search
