#include "core/explore/files/placement.h"

#include <algorithm>
#include <cmath>

namespace likeness::explore {
namespace {

struct Bounds {
    double left = HUGE_VAL, right = -HUGE_VAL, bottom = HUGE_VAL, top = -HUGE_VAL;

    Bounds swapped() const { return {bottom, top, left, right}; }
    double diagonal() const { return std::hypot(right - left, top - bottom); }
    bool withinDegrees() const { return std::max(-left, right) <= 360 && std::max(-bottom, top) <= 90; }
    double gapTo(const Bounds& other) const {
        return std::hypot(std::max({0.0, left - other.right, other.left - right}),
                          std::max({0.0, bottom - other.top, other.bottom - top}));
    }
};

Bounds boundsOf(const search::PointSet& points, std::size_t mostRows = SIZE_MAX) {
    Bounds bounds;
    for (std::size_t row = 0, rows = std::min(points.size(), mostRows); row < rows; ++row) {
        const search::Point point = points[row];
        bounds = {std::min(bounds.left, point[0]), std::max(bounds.right, point[0]),
                  std::min(bounds.bottom, point[1]), std::max(bounds.top, point[1])};
    }
    return bounds;
}

}  // namespace

Placement judgePlacement(const search::PointSet& data, const search::PointSet& query) {
    if (data.empty() || query.empty() || data.dimension() != 2 || query.dimension() != 2)
        return Placement::Plausible;
    const Bounds group = boundsOf(query);
    // What lies near the first few points lies near all, which saves a pass over millions.
    if (const Bounds first = boundsOf(data, 1000); first.gapTo(group) <= first.diagonal())
        return Placement::Plausible;
    const Bounds places = boundsOf(data);
    const double gap = places.gapTo(group);
    if (gap <= places.diagonal()) return Placement::Plausible;
    if (places.gapTo(group.swapped()) < gap / 20) return Placement::Swapped;
    return places.withinDegrees() == group.withinDegrees() ? Placement::Plausible : Placement::OtherUnits;
}

bool fitsDegrees(const search::PointSet& points) {
    return points.dimension() == 2 && boundsOf(points).withinDegrees();
}

}  // namespace likeness::explore
