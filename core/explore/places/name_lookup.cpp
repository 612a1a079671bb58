#include "core/explore/places/name_lookup.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

#include "core/common/tables/column_names.h"
#include "core/common/tables/table.h"
#include "core/explore/places/regions.h"
#include "core/explore/places/spelling.h"
#include "core/search/metric.h"

namespace likeness::explore {
namespace {

/// A bare name means the town that is this many times as large as any namesake.
constexpr qint64 kDominance = 10;
/// A point of P that bears a town's name stands for it when it lies this near.
constexpr double kSameTownKm = 40;
constexpr std::size_t kMostChoices = 200;

/// Keeps the rows that pass, unless none does. Returns whether any did.
template <class Test>
bool narrow(std::vector<std::size_t>& rows, Test passes) {
    if (std::ranges::none_of(rows, passes)) return false;
    std::erase_if(rows, [&](std::size_t row) { return !passes(row); });
    return true;
}

const Town& townAt(std::size_t row) {
    return World::get().towns()[row];
}

bool firstTownDominates(const std::vector<std::size_t>& towns) {
    return towns.size() == 1 ||
           (towns.size() > 1 && townAt(towns[0]).population >= kDominance * townAt(towns[1]).population);
}

bool lieTogether(const std::vector<Place>& places) {
    return std::ranges::all_of(places, [&](const Place& place) { return place.point == places[0].point; });
}

Place placeOf(const Town& town, std::optional<std::size_t> row) {
    return {town.name, town.describe(), {town.position.begin(), town.position.end()}, row};
}

Place placeOf(const roads::NamedSpot& spot) {
    const double longitude = spot.location.longitude(), latitude = spot.location.latitude();
    return {spot.name,
            QString("%1 (%2; %3, %4)")
                .arg(spot.name, spot.kind, QString::number(longitude), QString::number(latitude)),
            {longitude, latitude}};
}

}  // namespace

NameLookup::NameLookup(const Gazetteer& gazetteer, std::vector<NameRequest> requests,
                       const std::stop_token& stop)
    : gazetteer_(gazetteer),
      requests_(std::move(requests)),
      stop_(stop),
      dataIsWorld_(isWorldTowns(gazetteer.others.source())) {
    for (int at = 0; at < gazetteer.others.size(); ++at)
        if (tables::isNamedAsRegion(gazetteer.others.names()[at])) regionColumns_.push_back(at);
    QSet<std::size_t> towns;
    for (const NameRequest& request : requests_) {
        for (const Reading& reading : readingsOf(request.text)) {
            spotsByName_[looseSpelling(reading.name)];
            for (const std::size_t town : townsCalled(reading.name)) towns << town;
        }
    }
    rowsByName_ = spotsByName_;
    for (const std::size_t town : towns)
        for (const QString& name : townAt(town).allNames()) rowsByName_[looseSpelling(name)];
    const auto note = [&](QHash<QString, Rows>& byName, const QString& name, std::size_t row) {
        tables::stopIfAsked(stop);
        if (const auto found = byName.find(looseSpelling(name)); found != byName.end()) found->push_back(row);
    };
    if (requests_.empty()) return;
    for (std::size_t row = 0; !dataIsWorld_ && row < gazetteer.labels.size(); ++row)
        note(rowsByName_, gazetteer.labels[row], row);
    for (std::size_t at = 0; gazetteer.extract && at < gazetteer.extract->spots.size(); ++at)
        note(spotsByName_, gazetteer.extract->spots[at].name, at);
}

std::vector<NameLookup::Reading> NameLookup::readingsOf(const QString& text) {
    static const QRegularExpression qualified(R"(^(?|(.*\S)\s*(#\d+)|(.*\S)\s*\((.+)\)|(.*\S)\s*,\s*(.+))$)");
    std::vector<Reading> readings;
    if (!looseSpelling(text).isEmpty()) readings.push_back({text, {}});
    while (!readings.empty() && readings.size() < 4) {
        const QRegularExpressionMatch parts = qualified.match(readings.back().name);
        if (!parts.hasMatch()) break;
        readings.push_back({parts.captured(1), readings.back().qualifiers + QStringList{parts.captured(2)}});
    }
    return readings;
}

NameLookup::Rows NameLookup::townsCalled(const QString& name) const {
    return gazetteer_.onGlobe ? World::get().townsCalled(name) : Rows();
}

NameLookup::Reading NameLookup::firstKnownReading(const NameRequest& request) const {
    for (Reading& reading : readingsOf(request.text)) {
        reading.rows = rowsByName_.value(looseSpelling(reading.name));
        reading.spots = spotsByName_.value(looseSpelling(reading.name));
        reading.towns = townsCalled(reading.name);
        // On a plane, nothing but P's own columns could tell a country.
        if (gazetteer_.onGlobe || !regionColumns_.empty()) reading.qualifiers += request.regions;
        if (!reading.rows.empty() || !reading.spots.empty() || !reading.towns.empty()) return reading;
    }
    return {};
}

bool NameLookup::rowFits(std::size_t row, const QString& qualifier) const {
    const OtherColumns& others = gazetteer_.others;
    if (qualifier == '#' + QString::number(row)) return true;
    for (int at = 0; at < others.size(); ++at)
        if (caseless(others.text(row, at)) == caseless(qualifier)) return true;
    QStringList regions = Regions::get().called(qualifier);
    for (const int at : regionColumns_) {
        QStringList own = Regions::get().called(others.text(row, at));
        if (own.size() > 1 && gazetteer_.onGlobe)  // CA may be Canada or California
            own.removeIf(
                [&](const QString& key) { return !World::get().isNear({key}, gazetteer_.points[row]); });
        if (std::ranges::any_of(own, [&](const QString& key) { return regions.contains(key); })) return true;
        // The row's own country outweighs a town just across the border.
        if (own.size() == 1 && !own[0].contains(u'.'))
            regions.removeIf([&](const QString& key) { return !key.startsWith(own[0]); });
    }
    return gazetteer_.onGlobe && World::get().isNear(regions, gazetteer_.points[row]);
}

bool NameLookup::liesNear(std::size_t row, std::size_t town) const {
    return search::distance(gazetteer_.points[row], townAt(town).position, search::Metric::Globe) <
           kSameTownKm;
}

/// P's points that bear any name of the town, and lie there.
NameLookup::Rows NameLookup::rowsStandingFor(std::size_t town) const {
    Rows rows;
    for (const QString& name : townAt(town).allNames())
        for (const std::size_t row : rowsByName_.value(looseSpelling(name)))
            if (liesNear(row, town) && std::ranges::count(rows, row) == 0) rows.push_back(row);
    narrow(rows, [&](std::size_t row) {
        return looseSpelling(gazetteer_.labels[row]) == looseSpelling(townAt(town).name);
    });
    return rows;
}

NameLookup::Reading NameLookup::fitting(Reading reading) const {
    for (const QString& qualifier : reading.qualifiers) {
        const QStringList regions = Regions::get().called(qualifier);
        std::erase_if(reading.rows, [&](std::size_t row) { return !rowFits(row, qualifier); });
        std::erase_if(reading.spots, [&](std::size_t at) {
            const roads::NamedSpot& spot = gazetteer_.extract->spots[at];
            return spot.kind != looseSpelling(qualifier) &&
                   !World::get().isNear(regions, placeOf(spot).point);
        });
        std::erase_if(reading.towns, [&](std::size_t town) {
            return !townAt(town).liesIn(regions) &&
                   !(dataIsWorld_ && qualifier == '#' + QString::number(town));
        });
    }
    narrow(reading.rows,
           [&](std::size_t row) { return caseless(gazetteer_.labels[row]) == caseless(reading.name); });
    // GeoNames lists Rome among the other names of Lomé. Such a name rivals a town's own only from above.
    const auto isOwnName = [&](std::size_t town) {
        return looseSpelling(townAt(town).name) == looseSpelling(reading.name);
    };
    if (const auto own = std::ranges::find_if(reading.towns, isOwnName); own != reading.towns.end())
        std::erase_if(reading.towns, [&, people = townAt(*own).population](std::size_t town) {
            return townAt(town).population <= people && !isOwnName(town);
        });
    // Stops and stations are named after their town.
    for (const char* kind : {"town", "neighbourhood"})
        narrow(reading.spots, [&](std::size_t at) { return gazetteer_.extract->spots[at].kind == kind; });
    return reading;
}

/// Those of P, or else of the extract, or else of the world.
std::vector<Place> NameLookup::placesOf(const Reading& reading) const {
    std::vector<Place> places;
    const auto add = [&](const Rows& rows, auto placeAt) {
        if (!places.empty()) return;
        for (std::size_t at = 0; at < std::min(rows.size(), kMostChoices); ++at)
            places.push_back(placeAt(rows[at]));
    };
    add(reading.rows, [&](std::size_t row) { return gazetteer_.placeAt(row); });
    add(reading.spots, [&](std::size_t at) { return placeOf(gazetteer_.extract->spots[at]); });
    add(reading.towns, [&](std::size_t town) {
        const Rows own = dataIsWorld_ ? Rows{town} : rowsStandingFor(town);
        return placeOf(townAt(town), own.size() == 1 ? std::optional(own[0]) : std::nullopt);
    });
    return places;
}

NamedPlace NameLookup::decideOne(const NameRequest& request, const Reading& reading,
                                 const QSet<int>& tellingColumns) const {
    using enum NamedPlace::Status;
    const QString name = (QStringList{request.text} + request.regions).join(", ");
    Reading left = fitting(reading);
    bool described = false, contradicted = false;
    for (const int at : tellingColumns) {
        if (!request.cells.contains(at) || left.rows.empty()) continue;
        described = true;
        contradicted |= !narrow(left.rows, [&](std::size_t row) {
            return caseless(gazetteer_.others.text(row, at)) == request.cells[at];
        });
    }
    // Where P calls a town Brugge, that is a namesake of P's Bruges.
    for (std::size_t at = 0; at < left.towns.size() && !left.rows.empty() && !described; ++at)
        if (std::ranges::none_of(left.rows, [&](std::size_t row) { return liesNear(row, left.towns[at]); }))
            std::ranges::copy(rowsStandingFor(left.towns[at]), std::back_inserter(left.rows));
    if (firstTownDominates(left.towns)) {
        left.towns.resize(1);
        narrow(left.rows, [&](std::size_t row) { return liesNear(row, left.towns[0]); });
    }
    if (std::vector<Place> choices = placesOf(left); !choices.empty()) {
        const bool settled = lieTogether(choices) && !contradicted;
        return {name, std::move(choices), settled ? Settled : Ambiguous};
    }
    Reading bare = reading;
    bare.qualifiers.clear();
    std::vector<Place> namesakes = placesOf(fitting(std::move(bare)));
    const bool known = !namesakes.empty();
    return {name, std::move(namesakes), known ? Elsewhere : Unknown};
}

std::vector<NamedPlace> NameLookup::decide() const {
    std::vector<Reading> readings;
    // A column that agrees with P's in no row is about something else.
    QSet<int> tellingColumns;
    for (const NameRequest& request : requests_) {
        const Reading& reading = readings.emplace_back(firstKnownReading(request));
        for (auto cell = request.cells.begin(); cell != request.cells.end(); ++cell)
            for (const std::size_t row : reading.rows)
                if (caseless(gazetteer_.others.text(row, cell.key())) == cell.value())
                    tellingColumns << cell.key();
    }
    std::vector<NamedPlace> places;
    for (std::size_t at = 0; at < requests_.size(); ++at) {
        tables::stopIfAsked(stop_);
        places.push_back(decideOne(requests_[at], readings[at], tellingColumns));
    }
    return places;
}

void offerNearMatches(const Gazetteer& gazetteer, std::vector<NamedPlace>& places,
                      const std::stop_token& stop) {
    constexpr std::size_t kMostNamesHelped = 200, kMostNearMatches = 5;
    constexpr qint64 kKnownAbroad = 100'000;
    struct Wanted {
        NamedPlace* place;
        QString spelling;
        std::vector<std::pair<int, Place>> found;
    };
    std::vector<Wanted> wanted;
    for (NamedPlace& place : places)
        if (place.status == NamedPlace::Status::Unknown && wanted.size() < kMostNamesHelped)
            wanted.push_back({&place, looseSpelling(place.name.section(u',', 0, 0).section(u'(', 0, 0)), {}});
    if (wanted.empty()) return;
    const auto offer = [&](const QString& name, const auto& makePlace, int handicap = 0) {
        tables::stopIfAsked(stop);
        const QString spelling = looseSpelling(name);
        for (Wanted& each : wanted) {
            const int most = each.spelling.size() > 5 ? 2 : 1;
            const bool startsIt = each.spelling.size() > 3 && spelling.startsWith(each.spelling);
            const int typos = handicap + (startsIt ? 1 : typosBetween(each.spelling, spelling, most));
            if (typos > most || (each.found.size() == kMostNearMatches && typos >= each.found.back().first))
                continue;
            Place place = makePlace();
            const auto isOffered = [&](const auto& entry) {
                return (entry.second.name == place.name || handicap > 0) && gazetteer.onGlobe &&
                       search::distance(entry.second.point, place.point, search::Metric::Globe) < kSameTownKm;
            };
            if (std::ranges::any_of(each.found, isOffered)) continue;
            const auto later = std::ranges::upper_bound(each.found, typos, {},
                                                        [](const auto& entry) { return entry.first; });
            each.found.emplace(later, typos, std::move(place));
            if (each.found.size() > kMostNearMatches) each.found.pop_back();
        }
    };
    // Of equally near names the earlier stays, so the likelier come first: the local ones, then the large
    // ones.
    for (std::size_t at = 0; gazetteer.extract && at < gazetteer.extract->spots.size(); ++at)
        offer(gazetteer.extract->spots[at].name, [&] { return placeOf(gazetteer.extract->spots[at]); });
    const bool dataIsWorld = isWorldTowns(gazetteer.others.source());
    const std::size_t towns = gazetteer.onGlobe ? World::get().towns().size() : 0;
    const auto offerData = [&] {
        for (std::size_t row = 0; !dataIsWorld && row < gazetteer.labels.size(); ++row)
            offer(gazetteer.labels[row], [&] { return gazetteer.placeAt(row); });
    };
    if (gazetteer.labels.size() < towns) offerData();
    const auto townPlace = [&](std::size_t town) {
        return [=] { return placeOf(townAt(town), dataIsWorld ? std::optional(town) : std::nullopt); };
    };
    for (std::size_t town = 0; town < towns; ++town) offer(townAt(town).name, townPlace(town));
    if (gazetteer.labels.size() >= towns) offerData();
    for (std::size_t town = 0; town < towns && townAt(town).population >= kKnownAbroad; ++town)
        for (const QString& name : townAt(town).allNames()) offer(name, townPlace(town), 1);
    for (Wanted& each : wanted)
        for (auto& [typos, place] : each.found) each.place->choices.push_back(std::move(place));
}

}  // namespace likeness::explore
