#include "core/explore/scene/data_set.h"

namespace likeness::explore {
namespace {

search::PointSet checkedPoints(search::PointSet data, search::Metric metric, const search::PointSet& group) {
    if (!data.empty()) {
        search::requirePoints(data, metric, "the data");
        return data;
    }
    return search::PointSet(group.empty() ? 2 : group.dimension());
}

}  // namespace

DataSet::DataSet(search::PointSet data, search::Metric distance, const search::PointSet& group,
                 const std::stop_token& stop)
    : points(std::make_shared<search::PointSet>(checkedPoints(std::move(data), distance, group))),
      metric(distance),
      projection(points->empty() && !group.empty() ? group : *points, metric, group) {
    project(projection, stop);
}

search::Index DataSet::index(const std::stop_token& stop) const {
    // A thread that waits for another's build can still be stopped.
    std::unique_lock lock(index_->building, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(5)))
        if (stop.stop_requested()) throw search::Cancelled();
    if (!index_->built) index_->built.emplace(points, metric, stop);
    index_->isReady = true;
    return *index_->built;
}

void DataSet::project(const Projection& onto, const std::stop_token& stop) {
    projection = onto;
    places = points;
    extent = {};
    const std::size_t rows = points->size();
    if (!projection.isIdentity()) {
        std::vector<double> flat;
        flat.reserve(2 * rows);
        for (std::size_t row = 0; row < rows; ++row) {
            if (stop.stop_requested()) throw search::Cancelled();
            const QPointF place = projection.place((*points)[row]);
            for (const double value : {place.x(), place.y()})
                flat.push_back(std::clamp(value, -search::kLargestCoordinate, search::kLargestCoordinate));
        }
        places = std::make_shared<search::PointSet>(2, std::move(flat));
    }
    for (std::size_t row = 0; row < rows; ++row) extent.include({(*places)[row][0], (*places)[row][1]});
}

}  // namespace likeness::explore
