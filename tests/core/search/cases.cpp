#include "tests/core/search/cases.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace likeness::search::cases {
namespace {

template <class Value>
Value pick(Random& random, std::initializer_list<Value> values) {
    return values.begin()[random() % values.size()];
}

// Whole degrees and the shapes' extremes bring the poles, the date line and antipodes.
PointSet onGlobe(const PointSet& points, double degrees, double longitude) {
    PointSet places;
    for (std::size_t row = 0; row < points.size(); ++row)
        places.append({std::remainder(longitude + points[row][0] * degrees, 360),
                       std::clamp(points[row][1] * degrees, -90.0, 90.0)});
    return places;
}

}  // namespace

PointSet makePoints(Shape shape, std::size_t size, std::size_t dimension, Random& random) {
    std::normal_distribution<double> normal;
    PointSet points;
    std::vector<double> point(dimension);
    for (std::size_t row = 0; row < size; ++row) {
        for (double& coordinate : point) coordinate = normal(random);
        const double first = point[0];
        const double length = std::sqrt(std::inner_product(point.begin(), point.end(), point.begin(), 0.0));
        for (std::size_t axis = 0; axis < dimension; ++axis) {
            double& x = point[axis];
            const double cluster = std::sin(static_cast<double>((row % 5 + 1) * (axis + 1)));
            if (shape == Shape::Clusters) x = cluster + x / static_cast<double>(10 + axis);
            if (shape == Shape::Grid) x = std::round(x);
            if (shape == Shape::Line) x = first * std::cos(static_cast<double>(axis));
            if (shape == Shape::Sphere) x /= length;
            if (shape == Shape::NearDuplicates) x = cluster + x * 1e-13;
            if (shape == Shape::Outlier && row % 50 == 0) x *= 1e9;
        }
        points.append(point);
    }
    return points;
}

PointSet moved(const PointSet& points, double scale, double offset) {
    std::vector<double> coordinates = points.coordinates();
    for (double& coordinate : coordinates) coordinate = coordinate * scale + offset;
    return PointSet(points.dimension(), std::move(coordinates));
}

Case makeCase(std::uint64_t seed, std::size_t mostPoints) {
    Random random(seed);
    const auto anyShape = [&] { return static_cast<Shape>(random() % static_cast<int>(Shape::Count)); };
    Case input;
    input.metric = seed % 6 == 0 ? Metric::Globe : Metric::Euclidean;
    const std::size_t dimension =
        input.metric == Metric::Globe ? 2 : pick(random, {1, 2, 2, 2, 3, 7, 17, 30});
    const Shape dataShape = anyShape();
    const Shape groupShape = random() % 2 == 0 ? dataShape : anyShape();
    const std::size_t size = 1 + random() % (seed % 7 == 0 ? 4 : mostPoints);
    const PointSet points = makePoints(dataShape, size, dimension, random);
    const PointSet group = makePoints(groupShape, pick(random, {1, 2, 3, 8, 13, 25}), dimension, random);
    if (input.metric == Metric::Globe) {
        const double degrees = pick(random, {1e-4, 1.0, 90.0});
        input.points = onGlobe(points, degrees, 180);
        input.query.group = onGlobe(group, degrees, pick(random, {180, 180, 0}));
    } else {
        const double scale = pick(random, {1.0, 1.0, 1e-9, 1e-250, 1e250});
        const double offset = scale * pick(random, {0.0, 1e8});
        input.points = moved(points, scale, offset);
        input.query.group = moved(group, scale * pick(random, {1.0, 1.0, 1.0, 0.1, 1e-25, 1e25}), offset);
    }
    input.query.aggregate = pick(random, {Aggregate::Sum, Aggregate::Max});
    input.query.phi = pick(random, {0.01, 0.3, 0.5, 0.9, 1.0, 1.0});
    input.name = QString("seed %1").arg(seed);
    return input;
}

long double referenceDistance(Point a, Point b, Metric metric) {
    if (metric == Metric::Globe) {
        // Vincenty's formula for a sphere.
        const long double radians = std::numbers::pi_v<long double> / 180;
        const long double turn = (static_cast<long double>(a[0]) - b[0]) * radians;
        const long double sinA = std::sin(a[1] * radians), cosA = std::cos(a[1] * radians);
        const long double sinB = std::sin(b[1] * radians), cosB = std::cos(b[1] * radians);
        return kEarthRadiusKm *
               std::atan2(std::hypot(cosB * std::sin(turn), cosA * sinB - sinA * cosB * std::cos(turn)),
                          sinA * sinB + cosA * cosB * std::cos(turn));
    }
    // On x86-64 and ARM Linux a long double holds the square of any double.
    long double squares = 0;
    for (std::size_t axis = 0; axis < a.size(); ++axis) {
        const long double gap = static_cast<long double>(a[axis]) - b[axis];
        squares += gap * gap;
    }
    return std::sqrt(squares);
}

double referenceValue(Point point, const Query& query, Metric metric) {
    std::vector<double> distances(query.group.size());
    for (std::size_t row = 0; row < distances.size(); ++row)
        distances[row] = static_cast<double>(referenceDistance(point, query.group[row], metric));
    std::ranges::sort(distances);
    distances.resize(supportSize(query.phi, distances.size()));
    return query.aggregate == Aggregate::Sum ? std::accumulate(distances.begin(), distances.end(), 0.0)
                                             : distances.back();
}

std::vector<double> referenceValues(const Case& input) {
    std::vector<double> values(input.points.size());
    for (std::size_t row = 0; row < values.size(); ++row)
        values[row] = referenceValue(input.points[row], input.query, input.metric);
    return values;
}

bool agree(double value, double expected, const Case& input, double tolerance) {
    const double micrometres =
        input.metric == Metric::Globe ? 1e-9 * static_cast<double>(input.query.group.size()) : 0;
    return std::abs(value - expected) <= tolerance * expected + micrometres;
}

}  // namespace likeness::search::cases
