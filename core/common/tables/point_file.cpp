#include "core/common/tables/point_file.h"

#include <algorithm>
#include <cmath>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/common/tables/numbers.h"
#include "core/common/tables/table.h"

namespace likeness::tables {

PointFile takePoints(const PointSource& source, const std::vector<int>& columns, int labelColumn,
                     const std::stop_token& stop) {
    const auto hasHemisphere = [&](int column) {
        return source.rowCount > 0 && column + 1 < source.columnCount() &&
               QStringList{"N", "S", "E", "W"}.contains(source.text(0, column + 1));
    };
    if (std::ranges::count_if(columns, hasHemisphere) > 1)
        throw io::Failure(QObject::tr("%1, %2: angles are spread over several columns. Write each in one "
                                      "cell, as -0.12 or 0°7'12\"W.")
                              .arg(source.path, source.place(0)));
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
    file.labelColumn = labelColumn;
    if (!source.note.isEmpty()) file.notes << source.note;
    for (std::size_t row = 0; labelColumn >= 0 && row < source.rowCount; ++row) {
        if (row % 16384 == 0) stopIfAsked(stop);
        file.labels.append(source.text(row, labelColumn));
    }
    return file;
}

std::vector<int> coordinateColumns(const PointSource& source, const QString& list) {
    if (!list.isEmpty()) return parseColumns(source, list);
    const ColumnGuess guess = guessColumns(source);
    if (guess.doubt.isEmpty()) return guess.columns;
    throw io::Failure(
        QObject::tr("%1: choose the coordinates with --columns. %2").arg(source.path, guess.doubt));
}

PointFile readPoints(const QString& path, const QString& columns) {
    const auto source = openPointSource(path);
    const std::vector<int> chosen = coordinateColumns(*source, columns);
    return takePoints(*source, chosen, guessLabelColumn(*source, chosen).value_or(-1));
}

search::PointSet samplePoints(const PointSource& source, const std::vector<int>& columns) {
    search::PointSet sample(columns.size());
    std::vector<double> point;
    for (std::size_t row = 0; row < source.rowCount; row += source.rowCount / 1000 + 1) {
        point.clear();
        for (const int column : columns) point.push_back(likeliestNumber(source.text(row, column)));
        if (std::ranges::all_of(point, [](double value) { return std::isfinite(value); }))
            sample.append(point);
    }
    return sample;
}

}  // namespace likeness::tables
