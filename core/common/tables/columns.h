#pragma once

#include <QString>

#include <optional>
#include <vector>

#include "core/common/tables/column_names.h"
#include "core/common/tables/point_source.h"

/// Which columns of a point file are its coordinates, and which one names its points.
namespace likeness::tables {

/// Reads a list such as `lon,lat` or `1,4-6`: names in any letter case, numbers from 1, and ranges.
/// Throws io::Failure.
std::vector<int> parseColumns(const PointSource& source, const QString& list);

struct ColumnGuess {
    std::vector<int> columns;
    /// Why the user has to confirm the guess; empty where it is safe.
    QString doubt;
};

/// Longitude and latitude, or x, y and z, where the header has them; else every column of numbers that is
/// not an id.
ColumnGuess guessColumns(const PointSource& source);

/// The first of those rules alone; no columns where it does not apply.
ColumnGuess guessByName(const PointSource& source);

/// The columns of numbers, without the named ids and the results that Explore adds to its exports.
std::vector<int> measuredColumns(const PointSource& source);

std::vector<int> columnsOnAxis(const PointSource& source, Axis axis);

/// The columns so named, in that order; empty unless there are both.
std::vector<int> longitudeAndLatitude(const PointSource& source);

/// Whether they are named as a longitude and a latitude, in either order.
bool areDegrees(const PointSource& source, const std::vector<int>& columns);

/// A column called name or the like, else the most varied column of text, else an id.
std::optional<int> guessLabelColumn(const PointSource& source, const std::vector<int>& coordinates);

/// "Its columns are: …", for messages.
QString listOfColumns(const PointSource& source);

/// The column's name, or "column 3".
QString columnTitle(const PointSource& source, int column);

}  // namespace likeness::tables
