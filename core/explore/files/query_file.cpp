#include "core/explore/files/query_file.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <set>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/explore/files/placement.h"

namespace likeness::explore {
namespace {

using search::Metric, tables::Axis;

[[noreturn]] void ask(const tables::PointSource& source, const QString& remedy, const QString& cause) {
    throw io::Failure(QObject::tr("%1: %2 Say so with %3. %4")
                          .arg(source.path, cause, remedy, tables::listOfColumns(source)));
}

QString whichIsLongitude() {
    return QObject::tr("No column is named lon or lat. Which is the longitude, and which the latitude?");
}

bool startsWithLatitude(const tables::PointSource& source, const std::vector<int>& columns) {
    return tables::areDegrees(source, columns) &&
           tables::axisNamed(source.columns[columns[0]].name) == Axis::Latitude;
}

/// For a query that does not name the data's coordinates.
std::vector<int> columnsByPlace(const tables::PointSource& source, const DataFile& data, int weights) {
    if (data.metric == Metric::Globe)
        ask(source, data.latitudeFirst ? "--query-columns LAT,LON" : "--query-columns LON,LAT",
            whichIsLongitude());
    const QString which =
        QObject::tr("Which columns are the data's %1, in that order?")
            .arg(data.names[0].isEmpty() ? QObject::tr("coordinates") : data.names.mid(0, 6).join(", "));
    std::vector<int> numeric = tables::measuredColumns(source);
    std::erase(numeric, weights);
    if (source.hasHeader()) {
        // Other names mean other things, unless the data has none and these only say x, y, z or x1, x2, x3.
        static const QRegularExpression axis(R"(^([xyzXYZ]|\D?\d+)$)");
        std::erase_if(numeric,
                      [&](int column) { return !axis.match(source.columns[column].name).hasMatch(); });
        if (!data.names[0].isEmpty() || numeric.size() != data.columns.size() ||
            !std::ranges::is_sorted(tables::guessByName(source).columns))
            ask(source, "--query-columns", which);
        return numeric;
    }
    if (!data.columnsStated && !std::ranges::is_sorted(data.columns)) ask(source, "--query-columns", which);
    const bool sameLayout =
        source.columnCount() == data.source->columnCount() &&
        std::ranges::includes(numeric, std::set(data.columns.begin(), data.columns.end()));
    return sameLayout ? data.columns : numeric;
}

}  // namespace

std::vector<int> columnsMatching(const tables::PointSource& source, const QStringList& names) {
    QMultiHash<QString, int> byName;
    for (int column = 0; column < source.columnCount(); ++column)
        byName.insert(tables::bareName(source.columns[column].name), column);
    std::vector<int> found;
    for (const QString& name : names) {
        if (name.isEmpty()) return {};
        const QList<int> namesakes = byName.values(tables::bareName(name));
        std::vector<int> fitting(namesakes.begin(), namesakes.end());
        const Axis axis = tables::axisNamed(name);
        if (fitting.empty()) fitting = tables::columnsOnAxis(source, axis);
        for (const Axis twin :
             {Axis::X, Axis::Y, Axis::Longitude, Axis::Latitude, Axis::Easting, Axis::Northing})
            if (fitting.empty() && tables::directionOf(twin) == tables::directionOf(axis))
                fitting = tables::columnsOnAxis(source, twin);
        if (fitting.size() != 1) return {};
        found.push_back(fitting[0]);
    }
    return std::set(found.begin(), found.end()).size() == found.size() ? found : std::vector<int>();
}

DataFile readData(const std::shared_ptr<const tables::PointSource>& source, const QString& columns,
                  std::optional<Metric> metric) {
    std::vector<int> chosen = tables::coordinateColumns(*source, columns);
    const bool byNumber =
        !columns.isEmpty() && std::ranges::none_of(columns, [](QChar c) { return c.isLetter(); });
    const bool degrees = tables::areDegrees(*source, chosen) && !byNumber;
    const QString& first = source->columns[chosen[0]].name;
    if (degrees && !metric && tables::mayNameASize(first))
        ask(*source, "--globe or --flat", QObject::tr("Is “%1” in degrees?").arg(first));
    const bool globe = metric ? metric == Metric::Globe : degrees;
    if (globe && columns.isEmpty() && tables::axisNamed(first) == Axis::None)
        ask(*source, "--columns LON,LAT", whichIsLongitude());
    const bool latitudeFirst = globe && startsWithLatitude(*source, chosen);
    if (latitudeFirst) std::ranges::reverse(chosen);
    return {tables::takePoints(*source, chosen, tables::guessLabelColumn(*source, chosen).value_or(-1)),
            source,
            globe ? Metric::Globe : Metric::Euclidean,
            metric.has_value(),
            !columns.isEmpty(),
            latitudeFirst};
}

tables::PointFile takeQuery(const tables::PointSource& source, const DataFile& data, const QString& columns,
                            int weights) {
    const bool globe = data.metric == Metric::Globe;
    std::vector<int> chosen =
        columns.isEmpty() ? columnsMatching(source, data.names) : tables::parseColumns(source, columns);
    if (chosen.empty() && (globe || (data.names == QStringList{"", ""} && !source.coordinates.empty())))
        chosen = columnsMatching(source, {"longitude", "latitude"});
    const bool byPlace = chosen.empty();
    if (byPlace) chosen = columnsByPlace(source, data, weights);
    const bool degrees = tables::areDegrees(source, chosen);
    if (degrees && !globe && !data.metricStated)
        ask(source, "--globe or --flat", QObject::tr("It is in degrees. Is the data, too, on the globe?"));
    if (degrees ? globe && startsWithLatitude(source, chosen) : data.latitudeFirst && !columns.isEmpty())
        std::ranges::reverse(chosen);
    if (chosen.size() != data.columns.size())
        throw io::Failure(QObject::tr("%1, %2: mismatched dimensions: the query has %3 and the data has %4.")
                              .arg(source.path, source.place(0), QString::number(chosen.size()),
                                   QString::number(data.columns.size())));
    tables::PointFile query =
        tables::takePoints(source, chosen, tables::guessLabelColumn(source, chosen).value_or(-1));
    const Placement placement = judgePlacement(data.points, query.points);
    if (placement == Placement::Plausible) return query;
    query.notes << (placement == Placement::Swapped
                        ? QObject::tr("Its points lie far from the data, and would lie among it if swapped.")
                        : QObject::tr("Its points lie far from the data. Are both files in the same units?"));
    if (byPlace && placement == Placement::Swapped)
        ask(source, "--query-columns", query.notes.last() + QObject::tr(" Which comes first?"));
    return query;
}

}  // namespace likeness::explore
