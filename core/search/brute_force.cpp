#include "core/search/brute_force.h"

#include <numeric>

#include "core/search/detail/scaling.h"
#include "core/search/detail/scanner.h"
#include "core/search/detail/sweep.h"

namespace likeness::search {
namespace {

std::vector<Answer> scanAll(const PointSet& points, const Query& query, Metric metric,
                            const BruteForceOptions& options, std::size_t top,
                            const detail::Exclusion& exclusion) {
    std::vector<detail::Scanner> scanners =
        detail::sweep(points.size(), options.threads, detail::Scanner(points, query, metric, top, exclusion),
                      [&](detail::Scanner& scanner, std::span<std::size_t> rows) {
                          if (options.stop.stop_requested()) throw Cancelled();
                          scanner.scan(rows);
                          return true;
                      });
    for (detail::Scanner& other : std::span(scanners).subspan(1))
        scanners[0].ranking().merge(other.ranking());
    return scanners[0].ranking().answers();
}

/// For each target, the distance and the row of the nearest point so far.
using Neighbours = std::vector<std::pair<double, std::size_t>>;

}  // namespace

std::vector<Answer> bruteForce(const PointSet& points, const Query& query, Metric metric,
                               const BruteForceOptions& options) {
    requirePoints(points, metric, "the data");
    requireQuery(query, points.dimension(), metric);
    return detail::answersApart(points, metric, options.top, options.apart,
                                [&](std::size_t top, const detail::Exclusion& exclusion) {
                                    return scanAll(points, query, metric, options, top, exclusion);
                                });
}

std::vector<double> aggregateDistances(const PointSet& points, const Query& query, Metric metric,
                                       const std::stop_token& stop) {
    if (points.empty()) return {};
    requireQuery(query, points.dimension(), metric);
    detail::Screen screen = detail::screenFor(points, query, metric);
    if (metric == Metric::Euclidean) {
        const double kthDistance =
            aggregateDistance(points[0], {query.group, Aggregate::Max, query.phi, query.weights});
        screen.focus(points[0], kthDistance + detail::reachFrom(points[0], points.coordinates()));
    }
    std::vector<double> values(points.size());
    std::array<std::size_t, detail::kBatch> rows{};
    for (std::size_t first = 0; first < values.size(); first += rows.size()) {
        if (stop.stop_requested()) throw Cancelled();
        std::iota(rows.begin(), rows.end(), first);
        const auto some = std::span(rows).first(std::min(rows.size(), values.size() - first));
        screen.estimatePoints(detail::Batch(points, some, metric).points(), &values[first]);
    }
    return values;
}

std::vector<std::size_t> nearestRows(const PointSet& points, const PointSet& targets, Metric metric,
                                     unsigned threads, const std::stop_token& stop) {
    const Query all{targets, Aggregate::Max};
    requirePoints(points, metric, "the data");
    requireQuery(all, points.dimension(), metric);
    struct Search {
        detail::Screen screen;
        Neighbours nearest;
    };
    std::vector<Search> searches = detail::sweep(
        points.size(), threads,
        Search{detail::screenFor(points, all, metric), Neighbours(targets.size(), {detail::kUnbounded, 0})},
        [&](Search& search, std::span<std::size_t> rows) {
            if (stop.stop_requested()) throw Cancelled();
            for (std::size_t first = 0; first < rows.size(); first += detail::kBatch) {
                const auto some = rows.subspan(first, std::min(detail::kBatch, rows.size() - first));
                for (const auto& [at, target] :
                     search.screen.pairsInReach(detail::Batch(points, some, metric).points())) {
                    const std::pair found(distance(points[some[at]], targets[target], metric), some[at]);
                    if (found >= search.nearest[target]) continue;
                    search.nearest[target] = found;
                    search.screen.narrowReach(target, found.first);
                }
            }
            return true;
        });
    std::vector<std::size_t> rows(targets.size());
    for (std::size_t target = 0; target < rows.size(); ++target)
        rows[target] = std::ranges::min_element(searches, {},
                                                [&](const Search& search) { return search.nearest[target]; })
                           ->nearest[target]
                           .second;
    return rows;
}

}  // namespace likeness::search
