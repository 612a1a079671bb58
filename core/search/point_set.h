#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

namespace likeness::search {

using Point = std::span<const double>;

/// The limit keeps every distance, and the sum of a group's distances, finite.
inline constexpr double kLargestCoordinate = 1e290;

/// Points of one dimension, stored row by row. Whatever adds a point throws std::invalid_argument for another
/// dimension, or for a coordinate that is NaN or beyond ±kLargestCoordinate.
class PointSet {
public:
    /// An empty set, which takes the dimension of its first point.
    PointSet() = default;
    explicit PointSet(std::size_t dimension, std::vector<double> coordinates = {});
    PointSet(std::initializer_list<std::initializer_list<double>> points);

    std::size_t dimension() const { return dimension_; }
    std::size_t size() const { return dimension_ == 0 ? 0 : coordinates_.size() / dimension_; }
    bool empty() const { return coordinates_.empty(); }
    Point operator[](std::size_t row) const { return {coordinates_.data() + row * dimension_, dimension_}; }
    const std::vector<double>& coordinates() const { return coordinates_; }

    void reserve(std::size_t points) { coordinates_.reserve(points * dimension_); }
    void append(Point point);
    void append(std::initializer_list<double> point) { append(Point(point.begin(), point.size())); }
    void set(std::size_t row, Point point);
    PointSet subset(std::span<const std::size_t> rows) const;

    bool operator==(const PointSet&) const = default;

private:
    std::size_t dimension_ = 0;
    std::vector<double> coordinates_;
};

}  // namespace likeness::search
