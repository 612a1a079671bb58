#include "core/search/detail/key_space.h"

#include "core/search/exact_search.h"

namespace likeness::search::detail {
namespace {

constexpr std::size_t kProjectedAxes = 15;

}  // namespace

KeySpace::KeySpace(const PointSet& points, Metric metric)
    : globe_(metric == Metric::Globe), dimension_(globe_ ? 3 : points.dimension()) {
    if (dimension_ <= kMostPlainDimensions) return;
    axes_ = principalAxes(points, kProjectedAxes);
    dimension_ = kProjectedAxes + 1;
}

std::vector<double> KeySpace::keyOf(Point point) const {
    if (isPlain()) return {point.begin(), point.end()};
    if (globe_) {
        const auto vector = unitVector(point);
        return {vector.begin(), vector.end()};
    }
    std::vector<double> key = axes_->project(point);
    const double length = distance(point, axes_->mean);
    double leftOut = 1;
    if (length > 0)
        for (const double coordinate : key) leftOut -= (coordinate / length) * (coordinate / length);
    key.push_back(length * std::sqrt(std::max(leftOut, 0.0)));
    return key;
}

std::vector<double> KeySpace::keysOf(const PointSet& points, const std::stop_token& stop) const {
    if (isPlain()) return points.coordinates();
    std::vector<double> keys;
    keys.reserve(points.size() * dimension_);
    for (std::size_t row = 0, rows = points.size(); row < rows; ++row) {
        if (stop.stop_requested()) throw Cancelled();
        for (const double coordinate : keyOf(points[row])) keys.push_back(coordinate);
    }
    return keys;
}

std::vector<double> unitVectors(const PointSet& places) {
    return KeySpace(places, Metric::Globe).keysOf(places);
}

}  // namespace likeness::search::detail
