#include "core/explore/results/wording.h"

#include <QLocale>

namespace likeness::explore {

QString numberText(double value) {
    const bool whole = std::abs(value) >= 1000 && std::abs(value) < 1e9;
    return whole ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 4);
}

QString countText(std::size_t count) {
    return QLocale().toString(qulonglong{count});
}

QString distanceText(double value, const Scene& scene) {
    return scene.isOnGlobe() ? QObject::tr("%1 km").arg(numberText(value)) : numberText(value);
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
    const QString points = scene.queryTitle.isEmpty() ? QObject::tr("query points") : scene.queryTitle;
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
                         (scene.dataTitle.isEmpty() ? QObject::tr("points") : scene.dataTitle);
    if (scene.filter) candidates = QObject::tr("%1 with %2").arg(candidates, scene.filter->text());
    return (scene.query.aggregate == search::Aggregate::Sum
                ? QObject::tr("Which of %1 has the least total distance to %2?")
                : QObject::tr("Which of %1 has the shortest longest trip to %2?"))
        .arg(candidates, supportText(scene));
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
