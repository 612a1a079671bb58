#include "core/search/approximation.h"

#include <algorithm>
#include <functional>
#include <numbers>
#include <random>

#include "core/search/detail/index_parts.h"
#include "core/search/geometric_median.h"

namespace likeness::search {
namespace {

void requireOptions(const ApproximationOptions& options) {
    const auto isFraction = [](double value) { return value > 0 && value < 1; };
    if (!isFraction(options.epsilon)) throw std::invalid_argument("ε must be above 0 and below 1.");
    if (!isFraction(options.lambda)) throw std::invalid_argument("λ must be above 0 and below 1.");
    if (!std::isfinite(options.beta) || options.beta < 1)
        throw std::invalid_argument("β must be at least 1.");
}

Approximation methodFor(const Query& query, const ApproximationOptions& options) {
    const bool flexible = query.phi < 1 || options.alwaysFlexible || options.sampling != Sampling::All;
    if (query.aggregate == Aggregate::Sum) return flexible ? Approximation::Asum : Approximation::Asum1;
    return flexible ? Approximation::Amax : Approximation::Amax1;
}

double theoremBound(Approximation method, double beta) {
    switch (method) {
        case Approximation::Amax1:
            return std::hypot(1, beta);
        case Approximation::Asum1:
            return 3 * beta;
        case Approximation::Asum:
            return beta + 2;
        case Approximation::Amax:
            break;
    }
    return (1 + 2 * std::numbers::sqrt2) * beta;
}

void promise(ApproximationResult& result, const ApproximationOptions& options, bool sampled, Metric metric) {
    if (sampled && options.sampling == Sampling::InversePhi) return;
    double bound = theoremBound(result.method, options.beta);
    if (sampled && result.method == Approximation::Asum) bound += options.epsilon * (1 + options.beta) / 2;
    // On the globe the theorems hold for chords, and an arc is between 1 and π/2 times its chord. ASUM's
    // proof needs only the triangle inequality and true neighbours, so it holds for arcs as it stands.
    if (metric == Metric::Globe && (result.method != Approximation::Asum || options.beta > 1))
        bound *= std::numbers::pi / 2;
    result.bound = bound;
    if (sampled) result.confidence = 1 - options.lambda;
}

// Not std::sample, whose choice for a seed differs between standard libraries.
std::vector<std::size_t> sampleRows(const Query& query, std::size_t count, std::uint64_t seed) {
    std::vector<std::size_t> rows = weightedRows(query);
    if (count == rows.size()) return rows;
    std::mt19937_64 random(seed);
    if (query.weights.empty()) {
        for (std::size_t at = 0; at < count; ++at)
            std::swap(rows[at], rows[at + random() % (rows.size() - at)]);
    } else {
        // Exponential clocks that run at the rate of the weights ring in the order of weighted draws.
        std::vector<double> times(query.weights.size());
        for (const std::size_t row : rows)
            times[row] = -std::log1p(-static_cast<double>(random() >> 11) * 0x1p-53) / query.weights[row];
        std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return times[row]; });
    }
    rows.resize(count);
    return rows;
}

/// The methods work in a flat space: that of the data, or on the globe that of the unit vectors.
struct FlatTarget {
    std::optional<std::size_t> source;
    std::vector<std::size_t> subset;
    std::vector<double> point;
};

void forEachTarget(const Query& query, Metric metric, const ApproximationOptions& options,
                   const std::function<void(FlatTarget)>& use) {
    const Query flat{metric == Metric::Globe ? PointSet(3, detail::unitVectors(query.group)) : query.group,
                     query.aggregate, query.phi, query.weights};
    const auto useBall = [&](std::optional<std::size_t> source, const std::vector<std::size_t>& subset) {
        use({source, subset, enclosingBall(flat.group.subset(subset)).centre});
    };
    const Approximation method = methodFor(query, options);
    if (method == Approximation::Amax1) return useBall(std::nullopt, weightedRows(query));
    if (method == Approximation::Asum1)
        return use(
            {{}, weightedRows(query), geometricMedian(flat.group, Metric::Euclidean, flat.weights).point});
    for (const std::size_t source : sampleSources(query, options)) {
        if (options.stop.stop_requested()) throw Cancelled();
        const Point member = flat.group[source];
        if (method == Approximation::Asum)
            use({source, {source}, {member.begin(), member.end()}});
        else
            useBall(source, supportOf(member, flat));
    }
}

