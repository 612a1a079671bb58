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
    const std::size_t size = scene.query.group.size();
    const std::size_t k = search::supportSize(scene.query.phi, size);
    if (size == 1) return QObject::tr("the one query point");
    if (k == size) return QObject::tr("all %1 query points").arg(countText(size));
    return QObject::tr("the nearest %1 of %2 query points").arg(countText(k), countText(size));
}

}  // namespace likeness::explore
