#include "core/search/aggregate.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>
#include <stdexcept>

namespace likeness::search {
namespace {

template <class Number>
Number aggregateInPlace(std::span<Number> distances, std::size_t k, Aggregate aggregate) {
    const auto end = distances.begin() + k;
    if (k < distances.size()) std::nth_element(distances.begin(), end - 1, distances.end());
    return aggregate == Aggregate::Sum ? std::accumulate(distances.begin(), end, Number{0})
                                       : *std::max_element(distances.begin(), end);
}

std::vector<double> distancesToGroup(Point point, const Query& query, Metric metric) {
    requireQuery(query, point.size(), metric);
    std::vector<double> distances(query.group.size());
    for (std::size_t row = 0; row < distances.size(); ++row)
        distances[row] = distance(point, query.group[row], metric);
    return distances;
}

}  // namespace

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
}

double aggregateDistance(Point point, const Query& query, Metric metric) {
    std::vector<double> distances = distancesToGroup(point, query, metric);
    return aggregateSmallest(distances, supportSize(query.phi, distances.size()), query.aggregate);
}

std::vector<std::size_t> supportOf(Point point, const Query& query, Metric metric) {
    const std::vector<double> distances = distancesToGroup(point, query, metric);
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

Answer answerAt(const PointSet& points, std::size_t row, const Query& query, Metric metric) {
    return {row, aggregateDistance(points[row], query, metric), supportOf(points[row], query, metric)};
}

}  // namespace likeness::search
