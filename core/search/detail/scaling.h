#pragma once

#include <algorithm>
#include <cmath>

#include "core/search/point_set.h"

namespace likeness::search::detail {

/// The power of two that brings `length` near 1. Multiplying by it rounds nothing.
inline double scaleFor(double length) {
    return length > 0 ? std::ldexp(1.0, -std::clamp(std::ilogb(length), -1000, 1000)) : 1;
}

/// How far the points, stored row by row, reach from `origin` along any one axis.
inline double reachFrom(Point origin, std::span<const double> coordinates) {
    double reach = 0;
    for (std::size_t axis = 0; axis < origin.size(); ++axis)
        for (std::size_t at = axis; at < coordinates.size(); at += origin.size())
            reach = std::max(reach, std::abs(coordinates[at] - origin[axis]));
    return reach;
}

}  // namespace likeness::search::detail
