#include "core/explore/places/world.h"

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/explore/places/listed_source.h"
#include "core/explore/places/regions.h"
#include "core/explore/places/spelling.h"
#include "core/search/metric.h"

namespace likeness::explore {
namespace {

class TownSource : public ListedSource {
public:
    TownSource()
        : ListedSource(QObject::tr("The world's towns"),
                       {{"name", false}, {"lon"}, {"lat"}, {"country", false}, {"population"}}) {
        coordinates = {1, 2};
        for (const Town& town : World::get().towns())
            addRow({town.name, QString::number(town.position[0], 'g', 10),
                    QString::number(town.position[1], 'g', 10), Regions::get().nameOf(town.country),
                    QString::number(town.population)});
    }
};

bool startsInLatin(QStringView name) {
    return name[0].script() <= QChar::Script_Latin;
}

}  // namespace

QString Town::describe() const {
    QStringList parts{name, Regions::get().nameOf(state), Regions::get().nameOf(country)};
    parts.removeDuplicates();
    parts.removeAll(QString());
    return QObject::tr("%1 (%L2 people)").arg(parts.join(", ")).arg(population);
}

const World& World::get() {
    static const World world;
    return world;
}

World::World() {
    enum Cell {
        Name = 1,
        AsciiName,
        OtherNames,
        Latitude,
        Longitude,
        Country = 8,
        State = 10,
        Population = 14
    };
    const QString text = QString::fromUtf8(readGeoNames("cities15000.txt"));
    for (const QStringView line : QStringView(text).split(u'\n')) {
        const QList<QStringView> cells = line.split(u'\t');
        if (cells.size() <= Population) continue;
        const QString country = cells[Country].toString();
        towns_.push_back({cells[Name].toString(),
                          country,
                          country + u'.' + cells[State].toString(),
                          cells[Population].toLongLong(),
                          {cells[Longitude].toDouble(), cells[Latitude].toDouble()},
                          cells[AsciiName].toString() + u',' + cells[OtherNames].toString()});
    }
    std::ranges::stable_sort(towns_, std::greater(), &Town::population);
}

World::NameIndex World::indexNames(bool latin) const {
    NameIndex index;
    for (std::size_t row = 0; row < towns_.size(); ++row) {
        const auto add = [&](QStringView name) {
            if (!name.isEmpty() && startsInLatin(name) == latin)
                index.emplace_back(qHash(looseSpelling(name)), row);
        };
        add(towns_[row].name);
        for (const QStringView name : qTokenize(towns_[row].otherNames, u',')) add(name);
    }
    std::ranges::sort(index);
    index.erase(std::unique(index.begin(), index.end()), index.end());
    return index;
}

std::vector<std::size_t> World::townsCalled(const QString& name) const {
    const QString wanted = looseSpelling(name);
    if (wanted.isEmpty()) return {};
    // The names in other scripts take longest to index, and are seldom asked for.
    static const NameIndex latinNames = indexNames(true);
    const auto otherNames = [this]() -> const NameIndex& {
        static const NameIndex index = indexNames(false);
        return index;
    };
    std::vector<std::size_t> rows;
    for (const auto& [hash, row] :
         std::ranges::equal_range(startsInLatin(wanted) ? latinNames : otherNames(), qHash(wanted), {},
                                  [](const auto& entry) { return entry.first; })) {
        if (std::ranges::any_of(towns_[row].allNames(),
                                [&](const QString& own) { return looseSpelling(own) == wanted; }))
            rows.push_back(row);
    }
    return rows;
}

bool World::isNear(const QStringList& regions, search::Point point) const {
    constexpr double kNearKm = 60, kNearDegrees = 0.6;
    return std::ranges::any_of(towns_, [&](const Town& town) {
        return std::abs(town.position[1] - point[1]) < kNearDegrees && town.liesIn(regions) &&
               search::distance(town.position, point, search::Metric::Globe) < kNearKm;
    });
}

std::shared_ptr<const tables::PointSource> worldTowns() {
    if (World::get().towns().empty())
        throw io::Failure(
            QObject::tr("The world's towns are not installed. They come with the package "
                        "libtimezonemap-data."));
    return std::make_shared<TownSource>();
}

bool isWorldTowns(const tables::PointSource* source) {
    return dynamic_cast<const TownSource*>(source) != nullptr;
}

}  // namespace likeness::explore
