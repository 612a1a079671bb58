#include "core/explore/scene/backdrop.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

#include "core/common/io/failure.h"
#include "core/common/tables/table.h"
#include "core/search/point_set.h"

namespace likeness::explore {
namespace {

class OutlineReader {
public:
    OutlineReader(QString name, bool onGlobe) : name_(std::move(name)), onGlobe_(onGlobe) {}

    void addObject(const QJsonObject& object) {
        for (const char* key : {"features", "geometries"})
            for (const auto part : object[key].toArray()) addObject(part.toObject());
        if (object["geometry"].isObject()) addObject(object["geometry"].toObject());
        const QString type = object["type"].toString();
        if (type.endsWith("LineString") || type.endsWith("Polygon"))
            addLines(object["coordinates"].toArray());
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw io::Failure(QObject::tr("%1 cannot be a backdrop: %2").arg(name_, cause));
    }

    Backdrop backdrop;

private:
    /// Takes a list of positions, or lists of those to any depth.
    void addLines(const QJsonArray& list) {
        if (list.isEmpty()) return;
        if (list[0][0].isArray() || list[0].toArray().isEmpty()) {
            for (const auto part : list) addLines(part.toArray());
            return;
        }
        corners_ += list.size();
        if (corners_ > kMostBackdropCorners)
            refuse(QObject::tr("it has more than %L1 corners. Simplify it first.").arg(kMostBackdropCorners));
        QPolygonF line;
        for (const QJsonValue position : list) {
            const double x = position[0].toDouble(NAN), y = position[1].toDouble(NAN);
            if (!(std::abs(x) + std::abs(y) <= search::kLargestCoordinate))
                refuse(QObject::tr("a position is not two numbers."));
            if (onGlobe_ && (std::abs(x) > 361 || std::abs(y) > 91))
                refuse(QObject::tr("it is not in longitude and latitude. Save it as WGS 84."));
            line << QPointF(x, y);
        }
        backdrop.lines.push_back(line);
    }

    QString name_;
    bool onGlobe_;
    qsizetype corners_ = 0;
};

}  // namespace

Backdrop backdropFromGeoJson(const QJsonObject& root, const QString& name, bool onGlobe) {
    OutlineReader reader(name, onGlobe);
    reader.addObject(root);
    if (reader.backdrop.lines.empty()) reader.refuse(QObject::tr("it holds no GeoJSON lines or polygons."));
    return std::move(reader.backdrop);
}

Backdrop readBackdrop(const QString& path, bool onGlobe) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(tables::readText(path), &error);
    if (document.isNull())
        throw io::Failure(QObject::tr("%1 is not GeoJSON (%2 at byte %3).")
                              .arg(path, error.errorString(), QString::number(error.offset)));
    return backdropFromGeoJson(document.object(), path, onGlobe);
}

QJsonObject backdropToGeoJson(const Backdrop& backdrop) {
    QJsonArray lines;
    for (const QPolygonF& line : backdrop.lines) {
        QJsonArray positions;
        for (const QPointF corner : line) positions.append(QJsonArray{corner.x(), corner.y()});
        lines.append(positions);
    }
    return {{"type", "MultiLineString"}, {"coordinates", lines}};
}

}  // namespace likeness::explore
