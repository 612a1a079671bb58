#pragma once

#include <QJsonObject>

#include <optional>

#include "core/common/io/csv_writer.h"
#include "core/explore/places/other_columns.h"
#include "core/search/point_set.h"

namespace likeness::explore {

/// Points with some results, their coordinates and the data's other columns, for CSV or GeoJSON.
class AnswerTable {
public:
    AnswerTable(QStringList fields, QStringList axes, OtherColumns others)
        : fields_(std::move(fields)), axes_(std::move(axes)), others_(std::move(others)) {}

    /// One cell for each field. `dataRow` is the point's row in P, where it belongs to P.
    void add(const QVariantList& cells, search::Point point, std::optional<std::size_t> dataRow);

    QByteArray csv(io::CsvWriter::Reader reader) const;
    /// The coordinates must be longitude and latitude.
    QByteArray geoJson() const;

private:
    struct Entry {
        QVariantList cells, coordinates, others;
    };

    QStringList fields_;
    QStringList axes_;
    OtherColumns others_;
    std::vector<Entry> entries_;
};

/// The file's names for the coordinates, or else lon and lat, x and y, or x1, x2 and so on.
QStringList axisNames(const QStringList& given, std::size_t dimension, bool onGlobe);

/// The filled cells under their names.
QJsonObject cellsAsJson(const QStringList& names, const QVariantList& cells);

}  // namespace likeness::explore
