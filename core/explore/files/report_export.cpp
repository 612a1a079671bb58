#include "core/explore/files/report_export.h"

#include <algorithm>

#include "core/common/io/files.h"
#include "core/explore/files/answer_table.h"
#include "core/explore/results/trip_table.h"
#include "core/explore/results/wording.h"

namespace likeness::explore {
namespace {

/// Never as 1e+06 where it is whole.
QVariant numberCell(double value) {
    if (!std::isfinite(value)) return QObject::tr("no route");
    return value == std::round(value) && std::abs(value) < 1e15 ? QVariant(qRound64(value)) : QVariant(value);
}

}  // namespace

void exportReport(const QString& path, Findings findings) {
    finishExact(findings);
    const Scene& scene = findings.scene;
    const TripTable table(findings);
    const auto withUnit = [](const QString& heading, const QString& unit) {
        return unit.isEmpty() ? heading : heading + " (" + unit + ')';
    };
    const QString unit = unitText(scene);
    const bool leavesSomeOut = scene.query.phi < 1;
    QStringList header{QObject::tr("Rank"),
                       QObject::tr("Place"),
                       withUnit(QObject::tr("Mean trip"), unit),
                       withUnit(QObject::tr("Worst trip"), unit),
                       withUnit(QObject::tr("Total"), totalUnitText(scene)),
                       withUnit(QObject::tr("Worse than the best"), "%")};
    if (leavesSomeOut) header << QObject::tr("Not served");
    for (std::size_t member = 0; member < scene.query.group.size(); ++member)
        header << withUnit(memberText(scene, member), unit);
    const bool hasPosition = scene.dimension() <= 3;
    if (hasPosition) header << axisNames(scene.data->axes, scene.dimension(), scene.isOnGlobe());

    io::CsvWriter csv(scene.data->others.appendedTo(header));
    for (const TripTable::Entry& entry : table.entries) {
        QVariantList cells{entry.rank ? QVariant(qulonglong{*entry.rank}) : QVariant(QObject::tr("pinned")),
                           scene.name(entry.row)};
        for (const double value : {entry.mean, entry.worst, entry.total})
            cells << numberCell(table.rounded(value));
        cells << (std::isfinite(entry.ratio) ? numberCell(std::round((entry.ratio - 1) * 1000) / 10)
                                             : QVariant());
        QStringList unserved;
        for (std::size_t member = 0; member < entry.served.size(); ++member) {
            const double weight = scene.query.weight(member), left = weight - entry.served[member];
            if (left == weight)
                unserved << scene.queryName(member);
            else if (left > weight * 1e-9)
                unserved << QObject::tr("%1 (%2 of %3)")
                                .arg(scene.queryName(member), numberText(left), numberText(weight));
        }
        if (leavesSomeOut) cells << unserved.join("; ");
        for (const double trip : entry.trips) cells << numberCell(table.rounded(trip));
        for (const double value : hasPosition ? scene.point(entry.row) : search::Point())
            cells << numberCell(value);
        csv.addRow(cells + scene.data->others.values(entry.row));
    }
    io::saveFile(path, csv.bytes());
}

}  // namespace likeness::explore
