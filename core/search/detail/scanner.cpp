#include "core/search/detail/scanner.h"

#include "core/search/detail/key_space.h"
#include "core/search/detail/scaling.h"

namespace likeness::search::detail {
namespace {

void focusOnPoint(Screen& screen, Point point, Metric metric, double length) {
    if (metric == Metric::Globe)
        screen.focus(unitVector(point), length);
    else
        screen.focus(point, length);
}

}  // namespace

Batch::Batch(const PointSet& points, std::span<const std::size_t> rows, Metric metric) : size_(rows.size()) {
    for (std::size_t at = 0; at < size_; ++at) {
        if (metric == Metric::Globe) vectors_[at] = unitVector(points[rows[at]]);
        points_[at] = metric == Metric::Globe ? vectors_[at].data() : points[rows[at]].data();
    }
}

Screen screenFor(const PointSet& points, const Query& query, Metric metric) {
    Screen screen(metric == Metric::Globe ? unitVectors(query.group) : query.group.coordinates(), query,
                  metric);
    const double length = std::max(reachFrom(points[0], query.group.coordinates()),
                                   reachFrom(points[0], points[points.size() - 1]));
    focusOnPoint(screen, points[0], metric, length);
    return screen;
}

Scanner::Scanner(const PointSet& points, const Query& query, Metric metric, std::size_t top,
                 const Exclusion& exclusion)
    : points_(&points),
      metric_(metric),
      ranking_(points, query, metric, top, exclusion),
      screen_(screenFor(points, query, metric)) {}

void Scanner::scan(std::span<const std::size_t> rows) {
    const double limit = ranking_.limit();
    passed_.clear();
    for (std::size_t first = 0; first < rows.size(); first += kBatch) {
        const auto some = rows.subspan(first, std::min(kBatch, rows.size() - first));
        double bounds[kBatch];
        screen_.boundPoints(Batch(*points_, some, metric_).points(), limit, bounds);
        for (std::size_t at = 0; at < some.size(); ++at)
            if (bounds[at] <= limit) passed_.emplace_back(bounds[at], some[at]);
    }
    // The most promising goes first, and usually rules out the rest.
    std::ranges::sort(passed_);
    for (const auto& [bound, row] : passed_) {
        if (bound > ranking_.limit()) break;
        if (ranking_.offer(row)) focusOnPoint(screen_, (*points_)[row], metric_, ranking_.lastReach());
    }
}

}  // namespace likeness::search::detail
