#include "core/tables/point_file.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/io/failure.h"
#include "core/tables/columns.h"
#include "core/tables/table.h"

namespace likeness::tables {
namespace {

const QHash<QString, QString> kTwinNames{{"x", "lon"}, {"lon", "x"}, {"y", "lat"}, {"lat", "y"}};

PointFile takeLabelledPoints(const PointSource& source, const std::vector<int>& columns) {
    return takePoints(source, columns, guessLabelColumn(source, columns).value_or(-1));
}

std::vector<int> queryColumns(const PointSource& source, const PointFile& data) {
    if (auto named = columnsMatching(source, data.names); !named.empty()) return named;
    if (!source.coordinates.empty()) return source.coordinates;
    const auto isNumeric = [&](int column) { return source.columns[column].numeric; };
    if (source.columnCount() == data.columnCount &&
        std::all_of(data.columns.begin(), data.columns.end(), isNumeric))
        return data.columns;

    if (data.reordered)
        throw io::Failure(
            QObject::tr("%1 does not say which of its columns is “%2”. Give it the header “%3”, "
                        "or state that order with --columns.")
                .arg(source.path, data.names[0], data.names.join(u',')));
    std::vector<int> all, numeric;
    for (int column = 0; column < source.columnCount(); ++column) {
        all.push_back(column);
        if (isNumeric(column) && !isNamedAsId(source.columns[column].name)) numeric.push_back(column);
    }
    const bool hasId = std::any_of(source.columns.begin(), source.columns.end(),
                                   [](const auto& column) { return isNamedAsId(column.name); });
    return all.size() == data.columns.size() && !hasId ? all : numeric;
}

}  // namespace

std::vector<int> columnsMatching(const PointSource& source, const QStringList& names) {
    std::multimap<QString, int> byName;
    for (int column = 0; column < source.columnCount(); ++column)
        if (!source.columns[column].name.isEmpty())
            byName.emplace(canonicalName(source.columns[column].name), column);
    std::vector<int> found;
    for (const QString& name : names) {
        QString canonical = canonicalName(name);
        if (!byName.contains(canonical)) canonical = kTwinNames.value(canonical);
        if (byName.count(canonical) != 1) return {};
        found.push_back(byName.extract(canonical).mapped());
    }
    return found;
}

PointFile takePoints(const PointSource& source, const std::vector<int>& columns, int labelColumn,
                     const std::stop_token& stop) {
    std::vector<double> values = source.numbers(columns, stop);
    const auto huge = std::find_if(values.begin(), values.end(),
                                   [](double value) { return std::abs(value) > search::kLargestCoordinate; });
    if (huge != values.end())
        throw io::Failure(QObject::tr("%1, %2: %3 is beyond the limit of ±%4.")
                              .arg(source.path, source.place((huge - values.begin()) / columns.size()),
                                   QString::number(*huge), QString::number(search::kLargestCoordinate)));
    PointFile file;
    file.points = search::PointSet(columns.size(), std::move(values));
    file.columns = columns;
    for (const int column : columns) file.names << source.columns[column].name;
    file.columnCount = source.columnCount();
    file.note = source.note;
    for (std::size_t row = 0; labelColumn >= 0 && row < source.rowCount; ++row) {
        if (row % 16384 == 0) stopIfAsked(stop);
        file.labels.append(source.text(row, labelColumn));
    }
    return file;
}

PointFile readPoints(const QString& path, const QString& columns) {
    const auto source = openPointSource(path);
    if (!columns.isEmpty()) return takeLabelledPoints(*source, parseColumns(*source, columns));
    const ColumnGuess guess = guessColumns(*source);
    if (!guess.doubt.isEmpty())
        throw io::Failure(
            QObject::tr("%1: choose the coordinates with --columns. %2").arg(path, guess.doubt));
    PointFile file = takeLabelledPoints(*source, guess.columns);
    file.reordered = !std::is_sorted(guess.columns.begin(), guess.columns.end());
    return file;
}

PointFile readQuery(const QString& path, const PointFile& data) {
    const auto source = openPointSource(path);
    const std::vector<int> columns = queryColumns(*source, data);
    if (columns.size() != data.columns.size())
        throw io::Failure(QObject::tr("%1, %2: mismatched dimensions: the query has %3 and the data has %4.")
                              .arg(path, source->place(0), QString::number(columns.size()),
                                   QString::number(data.columns.size())));
    return takeLabelledPoints(*source, columns);
}

}  // namespace likeness::tables
