#include "core/search/batch_search.h"

#include <algorithm>

#include "core/search/brute_force.h"
#include "core/search/detail/sieve.h"
#include "core/search/detail/sweep.h"

namespace likeness::search {
namespace {

/// A prime, so that the rows and columns of a raster do not fall in step with it.
constexpr std::size_t kPointsPerSample = 251;
/// Where more would pass the sieve, copying them takes much of the time that it saves.
constexpr double kMostPassing = 0.25;

/// Rough times in nanoseconds, from bench_search_methods. Only their ratios matter.
class Costs {
public:
    Costs(const PointSet& points, Metric metric, unsigned threads)
        : size_(static_cast<double>(points.size())),
          dimension_(static_cast<double>(points.dimension())),
          forUnitVector_(metric == Metric::Globe ? 40 : 0),
          threads_(detail::threadsFor(points.size(), threads)) {}

    double index() const {
        return size_ * (50 * std::min<double>(dimension_, kMostPlainDimensions) + 4 * dimension_ +
                        3 * forUnitVector_);
    }
    /// With nanoflann's tree.
    double bothIndexes() const { return 3 * index(); }

    /// Measuring every point against so many others.
    double pass(std::size_t members, bool weighted = false) const {
        const double each = (weighted ? 1.5 : 0.25) + 0.036 * dimension_;
        return size_ * (12 + forUnitVector_ + static_cast<double>(members) * each) / threads_;
    }
    double bruteForce(std::span<const Query> queries, const ExactOptions& options) const {
        double sum = 0;
        for (const Query& query : queries) sum += pass(query.group.size(), !query.weights.empty());
        return sum * (options.apart > 0 ? static_cast<double>(options.top) : 1);
    }

    /// An index that is quick beside the start of a program is always built.
    static bool isNegligible(double cost) { return cost < 5e6; }

private:
    double size_, dimension_, forUnitVector_, threads_;
};

PointSet sampleOf(const PointSet& points) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < points.size(); row += kPointsPerSample) rows.push_back(row);
    return points.subset(rows);
}

/// Keeps the points that may have a value of at most `limitOf(at)` for any query, unless they are too many.
template <class LimitOf>
void sift(Shortlist& list, const PointSet& sample, Metric metric, std::span<const Query> queries,
          LimitOf limitOf) {
    // Bounding this many squares takes about a hundredth of the time of brute force.
    const std::size_t budget = list.points->size() / 1000 + 1000;
    detail::Sieve sieve(sample, metric);
    for (std::size_t at = 0; at < queries.size(); ++at) {
        const std::optional<double> limit = limitOf(at);
        if (!limit) return;
        sieve.open(queries[at], *limit, budget);
        if (sieve.openShare() > kMostPassing) return;
    }
    list.keepOnly(sieve.rowsPassing(*list.points));
}

void siftForAnswers(Shortlist& list, Metric metric, std::span<const Query> queries,
                    const ExactOptions& options) {
    const PointSet sample = sampleOf(*list.points);
    sift(list, sample, metric, queries, [&](std::size_t at) -> std::optional<double> {
        // The sample's answers are no better than the true ones. Where they lie twice as far apart, each true
        // answer rules out at most one of them, so that still holds.
        const std::vector<Answer> answers =
            bruteForce(sample, queries[at], metric,
                       {options.top, options.threads, options.stop, 2 * options.apart * (1 + 1e-9)});
        return answers.size() < options.top ? std::nullopt : std::optional(answers.back().value);
    });
}

void siftForNeighbours(Shortlist& list, Metric metric, const PointSet& targets, unsigned threads,
                       const std::stop_token& stop) {
    const PointSet sample = sampleOf(*list.points);
    const std::vector<std::size_t> nearest = nearestRows(sample, targets, metric, threads, stop);
    std::vector<Query> queries(targets.size(), {{}, Aggregate::Max});
    for (std::size_t at = 0; at < queries.size(); ++at) queries[at].group.append(targets[at]);
    sift(list, sample, metric, queries,
         [&](std::size_t at) { return distance(sample[nearest[at]], targets[at], metric); });
}

