#pragma once

#include "core/search/metric.h"

namespace likeness::search {

struct Median {
    std::vector<double> point;
    /// The sum of the distances from `point`.
    double sum = 0;
    /// The way there: the centroid first and `point` last.
    PointSet iterates;
};

/// The point with the least sum of distances to `points`, by Weiszfeld's iteration in Vardi and Zhang's form,
/// with a Newton step where that does better. A median that is one of the points is returned exactly.
/// `weights` multiply the distances, and are as in a Query. Throws std::invalid_argument (see requireQuery).
/// On the globe it is the place above the median of the points in space.
Median geometricMedian(const PointSet& points, Metric metric = Metric::Euclidean,
                       std::span<const double> weights = {});

}  // namespace likeness::search
