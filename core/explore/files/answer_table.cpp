#include "core/explore/files/answer_table.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace likeness::explore {

void AnswerTable::add(const QVariantList& cells, search::Point point, std::optional<std::size_t> dataRow) {
    entries_.push_back({cells, QVariantList(point.begin(), point.end()),
                        dataRow ? others_.values(*dataRow) : QVariantList(others_.size())});
}

QByteArray AnswerTable::csv(io::CsvWriter::Reader reader) const {
    io::CsvWriter writer(others_.appendedTo(fields_ + axes_), reader);
    for (const Entry& entry : entries_) writer.addRow(entry.cells + entry.coordinates + entry.others);
    return writer.bytes();
}

QByteArray AnswerTable::geoJson() const {
    const QStringList names = others_.appendedTo(fields_);
    QJsonArray features;
    for (const Entry& entry : entries_) {
        const QJsonArray position{std::remainder(entry.coordinates[0].toDouble(), 360),
                                  entry.coordinates[1].toDouble()};
        features.append(QJsonObject{{"type", "Feature"},
                                    {"geometry", QJsonObject{{"type", "Point"}, {"coordinates", position}}},
                                    {"properties", cellsAsJson(names, entry.cells + entry.others)}});
    }
    return QJsonDocument(QJsonObject{{"type", "FeatureCollection"}, {"features", features}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

QStringList axisNames(const QStringList& given, std::size_t dimension, bool onGlobe) {
    if (std::cmp_equal(given.size(), dimension) && !given.contains(QString())) return given;
    if (onGlobe) return {"lon", "lat"};
    if (dimension == 2) return {"x", "y"};
    QStringList names;
    for (std::size_t axis = 1; axis <= dimension; ++axis) names << "x" + QString::number(axis);
    return names;
}

QJsonObject cellsAsJson(const QStringList& names, const QVariantList& cells) {
    QJsonObject object;
    for (qsizetype at = 0; at < names.size(); ++at)
        if (cells[at].isValid()) object[names[at]] = QJsonValue::fromVariant(cells[at]);
    return object;
}

}  // namespace likeness::explore