void requireBatch(const PointSet& points, Metric metric, std::span<const Query> queries) {
    requirePoints(points, metric, "the data");
    if (queries.empty()) throw std::invalid_argument("Give at least one query.");
    for (const Query& query : queries) requireQuery(query, points.dimension(), metric);
}

}  // namespace

void Shortlist::keepOnly(std::vector<std::size_t> kept) {
    points = std::make_shared<PointSet>(points->subset(kept));
    for (std::size_t& row : kept) row = dataRow(row);
    rows = std::move(kept);
}

ExactBatch::ExactBatch(std::shared_ptr<const PointSet> points, Metric metric, std::span<const Query> queries,
                       ExactOptions options)
    : shortlist_{std::move(points)}, metric_(metric), options_(std::move(options)) {
    requireBatch(*shortlist_.points, metric, queries);
    options_.start.reset();
    const Costs all(*shortlist_.points, metric, options_.threads);
    if (!Costs::isNegligible(all.index()) &&
        all.bruteForce(queries, options_) / kPointsPerSample < all.index() / 2)
        siftForAnswers(shortlist_, metric, queries, options_);

    // In many dimensions a tree may save only half of brute force's time.
    const Costs left(*shortlist_.points, metric, options_.threads);
    if (Costs::isNegligible(left.index()) || 2 * left.index() < left.bruteForce(queries, options_) ||
        options_.leafBudget || options_.timeBudget || options_.tracedBoxes > 0)
        index_.emplace(shortlist_.points, metric, options_.stop);
}

ExactResult ExactBatch::answer(const Query& query) const {
    ExactResult result;
    if (index_) {
        result = exactSearch(*index_, query, options_);
    } else {
        result.answers = bruteForce(*shortlist_.points, query, metric_,
                                    {options_.top, options_.threads, options_.stop, options_.apart});
        result.lowerBound = result.answers.front().value;
        result.pointsScanned = shortlist_.points->size();
    }
    for (Answer& answer : result.answers) answer.row = shortlist_.dataRow(answer.row);
    return result;
}

ApproximateBatch::ApproximateBatch(std::shared_ptr<const PointSet> points, Metric metric,
                                   std::span<const Query> queries, ApproximationOptions options,
                                   unsigned threads)
    : shortlist_{std::move(points)}, options_(std::move(options)) {
    requireBatch(*shortlist_.points, metric, queries);
    std::size_t mostTargets = 0;
    for (const Query& query : queries) mostTargets += sampleSize(query, options_);
    const Costs all(*shortlist_.points, metric, threads);
    if (!Costs::isNegligible(all.bothIndexes()) &&
        all.pass(mostTargets) / kPointsPerSample < all.bothIndexes() / 10) {
        PointSet targets;
        for (const Query& query : queries) {
            const PointSet own = approximationTargets(query, metric, options_);
            for (std::size_t at = 0; at < own.size(); ++at) targets.append(own[at]);
        }
        siftForNeighbours(shortlist_, metric, targets, threads, options_.stop);
        if (const Costs left(*shortlist_.points, metric, threads);
            left.pass(targets.size()) < left.bothIndexes()) {
            std::vector<std::size_t> rows =
                nearestRows(*shortlist_.points, targets, metric, threads, options_.stop);
            std::ranges::sort(rows);
            rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
            shortlist_.keepOnly(std::move(rows));
        }
    }
    index_.emplace(shortlist_.points, metric, options_.stop).prepareApproximations(options_.stop);
}

ApproximationResult ApproximateBatch::answer(const Query& query) const {
    ApproximationResult result = approximate(*index_, query, options_);
    result.answer.row = shortlist_.dataRow(result.answer.row);
    for (Candidate& candidate : result.candidates)
        candidate.answer.row = shortlist_.dataRow(candidate.answer.row);
    return result;
}

}  // namespace likeness::search
