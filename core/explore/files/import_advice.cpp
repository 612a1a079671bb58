#include "core/explore/files/import_advice.h"

#include <QObject>

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/explore/files/group_file.h"
#include "core/explore/files/placement.h"
#include "core/explore/files/query_file.h"

namespace likeness::explore {
namespace {

bool joinsData(const Scene& current, PointRole role) {
    return role == PointRole::Query && hasOwnData(current);
}

search::PointSet sampleOfData(const Scene& scene) {
    const search::PointSet& points = *scene.data->points;
    Rows rows;
    for (std::size_t row = 0; row < points.size(); row += points.size() / 1000 + 1) rows.push_back(row);
    return points.subset(rows);
}

QString chosenTitle(const tables::PointSource& source, const ImportChoice& choice, std::size_t at) {
    return tables::columnTitle(source, choice.columns[at]).left(40);
}

}  // namespace

Suggestion suggestImport(const Scene& current, const tables::PointSource& source, PointRole role) {
    tables::ColumnGuess guess = tables::guessColumns(source);
    const int weights = role == PointRole::Query ? weightColumnOf(source, current.data->axes) : -1;
    std::erase(guess.columns, weights);
    const bool onGlobe = current.isOnGlobe();
    if (joinsData(current, role)) {
        if (auto named = columnsMatching(source, current.data->axes); !named.empty())
            guess = {std::move(named), {}};
        else if (lacksCoordinates(source, current.data->axes, current.dimension(), weights))
            guess = {};
        return {guess, onGlobe};
    }
    const bool degrees = !guess.columns.empty() && guess.columns == tables::longitudeAndLatitude(source);
    if (degrees || role == PointRole::Query) return {guess, degrees};
    if (auto named = columnsMatching(source, current.queryAxes);
        std::ranges::is_permutation(named, guess.columns))
        guess.columns = std::move(named);
    const bool queryWaitsOnGlobe = onGlobe && current.size() == 0 && guess.columns.size() == 2;
    return {guess, queryWaitsOnGlobe && fitsDegrees(tables::samplePoints(source, guess.columns))};
}

bool orderIsOpen(const tables::PointSource& source, const ImportChoice& choice) {
    const auto isUnnamed = [&](int column) {
        return tables::axisNamed(source.columns[column].name) == tables::Axis::None;
    };
    return choice.metric == search::Metric::Globe && choice.columns.size() == 2 &&
           std::ranges::all_of(choice.columns, isUnnamed);
}

void requireImportable(const Scene& current, const tables::PointSource& source, const ImportChoice& choice) {
    const std::size_t chosen = choice.columns.size();
    if (choice.role == PointRole::Query) requireGroupSize(source.rowCount, source.path);
    if (choice.placeColumn >= 0) return;
    if (chosen == 0) throw io::Failure(QObject::tr("Choose the columns that hold the coordinates."));
    if (joinsData(current, choice.role) && chosen != current.dimension())
        throw io::Failure(QObject::tr("Mismatched dimensions: P has %1, and you have chosen %2.")
                              .arg(current.dimension())
                              .arg(chosen));
    if (choice.metric == search::Metric::Globe && chosen != 2)
        throw io::Failure(QObject::tr("The globe takes two columns: longitude, then latitude."));
}

QString importSummary(const Scene& current, const tables::PointSource& source, const ImportChoice& choice) {
    if (choice.placeColumn >= 0)
        return !hasOwnData(current)
                   ? QObject::tr(
                         "The names are looked up among the world's towns, which also become the candidates.")
               : current.isOnGlobe()
                   ? QObject::tr("The names are looked up in P, and then among the world's towns.")
                   : QObject::tr("The names are looked up in P.");
    const QString first = chosenTitle(source, choice, 0);
    if (choice.columns.size() == 1) return QObject::tr("The points lie on a line, at “%1”.").arg(first);
    if (choice.columns.size() > 2)
        return QObject::tr("All %1 dimensions are searched. The drawing shows the two principal axes.")
            .arg(choice.columns.size());
    const QString second = chosenTitle(source, choice, 1);
    if (choice.metric == search::Metric::Globe)
        return QObject::tr("Longitude is “%1”, and latitude is “%2”.").arg(first, second);
    QStringList sentences{QObject::tr("A plane, with “%1” across and “%2” up.").arg(first, second)};
    const QStringList& axes = current.data->axes;
    if (!joinsData(current, choice.role)) {
        if (fitsDegrees(tables::samplePoints(source, choice.columns)))
            sentences << QObject::tr("If these are degrees, tick the box for true distances.");
    } else if (axes.size() == 2 && !axes.contains(QString())) {
        sentences << QObject::tr("P has “%1” across and “%2” up.").arg(axes[0].left(40), axes[1].left(40));
    }
    return sentences.join(u' ');
}

QString importWarning(const Scene& current, const tables::PointSource& source, const ImportChoice& choice) {
    using tables::Axis;
    if (choice.placeColumn >= 0) return {};
    const bool joins = joinsData(current, choice.role);
    const std::vector<int> named = columnsMatching(source, current.data->axes);
    const bool reordered =
        joins && named != choice.columns && std::ranges::is_permutation(named, choice.columns);
    if (reordered) return QObject::tr("By their names, P has these columns in another order.");
    if (choice.columns.size() != 2) return {};

    const bool globe = choice.metric == search::Metric::Globe;
    const Axis first = tables::axisNamed(source.columns[choice.columns[0]].name);
    const Axis second = tables::axisNamed(source.columns[choice.columns[1]].name);
    if (globe && (tables::directionOf(first) == Axis::Y || tables::directionOf(second) == Axis::X))
        return QObject::tr("By their names they are the wrong way round: press Swap.");
    const search::PointSet sample = tables::samplePoints(source, choice.columns);
    Placement placement = Placement::Plausible;
    if (joins) placement = judgePlacement(sampleOfData(current), sample);
    if (choice.role == PointRole::Data && keepsQuery(current, 2, choice.metric))
        placement = judgePlacement(sample, current.query.group);
    const QString other = joins ? "P" : "Q";
    if (placement == Placement::Swapped)
        return QObject::tr(
                   "These points lie far from %1, and would lie with it if swapped. Swap them, or open %1 "
                   "again the other way round.")
            .arg(other);
    if (placement == Placement::OtherUnits)
        return QObject::tr("These points lie far from %1. Are both in the same units?").arg(other);
    if (globe && !fitsDegrees(sample))
        return QObject::tr("Some of these numbers are too large for a longitude or a latitude.");

    if (joins && !globe && (first == Axis::Longitude || first == Axis::Latitude))
        return QObject::tr(
            "P is a plane, so distances will be in degrees. For kilometres, open P again and tick the box.");
    return {};
}

}  // namespace likeness::explore
