#pragma once

#include "core/search/metric.h"

/// The flexible aggregate distance of a point p from a group Q is the sum or the maximum of its distances to
/// the k = ⌈φ·|Q|⌉ points of Q nearest to it. FANN asks for the point of P where that is least; ANN is φ = 1.
/// Source: Li, Li, Yi, Yao and Wang, "Flexible Aggregate Similarity Search".
namespace likeness::search {

enum class Aggregate { Sum, Max };

struct Query {
    PointSet group;
    Aggregate aggregate = Aggregate::Sum;
    double phi = 1;
};

struct Answer {
    std::size_t row = 0;
    /// The point's true aggregate distance.
    double value = 0;
    /// The k rows of the group that count, ascending.
    std::vector<std::size_t> support;

    bool operator==(const Answer&) const = default;
};

/// k = ⌈φ·|Q|⌉, forgiving rounding (0.07 of 100 is 7), and at least 1 unless the group is empty.
/// Throws std::invalid_argument for φ outside (0, 1].
std::size_t supportSize(double phi, std::size_t groupSize);

/// The sum or maximum of the k smallest, for 1 ≤ k ≤ size. Allocates nothing. It reorders `distances`: the k
/// smallest come first.
double aggregateSmallest(std::span<double> distances, std::size_t k, Aggregate aggregate);
float aggregateSmallest(std::span<float> distances, std::size_t k, Aggregate aggregate);

/// Throws std::invalid_argument for an empty group, one of another dimension than the data, or a bad φ.
void requireQuery(const Query& query, std::size_t dataDimension, Metric metric = Metric::Euclidean);

double aggregateDistance(Point point, const Query& query, Metric metric = Metric::Euclidean);

/// The k rows of the group nearest to `point`, ascending. Of equally distant rows the earlier counts.
std::vector<std::size_t> supportOf(Point point, const Query& query, Metric metric = Metric::Euclidean);

Answer answerAt(const PointSet& points, std::size_t row, const Query& query,
                Metric metric = Metric::Euclidean);

}  // namespace likeness::search
