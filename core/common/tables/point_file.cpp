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
    if (!source.note.isEmpty()) file.notes << source.note;
    for (std::size_t row = 0; labelColumn >= 0 && row < source.rowCount; ++row) {
        if (row % 16384 == 0) stopIfAsked(stop);
        file.labels.append(source.text(row, labelColumn));
    }
    return file;
}

PointFile readPoints(const QString& path, const QString& columns) {
    const auto source = openPointSource(path);
    const ColumnGuess guess =
        columns.isEmpty() ? guessColumns(*source) : ColumnGuess{parseColumns(*source, columns), {}};
    if (!guess.doubt.isEmpty())
        throw io::Failure(
            QObject::tr("%1: choose the coordinates with --columns. %2").arg(path, guess.doubt));
    PointFile file =
        takePoints(*source, guess.columns, guessLabelColumn(*source, guess.columns).value_or(-1));
    file.stated = !columns.isEmpty();
    return file;
}

void putOnGlobe(PointFile& file, const QString& path) {
    if (file.columns.size() != 2) return;  // which the search refuses
    file.onGlobe = true;
    const Axis first = directionOf(axisNamed(file.names[0]));
    if (first == Axis::Y || directionOf(axisNamed(file.names[1])) == Axis::X)
        throw io::Failure(QObject::tr("%1: on the globe longitude comes first, so choose “%2” before “%3”.")
                              .arg(path, file.names[1], file.names[0]));
    if (first == Axis::None && !file.stated)
        file.notes
            << QObject::tr(
                   "Taking column %1 for longitude and column %2 for latitude. --columns %2,%1 swaps them.")
                   .arg(file.columns[0] + 1)
                   .arg(file.columns[1] + 1);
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
