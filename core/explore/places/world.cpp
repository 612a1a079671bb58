#include "core/explore/places/world.h"

#include <QObject>
#include <QStringBuilder>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/common/io/failure.h"
#include "core/explore/places/regions.h"
#include "core/explore/places/spelling.h"
#include "core/search/metric.h"

namespace likeness::explore {
namespace {

class TownSource : public tables::PointSource {
public:
    TownSource() {
        path = QObject::tr("The world's towns");
        columns = {{"name", false}, {"lon"}, {"lat"}, {"country", false}, {"population"}};
        coordinates = {Longitude, Latitude};
        rowCount = towns_.size();
    }

    QString text(std::size_t row, int column) const override {
        return column == Name      ? towns_[row].name
               : column == Country ? Regions::get().nameOf(towns_[row].country)
                                   : QString::number(number(row, column), 'g', 10);
    }
    QString place(std::size_t row) const override { return QObject::tr("entry %1").arg(row + 1); }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token&) const override {
        std::vector<double> values;
        for (std::size_t row = 0; row < rowCount; ++row)
            for (const int column : chosen) values.push_back(number(row, column));
        return values;
    }

private:
    enum : std::uint8_t { Name, Longitude, Latitude, Country, Population };

    double number(std::size_t row, int column) const {
        if (column == Longitude || column == Latitude) return towns_[row].position[column - Longitude];
        return column == Population ? static_cast<double>(towns_[row].population) : 0;
    }

    const std::vector<Town>& towns_ = World::get().towns();
};

/// Takes what comes before the next separator off the front of `rest`.
std::string_view takeUntil(char separator, std::string_view& rest) {
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
    return taken;
}

QString asText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

template <class Number>
Number numberIn(std::string_view cell) {
    Number number = 0;
    std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return number;
}

template <class Visit>
void forEachName(const Town& town, Visit visit) {
    visit(QStringView(town.name));
    const QString others = asText(town.otherNames);
    for (auto start = others.begin(); start < others.end();) {
        const auto end =
            std::find_if(start, others.end(), [](QChar letter) { return letter == u',' || letter == u'\t'; });
        if (end != start) visit(QStringView(start, end));
        start = end + 1;
    }
}

bool startsInLatin(QStringView name) {
    return name[0].unicode() < 128 || name[0].script() <= QChar::Script_Latin;
}

/// A hash table in two flat arrays, since filling it is most of the wait for a first answer.
class NameIndex {
public:
    NameIndex(const std::vector<Town>& towns, bool latin) : latest_(kBuckets, -1) {
        QString spelling;
        for (auto row = static_cast<int>(towns.size()); row-- > 0;) {
            forEachName(towns[row], [&](QStringView name) {
                if (startsInLatin(name) != latin) return;
                spellLoosely(name, spelling);
                const auto hash = static_cast<std::uint32_t>(qHash(spelling));
                entries_.push_back(
                    {hash, row, std::exchange(latest_[hash % kBuckets], static_cast<int>(entries_.size()))});
            });
        }
    }

    /// Ascending, and now and then with a town whose name merely has the same hash.
    std::vector<std::size_t> rowsOf(const QString& spelling) const {
        const auto hash = static_cast<std::uint32_t>(qHash(spelling));
        std::vector<std::size_t> rows;
        for (int at = latest_[hash % kBuckets]; at >= 0; at = entries_[at].earlier)
            if (entries_[at].hash == hash) rows.push_back(entries_[at].row);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        return rows;
    }

private:
    static constexpr std::uint32_t kBuckets = 1 << 15;
    struct Entry {
        std::uint32_t hash;
        int row, earlier;
    };
    std::vector<int> latest_;
    std::vector<Entry> entries_;
};

}  // namespace

QStringList Town::allNames() const {
    QStringList names;
    forEachName(*this, [&](QStringView each) { names << each.toString(); });
    return names;
}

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

World::World() : file_(readGeoNames("cities15000.txt")) {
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
    for (std::string_view rest(file_.constData(), file_.size()); !rest.empty();) {
        std::string_view line = takeUntil('\n', rest);
        std::array<std::string_view, Population + 1> cells;
        for (std::string_view& cell : cells) cell = takeUntil('\t', line);
        if (cells[Name].empty() || cells[Population].empty()) continue;
        const QString country = asText(cells[Country]);
        towns_.push_back({asText(cells[Name]),
                          country,
                          country % u'.' % asText(cells[State]),
                          numberIn<qint64>(cells[Population]),
                          {numberIn<double>(cells[Longitude]), numberIn<double>(cells[Latitude])},
                          {cells[AsciiName].begin(), cells[OtherNames].end()}});
    }
    std::ranges::stable_sort(towns_, std::greater(), &Town::population);
}

std::vector<std::size_t> World::townsCalled(const QString& name) const {
    const QString wanted = looseSpelling(name);
    if (wanted.isEmpty()) return {};
    // The names in other scripts take longest to index, and are seldom asked for.
    static const NameIndex latinNames(towns_, true);
    const auto otherNames = [this]() -> const NameIndex& {
        static const NameIndex index(towns_, false);
        return index;
    };
    std::vector<std::size_t> rows = (startsInLatin(wanted) ? latinNames : otherNames()).rowsOf(wanted);
    std::erase_if(rows, [&](std::size_t row) {
        return std::ranges::none_of(towns_[row].allNames(),
                                    [&](const QString& own) { return looseSpelling(own) == wanted; });
    });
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
