#pragma once

#include <QJsonObject>
#include <QPolygonF>

#include <vector>

namespace likeness::explore {

/// Borders, coasts or roads to draw beneath the points, in P's own coordinates.
struct Backdrop {
    std::vector<QPolygonF> lines;
};

inline constexpr qsizetype kMostBackdropCorners = 2'000'000;

/// The lines and the polygons' outlines of any GeoJSON object. Throws io::Failure where it has none, too
/// many, or one that is damaged. `name` stands for it in messages.
Backdrop backdropFromGeoJson(const QJsonObject& root, const QString& name, bool onGlobe);
Backdrop readBackdrop(const QString& path, bool onGlobe);
/// One MultiLineString.
QJsonObject backdropToGeoJson(const Backdrop& backdrop);

}  // namespace likeness::explore
