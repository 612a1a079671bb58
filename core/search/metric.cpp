#include "core/search/metric.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <string>

namespace likeness::search {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

double rescaledDistance(Point a, Point b) {
    double largest = 0;
    for (std::size_t axis = 0; axis < a.size(); ++axis)
        largest = std::max(largest, std::abs(a[axis] - b[axis]));
    if (largest == 0) return 0;
    double squares = 0;
    for (std::size_t axis = 0; axis < a.size(); ++axis) {
        const double share = (a[axis] - b[axis]) / largest;
        squares += share * share;
    }
    return largest * std::sqrt(squares);
}

double straightDistance(Point a, Point b) {
    double even = 0;
    double odd = 0;
    std::size_t axis = 0;
    for (; axis + 1 < a.size(); axis += 2) {
        even += (a[axis] - b[axis]) * (a[axis] - b[axis]);
        odd += (a[axis + 1] - b[axis + 1]) * (a[axis + 1] - b[axis + 1]);
    }
    if (axis < a.size()) even += (a[axis] - b[axis]) * (a[axis] - b[axis]);
    const double squares = even + odd;
    return squares > 1e-280 && squares < 1e300 ? std::sqrt(squares) : rescaledDistance(a, b);
}

// The haversine of the angle and that of its supplement are both sums of squares, so the result is as
// accurate between antipodes as between neighbours.
double greatCircleDistance(Point a, Point b) {
    const auto squared = [](double value) { return value * value; };
    const double halfLongitude = std::remainder(a[0] - b[0], 360) * kRadiansPerDegree / 2;
    const double cosines = std::sin((90 - std::abs(a[1])) * kRadiansPerDegree) *
                           std::sin((90 - std::abs(b[1])) * kRadiansPerDegree);
    const double toPoint =
        squared(std::sin((a[1] - b[1]) * kRadiansPerDegree / 2)) + cosines * squared(std::sin(halfLongitude));
    const double toAntipode =
        squared(std::sin((a[1] + b[1]) * kRadiansPerDegree / 2)) + cosines * squared(std::cos(halfLongitude));
    return 2 * kEarthRadiusKm * std::atan2(std::sqrt(toPoint), std::sqrt(toAntipode));
}

}  // namespace

double distance(Point a, Point b, Metric metric) {
    return metric == Metric::Globe ? greatCircleDistance(a, b) : straightDistance(a, b);
}

void requirePoints(const PointSet& points, Metric metric, const char* name) {
    if (points.empty()) throw std::invalid_argument(std::string("There are no points in ") + name + ".");
    if (metric != Metric::Globe) return;
    if (points.dimension() != 2)
        throw std::invalid_argument(std::string("The globe takes longitude and latitude, but ") + name +
                                    " has " + std::to_string(points.dimension()) + " coordinates.");
    for (std::size_t row = 0, rows = points.size(); row < rows; ++row) {
        const bool longitudeFits = std::abs(points[row][0]) <= 360;
        if (longitudeFits && std::abs(points[row][1]) <= 90) continue;
        throw std::invalid_argument("Point " + std::to_string(row + 1) + " of " + name +
                                    (longitudeFits ? " has a latitude beyond ±90°. Longitude comes first."
                                                   : " has a longitude beyond ±360°."));
    }
}

std::array<double, 3> unitVector(Point longitudeLatitude) {
    const double longitude = longitudeLatitude[0] * kRadiansPerDegree;
    const double latitude = longitudeLatitude[1] * kRadiansPerDegree;
    return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
            std::sin(latitude)};
}

std::array<double, 2> longitudeLatitude(Point vector) {
    return {std::atan2(vector[1], vector[0]) / kRadiansPerDegree,
            std::atan2(vector[2], std::hypot(vector[0], vector[1])) / kRadiansPerDegree};
}

}  // namespace likeness::search
