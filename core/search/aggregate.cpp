#include "core/search/aggregate.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>
#include <stdexcept>

#include "core/search/detail/weighted_group.h"

namespace likeness::search {
namespace {

template <class Number>
Number aggregateInPlace(std::span<Number> distances, std::size_t k, Aggregate aggregate) {
    const auto end = distances.begin() + k;
    if (k < distances.size()) std::nth_element(distances.begin(), end - 1, distances.end());
    return aggregate == Aggregate::Sum ? std::accumulate(distances.begin(), end, Number{0})
                                       : *std::max_element(distances.begin(), end);
}

std::vector<std::size_t> supportAmong(const std::vector<double>& distances, const Query& query) {
    if (!query.weights.empty()) {
        detail::WeightedGroup group(query);
        std::vector<std::size_t> support;
        for (const auto& member : group.count(distances.data()).members) support.push_back(member.row);
        std::ranges::sort(support);
        return support;
    }
    const std::size_t k = supportSize(query.phi, distances.size());
    std::vector<double> nearest = distances;
    const double farthest = aggregateSmallest(nearest, k, Aggregate::Max);
    auto tiesLeft = std::count(nearest.data(), nearest.data() + k, farthest);
    std::vector<std::size_t> support;
    support.reserve(k);
    for (std::size_t row = 0; row < distances.size(); ++row)
        if (distances[row] < farthest || (distances[row] == farthest && tiesLeft-- > 0))
            support.push_back(row);
    return support;
}

void requireWeights(const Query& query) {
    if (query.weights.size() != query.group.size())
        throw std::invalid_argument("The query has " + std::to_string(query.group.size()) + " points, but " +
                                    std::to_string(query.weights.size()) + " weights.");
    if (!std::ranges::all_of(query.weights, [](double weight) { return weight >= 0; }))
        throw std::invalid_argument("A weight must be a number of at least 0.");
    if (const double total = totalWeight(query); total == 0 || total > kLargestTotalWeight)
        throw std::invalid_argument("The weights must add up to more than 0 and at most 1e15.");
}

}  // namespace

double totalWeight(const Query& query) {
    return query.weights.empty() ? static_cast<double>(query.group.size())
                                 : std::accumulate(query.weights.begin(), query.weights.end(), 0.0);
}

bool hasWholeWeights(const Query& query) {
    return std::ranges::all_of(query.weights, [](double weight) { return weight == std::floor(weight); });
}

double countedWeight(const Query& query) {
    const double total = totalWeight(query);
    return hasWholeWeights(query)
               ? static_cast<double>(supportSize(query.phi, static_cast<std::size_t>(total)))
               : query.phi * total;
}

std::vector<std::size_t> weightedRows(const Query& query) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0, size = query.group.size(); row < size; ++row)
        if (query.weight(row) > 0) rows.push_back(row);
    return rows;
}

std::size_t supportSize(double phi, std::size_t groupSize) {
    if (std::isnan(phi) || phi <= 0 || phi > 1) {
        std::ostringstream message;
        message << "φ must be above 0 and at most 1, not " << phi << ".";
        throw std::invalid_argument(message.str());
    }
    const auto k = static_cast<std::size_t>(std::ceil(phi * static_cast<double>(groupSize) - 1e-9));
    return std::min(std::max<std::size_t>(k, 1), groupSize);
}

double aggregateSmallest(std::span<double> distances, std::size_t k, Aggregate aggregate) {
    return aggregateInPlace(distances, k, aggregate);
}

float aggregateSmallest(std::span<float> distances, std::size_t k, Aggregate aggregate) {
    return aggregateInPlace(distances, k, aggregate);
}

void requireQuery(const Query& query, std::size_t dataDimension, Metric metric) {
    requirePoints(query.group, metric, "the query");
    if (query.group.dimension() != dataDimension)
        throw std::invalid_argument("The query's points have " + std::to_string(query.group.dimension()) +
                                    " dimensions, but the data's have " + std::to_string(dataDimension) +
                                    ".");
    supportSize(query.phi, query.group.size());
    if (!query.weights.empty()) requireWeights(query);
}

std::vector<double> distancesToGroup(Point point, const Query& query, Metric metric) {
    requireQuery(query, point.size(), metric);
    std::vector<double> distances(query.group.size());
    for (std::size_t row = 0; row < distances.size(); ++row)
        distances[row] = distance(point, query.group[row], metric);
    return distances;
}

double aggregateOf(std::vector<double> distances, const Query& query) {
    if (!query.weights.empty())
        return detail::WeightedGroup(query).count(distances.data()).of(query.aggregate);
    return aggregateSmallest(distances, supportSize(query.phi, distances.size()), query.aggregate);
}

std::vector<double> countedWeightsOf(const std::vector<double>& distances, const Query& query) {
    detail::WeightedGroup group(query);
    std::vector<double> counted(distances.size());
    for (const auto& member : group.count(distances.data()).members) counted[member.row] = member.weight;
    return counted;
}

Answer answerFrom(std::size_t row, const std::vector<double>& distances, const Query& query) {
    return {row, aggregateOf(distances, query), supportAmong(distances, query)};
}

double aggregateDistance(Point point, const Query& query, Metric metric) {
    return aggregateOf(distancesToGroup(point, query, metric), query);
}

std::vector<std::size_t> supportOf(Point point, const Query& query, Metric metric) {
    return supportAmong(distancesToGroup(point, query, metric), query);
}

std::vector<double> countedWeights(Point point, const Query& query, Metric metric) {
    return countedWeightsOf(distancesToGroup(point, query, metric), query);
}

Answer answerAt(const PointSet& points, std::size_t row, const Query& query, Metric metric) {
    return answerFrom(row, distancesToGroup(points[row], query, metric), query);
}

}  // namespace likeness::search
