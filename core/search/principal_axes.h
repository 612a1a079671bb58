#pragma once

#include "core/search/point_set.h"

namespace likeness::search {

struct PrincipalAxes {
    std::vector<double> mean;
    /// Orthonormal directions, the one of greatest variance first.
    PointSet axes;
    /// Each axis's share of the whole variance.
    std::vector<double> shares;

    /// The point's coordinates along the axes, measured from the mean.
    std::vector<double> project(Point point) const;
    PointSet project(const PointSet& points) const;
};

/// The first `count` principal axes (at most the dimension), estimated from a few thousand evenly spaced
/// rows. Throws std::invalid_argument where there are no points.
PrincipalAxes principalAxes(const PointSet& points, std::size_t count);

}  // namespace likeness::search
