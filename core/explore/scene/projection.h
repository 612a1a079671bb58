#pragma once

#include <QPointF>
#include <QRectF>

#include <cmath>
#include <optional>

#include "core/search/metric.h"
#include "core/search/principal_axes.h"

namespace likeness::explore {

/// Lays points of any dimension on the drawing's plane: as they are in one or two dimensions, as a map on
/// the globe, and along their first two principal axes otherwise.
class Projection {
public:
    /// A map is cut at the date line, or at Greenwich where that keeps `group`, or else `points`, together.
    Projection(const search::PointSet& points, search::Metric metric, const search::PointSet& group = {});

    QPointF place(search::Point point) const;
    /// Whether place() returns each of the points that it was made for unchanged.
    bool isIdentity() const { return identity_; }

    /// Moves a point parallel to the plane, and keeps it valid.
    void shift(std::span<double> point, QPointF by) const;
    /// The point at `where` that is nearest to `like`, or else to the data's mean.
    std::vector<double> lift(QPointF where, search::Point like = {}) const;

    /// The rectangle that holds the shadow of one of the exact search's boxes.
    QRectF shadow(search::Point low, search::Point high) const;

    /// On the globe, the map reaches 180° to either side of this.
    double middleLongitude() const { return middleLongitude_; }
    /// The share of the variance that the plane shows, where it lies along principal axes.
    std::optional<double> varianceShown() const;

private:
    std::size_t dimension_;
    search::Metric metric_;
    std::optional<search::PrincipalAxes> axes_;
    bool identity_;
    double middleLongitude_ = 0;
};

/// The smallest rectangle around some places. QRectF would lose a single point.
struct Extent {
    double left = HUGE_VAL, right = -HUGE_VAL, bottom = HUGE_VAL, top = -HUGE_VAL;

    bool empty() const { return left > right; }
    void include(QPointF place) {
        left = std::min(left, place.x());
        right = std::max(right, place.x());
        bottom = std::min(bottom, place.y());
        top = std::max(top, place.y());
    }
};

}  // namespace likeness::explore
