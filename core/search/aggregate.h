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
    /// One for each point of the group, or none. A whole weight counts as that many points would: the nearest
    /// points count until their weight reaches countedWeight(), the last of them in part.
    std::vector<double> weights = {};

    double weight(std::size_t row) const { return weights.empty() ? 1 : weights[row]; }
};

/// Keeps sums of whole weights exact, and weighted sums of distances finite.
inline constexpr double kLargestTotalWeight = 1e15;

struct Answer {
    std::size_t row = 0;
    /// The point's true aggregate distance.
    double value = 0;
    /// The rows of the group that count, ascending: k of them, unless it has weights.
    std::vector<std::size_t> support;

    bool operator==(const Answer&) const = default;
};

/// k = ⌈φ·|Q|⌉, forgiving rounding (0.07 of 100 is 7), and at least 1 unless the group is empty.
/// Throws std::invalid_argument for φ outside (0, 1].
std::size_t supportSize(double phi, std::size_t groupSize);

/// The group's size, where it has no weights.
double totalWeight(const Query& query);
bool hasWholeWeights(const Query& query);
/// φ times the total weight. Where all weights are whole it is rounded up, as by supportSize().
double countedWeight(const Query& query);
/// The rows of the group whose weight is above 0.
std::vector<std::size_t> weightedRows(const Query& query);

/// The sum or maximum of the k smallest, for 1 ≤ k ≤ size. Allocates nothing. It reorders `distances`: the k
/// smallest come first.
double aggregateSmallest(std::span<double> distances, std::size_t k, Aggregate aggregate);
float aggregateSmallest(std::span<float> distances, std::size_t k, Aggregate aggregate);

/// Throws std::invalid_argument for an empty group, one of another dimension than the data, a bad φ, or
/// weights that are negative, all 0, beyond kLargestTotalWeight or not one for each point.
void requireQuery(const Query& query, std::size_t dataDimension, Metric metric = Metric::Euclidean);

double aggregateDistance(Point point, const Query& query, Metric metric = Metric::Euclidean);

/// The rows of the group that count for `point`, ascending. Of equally distant rows the earlier counts.
std::vector<std::size_t> supportOf(Point point, const Query& query, Metric metric = Metric::Euclidean);

/// For each row of the group, how much of its weight counts for `point`.
std::vector<double> countedWeights(Point point, const Query& query, Metric metric = Metric::Euclidean);

Answer answerAt(const PointSet& points, std::size_t row, const Query& query,
                Metric metric = Metric::Euclidean);

/// From `point` to each row of the group.
std::vector<double> distancesToGroup(Point point, const Query& query, Metric metric = Metric::Euclidean);

/// The same three from distances that were measured in any way, one for each row of the group.
double aggregateOf(std::vector<double> distances, const Query& query);
std::vector<double> countedWeightsOf(const std::vector<double>& distances, const Query& query);
Answer answerFrom(std::size_t row, const std::vector<double>& distances, const Query& query);

}  // namespace likeness::search
