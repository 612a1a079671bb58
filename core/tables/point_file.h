#pragma once

#include "core/search/point_set.h"
#include "core/tables/labels.h"
#include "core/tables/point_source.h"

/// Reads the points of a file. Every error is an io::Failure that names the file, the line and the cause.
namespace likeness::tables {

struct PointFile {
    search::PointSet points;
    /// One for each point, or none.
    Labels labels;
    /// The coordinates' columns, from 0, and their names, which are empty where the file gives none.
    std::vector<int> columns;
    QStringList names;
    /// How many columns the file has.
    int columnCount = 0;
    /// Whether the columns were chosen by their names, in another order than the file's.
    bool reordered = false;
    /// What was left out of the file, as a sentence for the user.
    QString note;
};

/// `columns` is a list for parseColumns(). Without one the coordinates are guessed, and a doubtful guess is
/// refused.
PointFile readPoints(const QString& path, const QString& columns = {});

/// A query group in the dimensions of `data`. The columns are those with the names of the data's; failing
/// that, those in the same places where the files are equally wide; else all that hold numbers.
PointFile readQuery(const QString& path, const PointFile& data);

/// The points of an opened file, from at least one column. `labelColumn` is -1 for none.
PointFile takePoints(const PointSource& source, const std::vector<int>& columns, int labelColumn,
                     const std::stop_token& stop = {});

/// The columns that bear `names`, in that order; empty unless each is there once. Where need be, x and y
/// stand for longitude and latitude.
std::vector<int> columnsMatching(const PointSource& source, const QStringList& names);

}  // namespace likeness::tables
