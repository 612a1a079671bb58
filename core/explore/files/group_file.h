#pragma once

#include "core/explore/files/query_file.h"
#include "core/explore/places/place_names.h"

/// What a file of query points holds. These throw io::Failure.
namespace likeness::explore {

/// The column called weight, unless that is one of the data's coordinates; else -1.
int weightColumnOf(const tables::PointSource& source, const QStringList& axes);
std::vector<double> readWeights(const tables::PointSource& source, int column,
                                const std::stop_token& stop = {});

/// Whether a query cannot be read by its coordinates, and so may name places.
bool lacksCoordinates(const tables::PointSource& source, const QStringList& axes, std::size_t dimension,
                      int weightColumn);

/// Names the first row that is no longitude and latitude.
void requireDegrees(const search::PointSet& points, const tables::PointSource& source);

struct Group {
    search::PointSet points;
    std::vector<double> weights;
    QStringList notes;
    /// One for each point, or none.
    QStringList labels;
    /// What each name became, where it was read by names.
    std::vector<NamedPlace> places;
};

/// A query for `likeness search`, by its coordinates or its place names. `columns` and `weights` are the
/// values of --query-columns and --weights.
Group readGroup(const tables::PointSource& source, const DataFile& data, const Gazetteer& gazetteer,
                const QString& columns = {}, const QString& weights = {});

}  // namespace likeness::explore
