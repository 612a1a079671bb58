#include "core/roads/network/travelling_group.h"

#include <QObject>
#include <QStringList>

#include <cmath>
#include <map>

#include "core/search/index.h"

namespace likeness::roads {
namespace {

constexpr qsizetype kMostMembersNamed = 12;

QString listOf(const QStringList& names) {
    const QString first = names.mid(0, kMostMembersNamed).join(", ");
    return names.size() <= kMostMembersNamed
               ? first
               : QObject::tr("%1 and %2 more").arg(first).arg(names.size() - kMostMembersNamed);
}

}  // namespace

Anchors anchorsOf(const Network& network, const search::PointSet& points, const std::stop_token& stop) {
    Anchors anchors(points.size());
    for (std::size_t row = 0; row < anchors.size(); ++row) {
        if (stop.stop_requested()) throw search::Cancelled();
        anchors[row] = network.anchorOf(points[row]);
    }
    return anchors;
}

TravellingGroup::TravellingGroup(const Network& roads, const search::Query& asked,
                                 const std::function<QString(std::size_t row)>& nameOf)
    : network(roads), query(asked), members(search::weightedRows(asked)) {
    search::requireQuery(query, 2, search::Metric::Globe);
    anchors = anchorsOf(network, query.group);
    std::map<std::uint32_t, double> weightOnIsland;
    for (const std::size_t row : members)
        if (anchors[row]) weightOnIsland[network.islandOf(*anchors[row])] += query.weight(row);
    const auto heaviest =
        std::ranges::max_element(weightOnIsland, {}, [](const auto& entry) { return entry.second; });

    QStringList far, cutOff, sentences;
    for (const std::size_t row : members) {
        if (!anchors[row]) {
            const double km = network.anchorOf(query.group[row], HUGE_VAL)->gapKm;
            far << QObject::tr("%1 (%2 km)").arg(nameOf(row), QString::number(km, 'f', km < 10 ? 2 : 0));
        } else if (network.islandOf(*anchors[row]) != heaviest->first) {
            cutOff << nameOf(row);
        }
    }
    const QString how = vehicleText(network.travel().vehicle);
    if (!far.isEmpty())
        sentences << QObject::tr("More than %1 m from any road that can be travelled %2: %3.")
                         .arg(QString::number(kFarthestFromRoadKm * 1000), how, listOf(far));
    if (!cutOff.isEmpty())
        sentences << QObject::tr("Cut off from the others %1: %2. Ferries and private roads are not used.")
                         .arg(how, listOf(cutOff));
    if (!sentences.isEmpty()) throw NoRoute(sentences.join(u' '));
}

}  // namespace likeness::roads
