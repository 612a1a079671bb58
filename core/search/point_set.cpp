#include "core/search/point_set.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

namespace likeness::search {
namespace {

void requireUsable(Point point, std::size_t dimension, std::size_t row) {
    const auto refuse = [row](const std::string& cause) {
        throw std::invalid_argument("Point " + std::to_string(row + 1) + " has " + cause + ".");
    };
    if (point.empty()) refuse("no coordinates");
    if (point.size() != dimension)
        refuse(std::to_string(point.size()) + " coordinates, but the others have " +
               std::to_string(dimension));
    for (const double coordinate : point) {
        if (std::abs(coordinate) <= kLargestCoordinate) continue;
        refuse(std::isnan(coordinate) ? "a coordinate that is not a number (NaN)"
                                      : "a coordinate beyond ±1e290");
    }
}

}  // namespace

PointSet::PointSet(std::size_t dimension, std::vector<double> coordinates)
    : dimension_(dimension), coordinates_(std::move(coordinates)) {
    const std::size_t rows = size();
    if (rows * dimension_ != coordinates_.size())
        throw std::invalid_argument(std::to_string(coordinates_.size()) + " numbers do not make points of " +
                                    std::to_string(dimension_) + " coordinates.");
    const auto bad = std::ranges::find_if_not(
        coordinates_, [](double value) { return std::abs(value) <= kLargestCoordinate; });
    if (bad == coordinates_.end()) return;
    const std::size_t row = (bad - coordinates_.begin()) / dimension_;
    requireUsable((*this)[row], dimension_, row);
}

PointSet::PointSet(std::initializer_list<std::initializer_list<double>> points) {
    for (const auto& point : points) append(point);
}

void PointSet::append(Point point) {
    requireUsable(point, dimension_ == 0 ? point.size() : dimension_, size());
    dimension_ = point.size();
    // `point` may be one of this set's own, so the old storage has to outlive the copy.
    std::vector<double> old;
    if (coordinates_.size() + dimension_ > coordinates_.capacity()) {
        old.swap(coordinates_);
        coordinates_.reserve(2 * old.size() + dimension_);
        coordinates_.assign(old.begin(), old.end());
    }
    for (const double coordinate : point) coordinates_.push_back(coordinate);
}

void PointSet::set(std::size_t row, Point point) {
    if (row >= size()) throw std::invalid_argument("There is no point " + std::to_string(row + 1) + ".");
    requireUsable(point, dimension_, row);
    for (std::size_t axis = 0; axis < dimension_; ++axis) coordinates_[row * dimension_ + axis] = point[axis];
}

PointSet PointSet::subset(std::span<const std::size_t> rows) const {
    PointSet result(dimension_);
    result.coordinates_.resize(rows.size() * dimension_);
    auto next = result.coordinates_.begin();
    for (const std::size_t row : rows) next = std::ranges::copy((*this)[row], next).out;
    return result;
}

}  // namespace likeness::search
