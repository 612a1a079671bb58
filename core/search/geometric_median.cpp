#include "core/search/geometric_median.h"

#include <Eigen/Core>

#include "core/search/aggregate.h"
#include "core/search/detail/key_space.h"
#include "core/search/detail/scaling.h"

namespace likeness::search {
namespace {

using Eigen::VectorXd;

constexpr int kMostIterations = 300;
// The sum's slope, for each point, below which a place counts as the median.
constexpr double kLevel = 1e-11;

// The points, column by column, and their weights, whose mean is 1.
struct Masses {
    Eigen::MatrixXd points;
    VectorXd weights;
};

// The weighted sum of distances as seen from one place.
struct Pull {
    const VectorXd& masses;
    VectorXd place;
    /// Column by column, the way to each point.
    Eigen::MatrixXd ways;
    VectorXd lengths;
    /// mass/length, and 0 for the points at the place itself.
    VectorXd weights;
    /// The weighted sum of the unit vectors to the other points: downhill.
    VectorXd force;
    /// What is left of the force once the points at the place have held back what they can.
    double slope = 0;

    Pull(const Masses& all, VectorXd at)
        : masses(all.weights),
          place(std::move(at)),
          ways(all.points.colwise() - place),
          lengths(ways.colwise().norm()),
          weights(lengths.size()),
          force(VectorXd::Zero(place.size())) {
        const double here = 1e-14 * place.norm() + 1e-140;
        double held = 0;
        for (Eigen::Index point = 0; point < lengths.size(); ++point) {
            weights[point] = lengths[point] > here ? masses[point] / lengths[point] : 0;
            held += lengths[point] > here ? 0 : masses[point];
            force += weights[point] * ways.col(point);
        }
        slope = force.norm() - held;
    }

    bool isMedian() const { return slope <= kLevel * static_cast<double>(lengths.size()); }

    /// Weiszfeld's step, shortened as by Vardi and Zhang where the place is one of the points.
    VectorXd weiszfeldStep() const { return force * (slope / force.norm() / weights.sum()); }

    /// Newton's step by conjugate gradients, so that no matrix of dimension² is formed. The Hessian is
    /// damped, because along a line of points it is zero.
    VectorXd newtonStep() const {
        VectorXd step = VectorXd::Zero(place.size());
        VectorXd residual = force;
        VectorXd direction = force;
        for (Eigen::Index round = 0; round < std::min<Eigen::Index>(place.size(), 10); ++round) {
            VectorXd curved = direction * (weights.sum() * (1 + 1e-10));
            for (Eigen::Index point = 0; point < weights.size(); ++point) {
                const double inverse = weights[point] / masses[point];
                curved -=
                    ways.col(point) * (ways.col(point).dot(direction) * weights[point] * inverse * inverse);
            }
            const double before = residual.squaredNorm();
            const double length = before / direction.dot(curved);
            step += length * direction;
            residual -= length * curved;
            if (residual.squaredNorm() <= 1e-8 * force.squaredNorm()) break;
            direction = residual + direction * (residual.squaredNorm() / before);
        }
        return step;
    }

