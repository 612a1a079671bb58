#include "core/explore/scene/data_set.h"

namespace likeness::explore {
namespace {

search::PointSet withDimension(search::PointSet data, const search::PointSet& group) {
    if (!data.empty()) return data;
    return search::PointSet(group.empty() ? 2 : group.dimension());
}

}  // namespace

DataSet::DataSet(search::PointSet data, search::Metric distance, const search::PointSet& group,
                 const std::stop_token& stop)
    : points(std::make_shared<search::PointSet>(withDimension(std::move(data), group))),
      metric(distance),
      index(points->empty() ? std::optional<search::Index>() : search::Index(points, metric, stop)),
      projection(points->empty() && !group.empty() ? group : *points, metric, group) {
    project(projection, stop);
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
