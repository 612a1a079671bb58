#include "core/common/tables/point_source.h"

#include "core/common/tables/formats.h"
#include "core/common/tables/position_column.h"

namespace likeness::tables {

TableSource::TableSource(Table table) : table_(std::move(table)) {
    rowCount = table_.rowCount();
    for (int column = 0; column < table_.columnCount(); ++column)
        columns.push_back({table_.header().value(column), table_.isNumeric(column)});
}

QString TableSource::text(std::size_t row, int column) const {
    return table_.text(static_cast<int>(row), column);
}

std::vector<double> TableSource::numbers(const std::vector<int>& chosen, const std::stop_token& stop) const {
    return table_.numbers(chosen, stop);
}

QString TableSource::place(std::size_t row) const {
    return QObject::tr("line %1").arg(table_.line(static_cast<int>(row)));
}

std::unique_ptr<PointSource> openPointSource(const QString& path, const std::stop_token& stop) {
    std::unique_ptr<PointSource> source;
    if (isNpy(path)) {
        source = openNpy(path);
    } else if (QByteArray text = readText(path); text.left(1024).trimmed().startsWith('{')) {
        source = openGeoJson(text, path);
    } else if (isTsplib(text)) {
        source = openTsplib(text, path, stop);
    } else {
        source = withPositionsSplit(TableSource(Table(std::move(text), path, TextHeader::IfHeading, stop)));
    }
    source->path = path;
    return source;
}

}  // namespace likeness::tables
