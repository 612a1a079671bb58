#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <array>
#include <cmath>

#include "core/common/io/failure.h"
#include "core/common/tables/formats.h"

namespace likeness::tables {
namespace {

constexpr int kMostProperties = 64;

/// The columns are the position's two or three numbers and then the features' properties.
class GeoJsonSource : public PointSource {
public:
    GeoJsonSource(const QJsonObject& root, const QString& file) {
        path = file;
        const bool collection = root["type"].toString() == "FeatureCollection";
        int number = 0;
        for (const auto entry : collection ? root["features"].toArray() : QJsonArray{root}) {
            const QJsonObject feature = entry.toObject();
            const bool wrapped = collection || feature["type"].toString() == "Feature";
            addGeometry(wrapped ? feature["geometry"].toObject() : feature, feature["properties"].toObject(),
                        ++number);
        }
        if (points_.empty())
            throw io::Failure(QObject::tr("%1 holds no GeoJSON Point or MultiPoint, so the point set is "
                                          "empty. Lines and polygons can be a backdrop.")
                                  .arg(path));
        QStringList notes;
        if (leftOut_ > 0)
            notes << QObject::tr("Features that are not points were left out: %1.").arg(leftOut_);
        if (!unplaced_.empty())
            notes << QObject::tr("Points without coordinates were left out: %1, the first in feature %2.")
                         .arg(unplaced_.size())
                         .arg(unplaced_[0]);
        note = notes.join(u' ');
        rowCount = points_.size();
        nameColumns(root["crs"]["properties"]["name"].toString());
    }

    QString text(std::size_t row, int column) const override {
        return value(row, column).toVariant().toString();
    }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token&) const override {
        std::vector<double> values;
        for (std::size_t row = 0; row < rowCount; ++row) {
            for (const int column : chosen) {
                values.push_back(value(row, column).toDouble(NAN));
                if (!std::isfinite(values.back()))
                    refuse(points_[row].feature,
                           QObject::tr("“%1” is not a number.").arg(columns[column].name));
            }
        }
        return values;
    }

    QString place(std::size_t row) const override {
        return QObject::tr("feature %1").arg(points_[row].feature);
    }

private:
    struct Point {
        std::array<double, 3> position;
        QJsonObject properties;
        int feature;
    };

    void addGeometry(const QJsonObject& geometry, const QJsonObject& properties, int feature) {
        const QString type = geometry["type"].toString();
        if (type == "Point") {
            addPoint(geometry["coordinates"].toArray(), properties, feature);
        } else if (type == "MultiPoint") {
            for (const auto position : geometry["coordinates"].toArray())
                addPoint(position.toArray(), properties, feature);
        } else if (type == "GeometryCollection") {
            for (const auto part : geometry["geometries"].toArray())
                addGeometry(part.toObject(), properties, feature);
        } else if (geometry.isEmpty()) {
            unplaced_.push_back(feature);
        } else {
            ++leftOut_;
        }
    }

    void addPoint(const QJsonArray& position, const QJsonObject& properties, int feature) {
        // RFC 7946 lets an empty position stand for none, and geocoders write nulls for an address not found.
        const auto isBlank = [](const QJsonValue& value) {
            return value.isNull() || value == QJsonValue("");
        };
        if (std::any_of(position.begin(), position.begin() + std::min<qsizetype>(position.size(), 2),
                        isBlank) ||
            position.isEmpty())
            return unplaced_.push_back(feature);
        if (position.size() < 2 || !position[0].isDouble() || !position[1].isDouble())
            refuse(feature, QObject::tr("a point's coordinates must be two or three numbers."));
        const double altitude = position.size() > 2 ? position[2].toDouble(NAN) : NAN;
        if (!std::isnan(altitude)) positionColumns_ = 3;
        points_.push_back({{position[0].toDouble(), position[1].toDouble(), altitude}, properties, feature});
    }

    void nameColumns(const QString& referenceSystem) {
        // Files from before RFC 7946 may name a projection, whose coordinates are not degrees.
        const bool degrees = referenceSystem.isEmpty() || referenceSystem.endsWith("CRS84") ||
                             referenceSystem.endsWith(":4326");
        columns = {
            {degrees ? "longitude" : "x", true}, {degrees ? "latitude" : "y", true}, {"altitude", true}};
        columns.resize(positionColumns_);
        coordinates = {0, 1};
        QMap<QString, bool> numeric;
        for (const Point& point : points_) {
            for (auto property = point.properties.begin(); property != point.properties.end(); ++property)
                if (numeric.size() < kMostProperties) numeric[property.key()] |= property.value().isDouble();
        }
        for (auto property = numeric.begin(); property != numeric.end(); ++property)
            columns.push_back({property.key(), property.value()});
    }

    QJsonValue value(std::size_t row, int column) const {
        const Point& point = points_[row];
        return column < positionColumns_ ? QJsonValue(point.position[column])
                                         : point.properties.value(columns[column].name);
    }

    [[noreturn]] void refuse(int feature, const QString& cause) const {
        throw io::Failure(QObject::tr("%1, feature %2: %3").arg(path, QString::number(feature), cause));
    }

    std::vector<Point> points_;
    int positionColumns_ = 2;
    int leftOut_ = 0;
    /// The features whose points have no coordinates.
    std::vector<int> unplaced_;
};

}  // namespace

std::unique_ptr<PointSource> openGeoJson(const QByteArray& text, const QString& path) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const int line =
            countLineEnds(std::string_view(text.constData(), text.size()).substr(0, error.offset));
        throw io::Failure(QObject::tr("%1, line %2: this is not valid JSON (%3).")
                              .arg(path, QString::number(line + 1), error.errorString()));
    }
    return std::make_unique<GeoJsonSource>(document.object(), path);
}

}  // namespace likeness::tables
