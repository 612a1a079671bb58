#pragma once

#include "core/common/tables/labels.h"
#include "core/common/tables/point_source.h"
#include "core/search/point_set.h"

/// Reads the points of a file. Every error is an io::Failure that names the file, the line and the cause.
namespace likeness::tables {

struct PointFile {
    search::PointSet points;
    /// One for each point, or none.
    Labels labels;
    /// The coordinates' columns, from 0, and their names, which are empty where the file gives none.
    std::vector<int> columns;
    QStringList names;
    int labelColumn = -1;
    /// What was left out or looks odd, as sentences for the user.
    QStringList notes;
};

/// The points of an opened file, from at least one column. `labelColumn` is -1 for none.
PointFile takePoints(const PointSource& source, const std::vector<int>& columns, int labelColumn,
                     const std::stop_token& stop = {});

/// The columns of a list for parseColumns(). Without one they are guessed, and a doubtful guess is refused.
std::vector<int> coordinateColumns(const PointSource& source, const QString& list);
PointFile readPoints(const QString& path, const QString& columns = {});

/// Up to 1,000 points from all over the file, for a quick look. Rows that cannot be read are passed over.
search::PointSet samplePoints(const PointSource& source, const std::vector<int>& columns);

}  // namespace likeness::tables
