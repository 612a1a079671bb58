#pragma once

#include <QString>

#include <random>

#include "core/search/aggregate.h"

/// Random inputs, and a plain reference that shares no arithmetic with the engines.
namespace likeness::search::cases {

using Random = std::mt19937_64;

enum class Shape { Normal, Clusters, Grid, Line, Sphere, NearDuplicates, Outlier, Count };

PointSet makePoints(Shape shape, std::size_t size, std::size_t dimension, Random& random);
/// Every coordinate times `scale`, plus `offset`.
PointSet moved(const PointSet& points, double scale, double offset);

struct Case {
    PointSet points;
    Query query;
    Metric metric = Metric::Euclidean;
    QString name;
};

/// Any shape, dimension, scale, offset, aggregate and φ; one in six is on the globe.
Case makeCase(std::uint64_t seed, std::size_t mostPoints);

long double referenceDistance(Point a, Point b, Metric metric = Metric::Euclidean);
double referenceValue(Point point, const Query& query, Metric metric);
std::vector<double> referenceValues(const Case& input);

/// Within a share `tolerance` of each other, or on the globe within a micrometre for each query point.
bool agree(double value, double expected, const Case& input, double tolerance = 1e-12);

}  // namespace likeness::search::cases
