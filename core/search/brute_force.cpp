#include "core/search/brute_force.h"

#include <atomic>
#include <future>
#include <numeric>
#include <thread>

#include "core/search/detail/scaling.h"
#include "core/search/detail/scanner.h"

namespace likeness::search {
namespace {

constexpr std::size_t kBlockRows = 2048;
constexpr std::size_t kRowsPerScan = 64;

// Blocks are visited in strides. In file order, sorted data would bring a new best point at every step.
std::size_t strideThrough(std::size_t blocks) {
    std::size_t stride = blocks * 5 / 8 + 1;
    while (std::gcd(stride, blocks) != 1) ++stride;
    return stride;
}

// Calls `use` with the rows from `begin` to `end`, at most `kMost` at a time.
template <std::size_t kMost, class Use>
void inRuns(std::size_t begin, std::size_t end, const std::stop_token& stop, const Use& use) {
    std::array<std::size_t, kMost> rows;
    for (std::size_t first = begin; first < end; first += kMost) {
        if (stop.stop_requested()) throw Cancelled();
        std::iota(rows.begin(), rows.end(), first);
        use(std::span(rows).first(std::min(kMost, end - first)));
    }
}

std::vector<Answer> scanAll(const PointSet& points, const Query& query, Metric metric,
                            const BruteForceOptions& options, std::size_t top,
                            const detail::Exclusion& exclusion) {
    const std::size_t blocks = (points.size() + kBlockRows - 1) / kBlockRows;
    const std::size_t stride = strideThrough(blocks);
    std::atomic<std::size_t> nextTurn = 0;
    const auto scanBlocks = [&] {
        detail::Scanner scanner(points, query, metric, top, exclusion);
        for (std::size_t turn = nextTurn++; turn < blocks; turn = nextTurn++) {
            const std::size_t begin = turn * stride % blocks * kBlockRows;
            inRuns<kRowsPerScan>(begin, std::min(begin + kBlockRows, points.size()), options.stop,
                                 [&](std::span<const std::size_t> rows) { scanner.scan(rows); });
        }
        return std::move(scanner.ranking());
    };
    const std::size_t threads = std::clamp<std::size_t>(
        options.threads == 0 ? std::thread::hardware_concurrency() : options.threads, 1, blocks);
    std::vector<std::future<detail::Ranking>> others(threads - 1);
    for (auto& other : others) other = std::async(std::launch::async, scanBlocks);
    detail::Ranking ranking = scanBlocks();
    for (auto& other : others) ranking.merge(other.get());
    return ranking.answers();
}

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
    inRuns<detail::kBatch>(0, points.size(), stop, [&](std::span<const std::size_t> rows) {
        screen.estimatePoints(detail::Batch(points, rows, metric).points(), &values[rows.front()]);
    });
    return values;
}

}  // namespace likeness::search
