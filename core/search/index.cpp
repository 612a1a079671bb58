#include "core/search/index.h"

#include <algorithm>
#include <limits>

#include "core/search/detail/index_parts.h"
#include "core/search/exact_search.h"

namespace likeness::search {
namespace detail {
namespace {

// A box costs about as much as a few points in the plane, and prunes less the more dimensions it has.
std::size_t leafSizeFor(std::size_t dimension) {
    return dimension <= 4 ? 40 : 96;
}

std::vector<std::array<double, 4>> regionsOf(const BoxTree& tree, const PointSet& places) {
    std::vector<std::array<double, 4>> regions(tree.nodes().size(), {360, 90, -360, -90});
    for (std::size_t node = regions.size(); node-- > 0;) {
        const auto include = [&region = regions[node]](const double* place) {
            region = {std::min(region[0], place[0]), std::min(region[1], place[1]),
                      std::max(region[2], place[0]), std::max(region[3], place[1])};
        };
        const auto [begin, end, firstChild] = tree.nodes()[node];
        if (firstChild == 0) {
            for (std::uint32_t at = begin; at < end; ++at) include(places[tree.rows()[at]].data());
            continue;
        }
        for (const std::uint32_t child : {firstChild, firstChild + 1}) {
            include(regions[child].data());
            include(regions[child].data() + 2);
        }
    }
    return regions;
}

}  // namespace

IndexParts::IndexParts(std::shared_ptr<const PointSet> data, Metric dataMetric, const std::stop_token& stop)
    : points(std::move(data)),
      metric(dataMetric),
      space(*points, metric),
      keys(space.isPlain() ? std::vector<double>() : space.keysOf(*points, stop)),
      tree(*points, space.isPlain() ? points->coordinates() : keys, leafSizeFor(space.dimension()), stop) {
    if (space.isPlain()) return;
    std::vector<double> ordered(keys.size());
    auto next = ordered.begin();
    for (const std::uint32_t row : tree.rows())
        next = std::copy_n(&keys[row * space.dimension()], space.dimension(), next);
    keys = std::move(ordered);
    if (metric == Metric::Globe) regions = regionsOf(tree, *points);
}

const NeighbourTree& IndexParts::neighbours(const std::stop_token& stop) const {
    // A thread that waits for another's build can still be stopped.
    std::unique_lock lock(neighboursMutex_, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(5)))
        if (stop.stop_requested()) throw Cancelled();
    if (!neighbours_)
        neighbours_ = metric == Metric::Globe
                          ? std::make_unique<NeighbourTree>(keys, space.dimension(), stop)
                          : std::make_unique<NeighbourTree>(points->coordinates(), points->dimension(), stop);
    return *neighbours_;
}

std::size_t IndexParts::bytes() const {
    const std::lock_guard lock(neighboursMutex_);
    return tree.bytes() + keys.size() * sizeof(double) + regions.size() * sizeof(regions[0]) +
           (neighbours_ ? neighbours_->bytes() : 0);
}

}  // namespace detail

Index::Index(std::shared_ptr<const PointSet> points, Metric metric, const std::stop_token& stop) {
    if (!points) points = std::make_shared<PointSet>();
    requirePoints(*points, metric, "the data");
    if (points->size() > std::numeric_limits<std::int32_t>::max())
        throw std::invalid_argument("An index holds at most 2,147,483,647 points.");
    parts_ = std::make_shared<detail::IndexParts>(std::move(points), metric, stop);
}

Index::Index(PointSet points, Metric metric, const std::stop_token& stop)
    : Index(std::make_shared<const PointSet>(std::move(points)), metric, stop) {}

const PointSet& Index::points() const {
    return *parts_->points;
}

Metric Index::metric() const {
    return parts_->metric;
}

std::size_t Index::nearest(Point point) const {
    Query query;
    query.group.append(point);
    return exactSearch(*this, query).answers.front().row;
}

void Index::prepareApproximations(const std::stop_token& stop) const {
    parts_->neighbours(stop);
}

std::size_t Index::bytes() const {
    return parts_->bytes();
}

}  // namespace likeness::search
