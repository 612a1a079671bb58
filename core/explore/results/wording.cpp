#include "core/explore/results/wording.h"

#include <QLocale>

#include "core/explore/places/world.h"

namespace likeness::explore {
namespace {

/// A trip is not known to four digits, and nobody reads them.
QString withUnit(double value, const QString& unit) {
    if (std::isinf(value)) return QObject::tr("no route");
    if (unit.isEmpty()) return numberText(value);
    return (value < 999.5 ? QLocale().toString(value, 'g', 3) : numberText(std::round(value))) + u' ' + unit;
}

}  // namespace

QString numberText(double value) {
    const bool whole = std::abs(value) >= 1000 && std::abs(value) < 1e9;
    return whole ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 4);
}

QString countText(std::size_t count) {
    return QLocale().toString(qulonglong{count});
}

QString unitText(const Scene& scene) {
    if (scene.roads && scene.roads->travel().measure == roads::Measure::Time) return QObject::tr("min");
    return scene.isOnGlobe() ? QObject::tr("km") : QString();
}

QString totalUnitText(const Scene& scene) {
    return scene.isOnGlobe() && !scene.query.weights.empty() ? QObject::tr("weighted %1").arg(unitText(scene))
                                                             : unitText(scene);
}

QString distanceText(double value, const Scene& scene) {
    return withUnit(value, unitText(scene));
}

QString valueText(double value, const Scene& scene) {
    return withUnit(value,
                    scene.query.aggregate == search::Aggregate::Sum ? totalUnitText(scene) : unitText(scene));
}

QString headlineText(double value, const Scene& scene) {
    if (!scene.isOnGlobe() || scene.query.group.empty() || std::isinf(value)) return valueText(value, scene);
    return scene.query.aggregate == search::Aggregate::Sum
               ? QObject::tr("mean %1").arg(distanceText(value / search::countedWeight(scene.query), scene))
               : QObject::tr("worst %1").arg(distanceText(value, scene));
}

QString memberText(const Scene& scene, std::size_t row) {
    return scene.queryName(row) +
           (scene.query.weights.empty() ? QString() : " ×" + numberText(scene.query.weights[row]));
}

QString measureText(const Scene& scene) {
    if (!scene.roads) return QObject::tr("distance");
    const roads::Travel travel = scene.roads->travel();
    return (travel.measure == roads::Measure::Time ? QObject::tr("time %1") : QObject::tr("distance %1"))
        .arg(roads::vehicleText(travel.vehicle));
}

QString creditText(const Scene& scene) {
    QStringList credits;
    if (scene.roads) credits << QObject::tr("© OpenStreetMap contributors");
    if (isWorldTowns(scene.data->others.source())) credits << QObject::tr("Towns: GeoNames, CC BY 4.0");
    return credits.join(" · ");
}

QString ratioText(double ratio) {
    if (std::isinf(ratio)) return "∞";
    return ratio == std::round(ratio) || ratio >= 100 ? numberText(ratio) : QLocale().toString(ratio, 'f', 3);
}

QString timeText(double milliseconds) {
    if (milliseconds >= 999.5)
        return QObject::tr("%1 s").arg(QLocale().toString(milliseconds / 1000, 'f', 1));
    const int decimals = milliseconds < 0.1 ? 3 : milliseconds < 10 ? 2 : 0;
    return QObject::tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', decimals));
}

QString pointText(search::Point point) {
    QStringList parts;
    for (const double value : point.first(std::min<std::size_t>(point.size(), 3)))
        parts << QString::number(value, 'g', point.size() > 2 ? 4 : std::abs(value) < 1e5 ? 7 : 10);
    if (point.size() > 3) parts << "…";
    return '(' + parts.join(", ") + ')';
}

QString methodName(Method method, search::Aggregate aggregate) {
    if (method == Method::Exact) return QObject::tr("Exact");
    if (method == Method::Brute) return QObject::tr("Brute force");
    const QString family = aggregate == search::Aggregate::Sum ? "ASUM" : "AMAX";
    if (method == Method::Single) return family + '1';
    if (method == Method::Sampled) return QObject::tr("%1, sampled").arg(family);
    return method == Method::InversePhi ? QObject::tr("%1, 1/φ").arg(family) : family;
}

QString aggregateName(search::Aggregate aggregate) {
    return aggregate == search::Aggregate::Sum ? QObject::tr("sum of distances")
                                               : QObject::tr("greatest distance");
}

QString supportText(const Scene& scene) {
    const search::Query& query = scene.query;
    const QString points = !scene.queryTitle.isEmpty() ? scene.queryTitle
                           : scene.isOnGlobe()         ? QObject::tr("members")
                                                       : QObject::tr("query points");
    const QString total = numberText(search::totalWeight(query));
    const double counted = search::countedWeight(query);
    const bool all = counted == search::totalWeight(query);
    if (query.group.size() == 1 && query.weights.empty()) return QObject::tr("the one query point");
    if (query.weights.empty())
        return all ? QObject::tr("all %1 %2").arg(total, points)
                   : QObject::tr("the nearest %1 of %2 %3").arg(numberText(counted), total, points);
    return all ? QObject::tr("the %1, by weight").arg(points)
               : QObject::tr("the %1, by weight (the nearest %2 of %3)")
                     .arg(points, numberText(counted), total);
}

QString questionText(const Scene& scene) {
    QString candidates = countText(scene.candidateCount()) + u' ' +
                         (!scene.dataTitle.isEmpty() ? scene.dataTitle
                          : scene.isOnGlobe()        ? QObject::tr("places")
                                                     : QObject::tr("points"));
    if (scene.filter) candidates = QObject::tr("%1 with %2").arg(candidates, scene.filter->text());
    const QString aim =
        scene.query.aggregate == search::Aggregate::Sum
            ? QObject::tr("least total %1").arg(measureText(scene))
        : scene.roads
            ? QObject::tr("shortest longest trip %1").arg(roads::vehicleText(scene.roads->travel().vehicle))
            : QObject::tr("shortest longest trip");
    return (scene.roads ? QObject::tr("Which of %1 has the %2 for %3?")
                        : QObject::tr("Which of %1 has the %2 to %3?"))
        .arg(candidates, aim, supportText(scene));
}

QString figureTitle(const Findings& findings) {
    const Scene& scene = findings.scene;
    if (!scene.figureTitle.isEmpty()) return scene.figureTitle;
    const Outcome* exact = findings.outcome(Method::Exact);
    if (!exact) return scene.title;
    const search::Answer& best = exact->answers[0];
    if (!scene.isOnGlobe() || scene.data->labels[best.row].isEmpty()) return questionText(scene);
    return scene.query.aggregate == search::Aggregate::Sum
               ? QObject::tr("%1 is the best place, with a mean trip of %2")
                     .arg(scene.name(best.row),
                          distanceText(best.value / search::countedWeight(scene.query), scene))
               : QObject::tr("%1 is the best place, with a worst trip of %2")
                     .arg(scene.name(best.row), distanceText(best.value, scene));
}

QString excessText(double ratio) {
    if (std::isinf(ratio)) return {};
    const double percent = std::abs(ratio - 1) * 100;
    return (ratio < 1 ? "−" : "+") +
           QLocale().toString(percent, 'f',
                              percent < 0.1 && percent > 0 ? 2
                              : percent < 10               ? 1
                                                           : 0) +
           '%';
}

}  // namespace likeness::explore
