#pragma once

#include <optional>

#include "core/common/tables/point_file.h"
#include "core/search/metric.h"

/// Reads data and queries so that their coordinates mean the same, or throws io::Failure.
namespace likeness::explore {

/// The data of a search, and what the user said about it.
struct DataFile : tables::PointFile {
    std::shared_ptr<const tables::PointSource> source;
    search::Metric metric = search::Metric::Euclidean;
    bool metricStated = false;
    bool columnsStated = false;
    /// Whether the user listed the latitude first, as a query's list then does too.
    bool latitudeFirst = false;
};

/// Without `metric`, columns that are chosen by the names longitude and latitude lie on the globe.
DataFile readData(const std::shared_ptr<const tables::PointSource>& source, const QString& columns = {},
                  std::optional<search::Metric> metric = {});

/// Without `columns`, a header must name the data's coordinates. A file that has none is read by place, but
/// not on the globe, where either order is common. The column `weights` is no coordinate.
tables::PointFile takeQuery(const tables::PointSource& source, const DataFile& data,
                            const QString& columns = {}, int weights = -1);

/// The columns that bear `names`, in that order; empty unless each is there once. Where need be, another
/// name of the same axis will do, and x and y stand for longitude and latitude.
std::vector<int> columnsMatching(const tables::PointSource& source, const QStringList& names);

}  // namespace likeness::explore
