#include "core/explore/files/group_file.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/explore/places/filter.h"
#include "core/search/aggregate.h"

namespace likeness::explore {
namespace {

/// The column of place names, where the query is to be read by them.
std::optional<int> placeColumnOf(const tables::PointSource& source, const DataFile& data,
                                 const Gazetteer& gazetteer, const QString& columns, int weightColumn) {
    if (columns.isEmpty())
        return lacksCoordinates(source, data.names, data.columns.size(), weightColumn)
                   ? gazetteer.placeColumn(source)
                   : std::nullopt;
    const std::vector<int> chosen = tables::parseColumns(source, columns);
    const bool names = chosen.size() == 1 && (gazetteer.onGlobe || !data.labels.empty()) &&
                       (data.columns.size() > 1 || !source.columns[chosen[0]].numeric);
    return names ? std::optional(chosen[0]) : std::nullopt;
}

}  // namespace

int weightColumnOf(const tables::PointSource& source, const QStringList& axes) {
    const auto isWeight = [](const QString& name) {
        return QStringList{"weight", "weights"}.contains(tables::bareName(name));
    };
    if (std::ranges::any_of(axes, isWeight)) return -1;
    for (int column = 0; column < source.columnCount(); ++column)
        if (isWeight(source.columns[column].name)) return column;
    return -1;
}

std::vector<double> readWeights(const tables::PointSource& source, int column, const std::stop_token& stop) {
    if (column < 0) return {};
    std::vector<double> weights = source.numbers({column}, stop);
    if (const auto negative = std::ranges::find_if(weights, [](double weight) { return weight < 0; });
        negative != weights.end())
        throw io::Failure(
            QObject::tr("%1, %2: the weight %3 is negative.")
                .arg(source.path, source.place(negative - weights.begin()), QString::number(*negative)));
    if (const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        total == 0 || total > search::kLargestTotalWeight)
        throw io::Failure(
            QObject::tr("%1: the weights must add up to more than 0 and at most 1e15.").arg(source.path));
    return weights;
}

bool lacksCoordinates(const tables::PointSource& source, const QStringList& axes, std::size_t dimension,
                      int weightColumn) {
    if (!source.coordinates.empty() || !tables::guessByName(source).columns.empty() ||
        !columnsMatching(source, axes).empty())
        return false;
    std::vector<int> numeric = tables::measuredColumns(source);
    std::erase(numeric, weightColumn);
    const bool dataHasNames = !axes.isEmpty() && !axes[0].isEmpty();
    return numeric.size() < dimension || (source.hasHeader() && dataHasNames);
}

void requireDegrees(const search::PointSet& points, const tables::PointSource& source) {
    if (points.dimension() != 2)
        throw io::Failure(QObject::tr("The globe takes two columns: longitude, then latitude."));
    for (std::size_t row = 0, rows = points.size(); row < rows; ++row) {
        const double longitude = points[row][0];
        const double latitude = points[row][1];
        if (std::abs(longitude) <= 360 && std::abs(latitude) <= 90) continue;
        const QString cause =
            std::abs(longitude) > 360
                ? QObject::tr("the longitude %1 is beyond ±360°.").arg(longitude)
                : QObject::tr("the latitude %1 is beyond ±90°. Are the columns swapped?").arg(latitude);
        throw io::Failure(QObject::tr("%1, %2: %3").arg(source.path, source.place(row), cause));
    }
}

Group readGroup(const tables::PointSource& source, const DataFile& data, const Gazetteer& gazetteer,
                const QString& columns, const QString& weights) {
    const int weightColumn = weights.isEmpty()             ? weightColumnOf(source, data.names)
                             : weights.toLower() == "none" ? -1
                                                           : columnCalled(source, weights);
    Group group;
    if (const std::optional<int> names = placeColumnOf(source, data, gazetteer, columns, weightColumn)) {
        if (const std::vector<int> numeric = tables::measuredColumns(source);
            weights.isEmpty() && columns.isEmpty() && !source.hasHeader() && !numeric.empty())
            throw io::Failure(
                QObject::tr("%1: does column %2 hold weights? Say so with --weights %2 or --weights none.")
                    .arg(source.path, QString::number(numeric[0] + 1)));
        group.places = gazetteer.match(source, *names);
        requireSettled(group.places, [&](std::size_t row) {
            const bool mayBeHeader =
                row == 0 && group.places[0].status == NamedPlace::Status::Unknown && !source.hasHeader();
            return source.path + ", " + source.place(row) +
                   (mayBeHeader ? QObject::tr(" (if it is a header, call the column “place”)") : QString());
        });
        const int labels = memberNameColumn(source, *names);
        for (const NamedPlace& place : group.places) {
            group.labels << memberName(source, group.points.size(), labels, place.choices[0]);
            group.points.append(place.choices[0].point);
        }
    } else {
        tables::PointFile file = takeQuery(source, data, columns, weightColumn);
        if (data.metric == search::Metric::Globe) requireDegrees(file.points, source);
        group.points = std::move(file.points);
        group.notes = file.notes;
        for (std::size_t row = 0; row < file.labels.size(); ++row) group.labels << file.labels[row];
    }
    group.weights = readWeights(source, weightColumn);
    return group;
}

}  // namespace likeness::explore