    /// How the sum changes with a step. Subtracting two sums would lose a small change to rounding.
    double change(const VectorXd& step) const {
        double total = 0;
        for (Eigen::Index point = 0; point < lengths.size(); ++point) {
            const double both = lengths[point] + (ways.col(point) - step).norm();
            if (both > 0) total += masses[point] * step.dot(step - 2 * ways.col(point)) / both;
        }
        return total;
    }
};

// Weiszfeld's step always descends, but crawls along a valley and beside a point. So it competes with the
// same step taken from the nearest point, and with Newton's, halved until it wins or is the shorter.
VectorXd bestStep(const Pull& pull, const Pull& fromNearest) {
    VectorXd best = pull.weiszfeldStep();
    double least = pull.change(best);
    const double shortest = best.norm();
    const auto wins = [&](const VectorXd& step) {
        const double change = pull.change(step);
        if (change >= least || std::isnan(change)) return false;
        best = step;
        least = change;
        return true;
    };
    wins(fromNearest.place + fromNearest.weiszfeldStep() - pull.place);
    VectorXd newton = pull.newtonStep();
    newton *= std::min(1.0, pull.lengths.maxCoeff() / newton.norm());
    while (!wins(newton) && newton.norm() > shortest) newton /= 2;
    return best;
}

// The middle value on each axis: an origin that an outlier cannot drag away from the others.
std::vector<double> middleOf(const PointSet& points) {
    std::vector<double> middle(points.dimension());
    std::vector<double> values(points.size());
    for (std::size_t axis = 0; axis < middle.size(); ++axis) {
        for (std::size_t row = 0; row < values.size(); ++row) values[row] = points[row][axis];
        const auto half = values.begin() + std::ssize(values) / 2;
        std::nth_element(values.begin(), half, values.end());
        middle[axis] = *half;
    }
    return middle;
}

PointSet iteratesToMedian(const PointSet& points, const VectorXd& weights) {
    const auto dimension = static_cast<Eigen::Index>(points.dimension());
    const std::vector<double> middle = middleOf(points);
    const Eigen::Map<const VectorXd> origin(middle.data(), dimension);
    const double scale = detail::scaleFor(detail::reachFrom(middle, points.coordinates()));
    const Eigen::Map<const Eigen::MatrixXd> given(points.coordinates().data(), dimension,
                                                  static_cast<Eigen::Index>(points.size()));
    const Masses scaled{(given.colwise() - origin) * scale, weights};

    PointSet iterates;
    VectorXd place = (scaled.points * weights.asDiagonal()).rowwise().mean();
    for (int iteration = 0; iteration < kMostIterations; ++iteration) {
        const VectorXd unscaled =
            (origin + place / scale).cwiseMin(kLargestCoordinate).cwiseMax(-kLargestCoordinate);
        iterates.append(Point(unscaled.data(), points.dimension()));
        const Pull pull(scaled, place);
        Eigen::Index nearest = 0;
        pull.lengths.minCoeff(&nearest);
        const Pull fromNearest(scaled, scaled.points.col(nearest));
        // Between the two middle points of a line every place is a median; this keeps the more central.
        if (pull.isMedian() && pull.weights[nearest] > 0) break;
        if (pull.isMedian() || fromNearest.isMedian()) {
            if (!std::ranges::equal(points[nearest], iterates[iterates.size() - 1]))
                iterates.append(points[nearest]);
            break;
        }
        const VectorXd step = bestStep(pull, fromNearest);
        if (step.norm() <= 1e-15 * place.norm()) break;
        place += step;
    }
    return iterates;
}

}  // namespace

Median geometricMedian(const PointSet& points, Metric metric, std::span<const double> weights) {
    requirePoints(points, metric, "the group");
    const Query query{points, Aggregate::Sum, 1, {weights.begin(), weights.end()}};
    requireQuery(query, points.dimension(), metric);
    const std::vector<std::size_t> rows = weightedRows(query);
    const PointSet pulling = points.subset(rows);
    const double meanWeight = totalWeight(query) / static_cast<double>(rows.size());
    VectorXd masses(std::ssize(rows));
    for (Eigen::Index at = 0; at < masses.size(); ++at) masses[at] = query.weight(rows[at]) / meanWeight;
    Median median;
    if (metric == Metric::Globe) {
        const PointSet inSpace = iteratesToMedian(PointSet(3, detail::unitVectors(pulling)), masses);
        for (std::size_t row = 0; row < inSpace.size(); ++row)
            median.iterates.append(longitudeLatitude(inSpace[row]));
    } else {
        median.iterates = iteratesToMedian(pulling, masses);
    }
    const Point last = median.iterates[median.iterates.size() - 1];
    median.point.assign(last.begin(), last.end());
    median.sum = aggregateDistance(last, query, metric);
    return median;
}

}  // namespace likeness::search
