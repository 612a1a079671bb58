#include "core/explore/scene/projection.h"

#include <algorithm>

#include "core/search/exact_search.h"

namespace likeness::explore {
namespace {

double longitudeNear(double longitude, double middle) {
    return std::abs(longitude - middle) <= 180 ? longitude : middle + std::remainder(longitude - middle, 360);
}

/// The longitude, 0 or 180, around which the points lie much closer together than around the other.
std::optional<double> suitedMiddle(const search::PointSet& points) {
    constexpr double kMuchCloser = 0.75;
    if (points.empty()) return std::nullopt;
    Extent atlantic, pacific;
    for (std::size_t row = 0, rows = points.size(); row < rows; ++row) {
        atlantic.include({longitudeNear(points[row][0], 0), 0});
        pacific.include({longitudeNear(points[row][0], 180), 0});
    }
    if (pacific.right - pacific.left < kMuchCloser * (atlantic.right - atlantic.left)) return 180;
    if (atlantic.right - atlantic.left < kMuchCloser * (pacific.right - pacific.left)) return 0;
    return std::nullopt;
}

}  // namespace

Projection::Projection(const search::PointSet& points, search::Metric metric, const search::PointSet& group)
    : dimension_(points.dimension()), metric_(metric), identity_(dimension_ == 2) {
    if (points.empty()) return;
    if (dimension_ > 2) axes_ = search::principalAxes(points, 2);
    if (metric != search::Metric::Globe) return;
    const std::optional<double> forGroup = suitedMiddle(group);
    middleLongitude_ = forGroup ? *forGroup : suitedMiddle(points).value_or(0);
    for (std::size_t row = 0, rows = points.size(); row < rows && identity_; ++row)
        identity_ = std::abs(points[row][0] - middleLongitude_) <= 180;
}

QPointF Projection::place(search::Point point) const {
    if (axes_) {
        const std::vector<double> along = axes_->project(point);
        return {along[0], along[1]};
    }
    if (metric_ == search::Metric::Globe) return {longitudeNear(point[0], middleLongitude_), point[1]};
    return {point[0], point.size() > 1 ? point[1] : 0};
}

void Projection::shift(std::span<double> point, QPointF by) const {
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        const double step = axes_       ? axes_->axes[0][axis] * by.x() + axes_->axes[1][axis] * by.y()
                            : axis == 0 ? by.x()
                            : axis == 1 ? by.y()
                                        : 0;
        point[axis] = std::clamp(point[axis] + step, -search::kLargestCoordinate, search::kLargestCoordinate);
    }
    if (metric_ != search::Metric::Globe) return;
    point[0] = longitudeNear(point[0], 0);
    point[1] = std::clamp(point[1], -90.0, 90.0);
}

std::vector<double> Projection::lift(QPointF where, search::Point like) const {
    std::vector<double> point(dimension_);
    if (axes_) point = like.empty() ? axes_->mean : std::vector(like.begin(), like.end());
    shift(point, where - place(point));
    return point;
}

QRectF Projection::shadow(search::Point low, search::Point high) const {
    if (dimension_ > search::kMostPlainDimensions)
        return {QPointF(low[0], low[1]), QPointF(high[0], high[1])};
    QPointF least = place(low);
    if (!axes_) return {least, QSizeF(high[0] - low[0], dimension_ > 1 ? high[1] - low[1] : 0)};
    QPointF most = least;
    for (std::size_t axis = 0; axis < dimension_; ++axis) {
        const QPointF edge = QPointF(axes_->axes[0][axis], axes_->axes[1][axis]) * (high[axis] - low[axis]);
        (edge.x() < 0 ? least : most).rx() += edge.x();
        (edge.y() < 0 ? least : most).ry() += edge.y();
    }
    return {least, most};
}

std::optional<double> Projection::varianceShown() const {
    if (!axes_) return std::nullopt;
    return axes_->shares[0] + axes_->shares[1];
}

}  // namespace likeness::explore
