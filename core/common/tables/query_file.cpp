#include "core/common/tables/query_file.h"

#include <QHash>
#include <QObject>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/common/tables/placement.h"

namespace likeness::tables {
namespace {

[[noreturn]] void askForQueryColumns(const PointSource& source, const QString& cause) {
    throw io::Failure(QObject::tr("%1: choose the coordinates with --query-columns. %2 %3")
                          .arg(source.path, cause, listOfColumns(source)));
}

/// "“lon”, “lat”" or "column 2, column 3".
QString titlesOf(const PointFile& file) {
    QStringList titles;
    for (qsizetype at = 0; at < std::min<qsizetype>(file.names.size(), 6); ++at)
        titles << (file.names[at].isEmpty() ? QObject::tr("column %1").arg(file.columns[at] + 1)
                                            : QObject::tr("“%1”").arg(file.names[at].left(40)));
    if (file.names.size() > titles.size()) titles << "…";
    return titles.join(", ");
}

/// For a query whose header does not repeat the data's.
std::vector<int> columnsByPlace(const PointSource& source, const PointFile& data) {
    const QString order = QObject::tr("They must be in the order of the data's %1.").arg(titlesOf(data));
    if (!source.coordinates.empty()) return source.coordinates;
    if (const ColumnGuess named = guessByName(source); named.columns.size() == data.columns.size()) {
        if (!named.doubt.isEmpty()) askForQueryColumns(source, named.doubt);
        if (!data.onGlobe && !std::ranges::is_sorted(named.columns)) askForQueryColumns(source, order);
        return named.columns;
    }
    const std::vector<int> numeric = measuredColumns(source);
    const auto isNumeric = [&](int column) { return source.columns[column].numeric; };
    if (source.columnCount() == data.columnCount && std::ranges::all_of(data.columns, isNumeric)) {
        const bool headersDiffer = source.hasHeader() && !data.names[0].isEmpty();
        if (headersDiffer && !data.stated && !std::ranges::is_permutation(numeric, data.columns))
            askForQueryColumns(source, order);
        return data.columns;
    }
    if (!data.stated && !std::ranges::is_sorted(data.columns)) askForQueryColumns(source, order);
    const bool hasId =
        std::ranges::any_of(source.columns, [](const auto& column) { return isNamedAsId(column.name); });
    if (hasId || source.columns.size() != data.columns.size()) return numeric;
    std::vector<int> all(source.columns.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

}  // namespace

std::vector<int> columnsMatching(const PointSource& source, const QStringList& names) {
    QMultiHash<QString, int> byName;
    for (int column = 0; column < source.columnCount(); ++column)
        byName.insert(bareName(source.columns[column].name), column);
    std::vector<int> found;
    for (const QString& name : names) {
        if (name.isEmpty()) return {};
        const QList<int> namesakes = byName.values(bareName(name));
        std::vector<int> fitting(namesakes.begin(), namesakes.end());
        const Axis axis = axisNamed(name);
        if (fitting.empty()) fitting = columnsOnAxis(source, axis);
        for (const Axis twin :
             {Axis::X, Axis::Y, Axis::Longitude, Axis::Latitude, Axis::Easting, Axis::Northing})
            if (fitting.empty() && directionOf(twin) == directionOf(axis))
                fitting = columnsOnAxis(source, twin);
        if (fitting.size() != 1) return {};
        found.push_back(fitting[0]);
    }
    return std::set(found.begin(), found.end()).size() == found.size() ? found : std::vector<int>();
}

PointFile readQuery(const QString& path, const PointFile& data, const QString& columns) {
    const auto source = openPointSource(path);
    std::vector<int> chosen =
        columns.isEmpty() ? columnsMatching(*source, data.names) : parseColumns(*source, columns);
    const bool byPlace = chosen.empty();
    if (byPlace) chosen = columnsByPlace(*source, data);
    if (chosen.size() != data.columns.size())
        throw io::Failure(QObject::tr("%1, %2: mismatched dimensions: the query has %3 and the data has %4.")
                              .arg(path, source->place(0), QString::number(chosen.size()),
                                   QString::number(data.columns.size())));
    PointFile query = takePoints(*source, chosen, guessLabelColumn(*source, chosen).value_or(-1));

    const Placement placement = judgePlacement(data.points, query.points);
    const QString swapped = QObject::tr(
        "Its points lie far from the data, and would lie among it with their two coordinates swapped.");
    if (placement == Placement::Swapped && byPlace) askForQueryColumns(*source, swapped);
    if (placement == Placement::Swapped) query.notes << swapped;
    if (placement == Placement::OtherUnits)
        query.notes << QObject::tr("Its points lie far from the data. Are both files in the same units?");
    if (byPlace && source->hasHeader())
        query.notes << QObject::tr("Taking %1 for the data's %2. --query-columns chooses otherwise.")
                           .arg(titlesOf(query), titlesOf(data));
    return query;
}

}  // namespace likeness::tables
