#pragma once

#include "core/search/metric.h"

namespace likeness::search {

struct Ball {
    std::vector<double> centre;
    /// The distance from the centre to the farthest point.
    double radius = 0;
    /// The rows that hold the ball in place, ascending: at most dimension + 1 points of its boundary.
    std::vector<std::size_t> support;
};

/// The smallest ball around `points`, in any dimension, by a dual active-set method: the farthest point joins
/// the support, and whatever that drives to a weight of zero leaves it. Throws std::invalid_argument where
/// there are none. On the globe it is the smallest cap, with the radius in kilometres, provided that the
/// points fit in a hemisphere; otherwise it is a cap that encloses them.
Ball enclosingBall(const PointSet& points, Metric metric = Metric::Euclidean);

}  // namespace likeness::search
