#pragma once

#include <cmath>
#include <optional>
#include <stop_token>

#include "core/search/metric.h"
#include "core/search/principal_axes.h"

namespace likeness::search::detail {

/// The space in which the tree is built. A point's key is
/// - in few dimensions, the point;
/// - on the globe, its unit vector;
/// - in many dimensions, its first principal coordinates and then the length of what they leave out. No two
///   such keys are farther apart than their points, so a bound on keys holds for the points.
class KeySpace {
public:
    KeySpace(const PointSet& points, Metric metric);

    bool isPlain() const { return !globe_ && !isProjected(); }
    bool isProjected() const { return axes_.has_value(); }
    std::size_t dimension() const { return dimension_; }
    /// The error of a key, as a share of its length.
    double error() const {
        return isProjected() ? 1e-7 * std::sqrt(static_cast<double>(axes_->mean.size())) : 0;
    }

    std::vector<double> keyOf(Point point) const;
    /// Row by row. Throws Cancelled.
    std::vector<double> keysOf(const PointSet& points, const std::stop_token& stop = {}) const;

private:
    bool globe_;
    std::size_t dimension_;
    std::optional<PrincipalAxes> axes_;
};

std::vector<double> unitVectors(const PointSet& places);

}  // namespace likeness::search::detail
