#pragma once

#include <array>

#include "core/search/point_set.h"

namespace likeness::search {

enum class Metric {
    Euclidean,
    /// Points are (longitude, latitude) in degrees, and distances are great-circle kilometres on a sphere.
    Globe,
};

inline constexpr double kEarthRadiusKm = 6371.0088;

/// Right to rounding at any scale: squares neither overflow nor vanish.
double distance(Point a, Point b, Metric metric = Metric::Euclidean);

/// Throws std::invalid_argument where `points` is empty or, on the globe, holds anything but a longitude
/// within ±360 and a latitude within ±90. `name` is what the message calls the set: "the data".
void requirePoints(const PointSet& points, Metric metric, const char* name);

std::array<double, 3> unitVector(Point longitudeLatitude);
/// The place above a point in space.
std::array<double, 2> longitudeLatitude(Point vector);

}  // namespace likeness::search
