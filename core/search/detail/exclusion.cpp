#include "core/search/detail/exclusion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace likeness::search::detail {

void Exclusion::add(Point answer) {
    centres_.append(answer);
    metric_ == Metric::Globe ? keys_.append(unitVector(answer)) : keys_.append(answer);
}

bool Exclusion::covers(Point point) const {
    for (std::size_t at = 0; at < centres_.size(); ++at)
        if (distance(point, centres_[at], metric_) < radius_) return true;
    return false;
}

bool Exclusion::coversBox(Point low, Point high) const {
    if (keys_.empty()) return false;
    constexpr double kRounding = 1e-12;
    const double reach =
        metric_ == Metric::Globe
            ? 2 * std::sin(std::min(radius_ / kEarthRadiusKm, std::numbers::pi) / 2) - kRounding
            : radius_ * (1 - kRounding);
    std::vector<double> farthest(low.size());
    for (std::size_t at = 0; at < keys_.size(); ++at) {
        const Point key = keys_[at];
        for (std::size_t axis = 0; axis < key.size(); ++axis)
            farthest[axis] = key[axis] - low[axis] > high[axis] - key[axis] ? low[axis] : high[axis];
        if (distance(key, farthest) < reach) return true;
    }
    return false;
}

}  // namespace likeness::search::detail