std::vector<double> inDataSpace(Point target, Metric metric) {
    if (metric != Metric::Globe) return {target.begin(), target.end()};
    const auto place = longitudeLatitude(target);
    return {place.begin(), place.end()};
}

class Approximator {
public:
    Approximator(const Index& index, const Query& query, const ApproximationOptions& options)
        : index_(index),
          query_(query),
          options_(options),
          metric_(index.metric()),
          neighbours_(index.parts().neighbours(options.stop)) {}

    ApproximationResult run() {
        result_.method = methodFor(query_, options_);
        forEachTarget(query_, metric_, options_, [&](FlatTarget target) { tryTarget(std::move(target)); });
        result_.answer.support = supportOf(index_.points()[result_.answer.row], query_, metric_);
        promise(result_, options_, sampleSize(query_, options_) < weightedRows(query_).size(), metric_);
        return std::move(result_);
    }

private:
    std::size_t nearestTo(Point target) const {
        const std::optional<std::size_t> found = neighbours_.nearest(target, options_.beta);
        if (!found) return index_.nearest(inDataSpace(target, metric_));
        return metric_ == Metric::Globe ? index_.parts().tree.rows()[*found] : *found;
    }

    std::optional<Ball> ballAround(const std::vector<std::size_t>& subset) const {
        if (query_.aggregate != Aggregate::Max) return std::nullopt;
        Ball ball = enclosingBall(query_.group.subset(subset), metric_);
        for (std::size_t& row : ball.support) row = subset[row];
        return ball;
    }

    void tryTarget(FlatTarget target) {
        if (options_.stop.stop_requested()) throw Cancelled();
        const std::size_t row = nearestTo(target.point);
        const Point point = index_.points()[row];
        Answer answer{row, aggregateDistance(point, query_, metric_), {}};
        const bool improves = ++result_.nearestNeighbourCalls == 1 || answer.value < result_.answer.value;
        if (improves) result_.answer = answer;
        if (!options_.trace) return;
        answer.support = supportOf(point, query_, metric_);
        std::optional<Ball> ball = ballAround(target.subset);
        result_.candidates.push_back({target.source, std::move(target.subset), std::move(ball),
                                      inDataSpace(target.point, metric_), std::move(answer), improves});
    }

    const Index& index_;
    const Query& query_;
    const ApproximationOptions& options_;
    Metric metric_;
    const detail::NeighbourTree& neighbours_;
    ApproximationResult result_;
};

}  // namespace

std::string_view nameOf(Approximation method) {
    constexpr std::string_view kNames[] = {"AMAX1", "ASUM1", "ASUM", "AMAX"};
    return kNames[static_cast<int>(method)];
}

std::size_t sampleSize(const Query& query, const ApproximationOptions& options) {
    requireOptions(options);
    const std::size_t size = weightedRows(query).size();
    if (supportSize(query.phi, size) == 0 || options.sampling == Sampling::All) return size;
    // The chance that one draw is a source that the proof can use.
    const double chance = query.aggregate == Aggregate::Sum ? query.phi * options.epsilon / 3 : query.phi;
    const double draws = options.sampling == Sampling::InversePhi
                             ? 1 / query.phi
                             : std::log(options.lambda) / std::log1p(-chance);
    return static_cast<std::size_t>(std::clamp(std::ceil(draws - 1e-9), 1.0, static_cast<double>(size)));
}

std::vector<std::size_t> sampleSources(const Query& query, const ApproximationOptions& options) {
    return sampleRows(query, sampleSize(query, options), options.seed);
}

PointSet approximationTargets(const Query& query, Metric metric, const ApproximationOptions& options) {
    requireQuery(query, query.group.dimension(), metric);
    requireOptions(options);
    PointSet targets;
    forEachTarget(query, metric, options,
                  [&](const FlatTarget& target) { targets.append(inDataSpace(target.point, metric)); });
    return targets;
}

ApproximationResult approximate(const Index& index, const Query& query, const ApproximationOptions& options) {
    requireQuery(query, index.points().dimension(), index.metric());
    requireOptions(options);
    return Approximator(index, query, options).run();
}

}  // namespace likeness::search
