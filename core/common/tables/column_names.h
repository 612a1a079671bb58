#pragma once

#include <QString>

/// What a column's name says about it.
namespace likeness::tables {

enum class Axis { None, Longitude, Latitude, X, Y, Z, Easting, Northing };

/// Knows `Lng`, `stop_lat`, `HomeLatitude`, `Breitengrad`, `POINT_X` and `y (m)`.
Axis axisNamed(const QString& name);

/// `Breite` and `Länge` mean latitude and longitude, but also width and length.
bool mayNameASize(const QString& name);

/// X for longitude and easting, Y for latitude and northing.
Axis directionOf(Axis axis);

/// In lower case and without its unit.
QString bareName(const QString& name);

/// `city`, `home_town`, `Ort` and the like.
bool isNamedAsPlace(const QString& name);
/// `country`, `state`, `Land` and the like.
bool isNamedAsRegion(const QString& name);
/// A word that heads a column of names, and is hardly one of them.
bool isHeading(const QString& name);
/// `id`, `row`, `store_id`, `NodeID`, `zip` and the like.
bool isNamedAsId(const QString& name);

}  // namespace likeness::tables
