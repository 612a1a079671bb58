#include "core/explore/places/extract_places.h"

#include <QLocale>
#include <QSet>

#include <algorithm>
#include <map>

#include "core/common/io/failure.h"
#include "core/explore/places/listed_source.h"
#include "core/explore/places/spelling.h"

namespace likeness::explore {

std::vector<SpotKind> kindsIn(const roads::Extract& extract) {
    std::map<QString, std::size_t> counts;
    for (const roads::NamedSpot& spot : extract.spots) ++counts[spot.kind];
    std::vector<SpotKind> kinds;
    kinds.reserve(counts.size());
    for (const auto& [name, count] : counts) kinds.push_back({name, count});
    std::ranges::stable_sort(kinds, std::greater(), &SpotKind::count);
    return kinds;
}

std::shared_ptr<const tables::PointSource> placesIn(const roads::Extract& extract, const QStringList& kinds) {
    constexpr std::size_t kMostKindsListed = 25;
    const std::vector<SpotKind> present = kindsIn(extract);
    QSet<QString> chosen;
    for (const QString& kind : kinds) {
        const QString wanted = looseSpelling(kind).replace(u'_', u' ');
        const auto found = std::ranges::find_if(
            present, [&](const SpotKind& each) { return each.name == wanted || each.name + u's' == wanted; });
        if (found != present.end()) {
            chosen << found->name;
            continue;
        }
        QStringList listed;
        for (std::size_t at = 0; at < std::min(present.size(), kMostKindsListed); ++at)
            listed << QString("%1 (%2)").arg(present[at].name, QString::number(present[at].count));
        throw io::Failure(
            QObject::tr("%1 has no named place of the kind “%2”. Its commonest kinds are: %3.")
                .arg(extract.path, kind, listed.isEmpty() ? QObject::tr("none") : listed.join(", ")));
    }
    auto table = std::make_shared<ListedSource>(
        extract.path,
        std::vector<tables::PointSource::Column>{{"name", false}, {"lon"}, {"lat"}, {"kind", false}});
    table->coordinates = {1, 2};
    for (const auto& [name, kind, location] : extract.spots)
        if (chosen.contains(kind))
            table->addRow({name, QString::number(location.longitude(), 'f', 7),
                           QString::number(location.latitude(), 'f', 7), kind});
    return table;
}

QString titleOfPlaces(const tables::PointSource& places) {
    static const QStringList regular{"bar",           "bus stop",    "cafe", "hotel",      "museum",
                                     "neighbourhood", "park",        "pub",  "restaurant", "school",
                                     "station",       "supermarket", "town"};
    QStringList plurals;
    for (std::size_t row = 0; row < places.rowCount; ++row) {
        const QString kind = places.text(row, places.columnCount() - 1);
        if (!regular.contains(kind)) return {};
        if (const QString plural = kind == "cafe" ? "cafés" : kind + u's'; !plurals.contains(plural))
            plurals << plural;
    }
    return QLocale(QLocale::English).createSeparatedList(plurals);
}

}  // namespace likeness::explore
