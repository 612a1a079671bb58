#include "core/explore/places/place_names.h"

#include <algorithm>
#include <array>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/common/tables/table.h"
#include "core/explore/places/name_lookup.h"
#include "core/explore/places/regions.h"
#include "core/explore/places/spelling.h"

namespace likeness::explore {
namespace {

using RowList = std::vector<std::size_t>;

constexpr std::size_t kMostChoicesListed = 12;
constexpr int kMostColumnsTried = 20;

std::vector<NameRequest> requestsIn(const tables::PointSource& query, int column) {
    std::vector<NameRequest> requests(query.rowCount);
    for (std::size_t row = 0; row < query.rowCount; ++row) requests[row].text = query.text(row, column);
    return requests;
}

/// By its name, or without one by half of its cells.
bool holdsRegions(const tables::PointSource& query, int column) {
    const auto& [name, numeric] = query.columns[column];
    if (numeric || !name.isEmpty()) return !numeric && tables::isNamedAsRegion(name);
    std::size_t filled = 0, regions = 0;
    for (std::size_t row = 0; row < query.rowCount; ++row) {
        filled += !query.text(row, column).isEmpty();
        regions += !Regions::get().called(query.text(row, column)).isEmpty();
    }
    return regions > 0 && 2 * regions >= filled;
}

std::vector<NamedPlace> lookUp(const Gazetteer& gazetteer, std::vector<NameRequest> requests,
                               const std::stop_token& stop) {
    std::vector<NamedPlace> places = NameLookup(gazetteer, std::move(requests), stop).decide();
    offerNearMatches(gazetteer, places, stop);
    return places;
}

}  // namespace

std::vector<NamedPlace> Gazetteer::match(const QStringList& names, const std::stop_token& stop) const {
    std::vector<NameRequest> requests;
    for (const QString& name : names) requests.push_back({name});
    return lookUp(*this, std::move(requests), stop);
}

std::vector<NamedPlace> Gazetteer::match(const tables::PointSource& query, int column,
                                         const std::stop_token& stop) const {
    std::vector<NameRequest> requests = requestsIn(query, column);
    for (int own = 0; own < std::min(query.columnCount(), kMostColumnsTried); ++own) {
        if (own == column) continue;
        const QString name = caseless(query.columns[own].name);
        const bool regions = (own > column || !name.isEmpty()) && holdsRegions(query, own);
        std::vector<int> shared;
        for (int at = 0; !regions && at < others.size(); ++at)
            if (name.isEmpty() ? !others.isNumeric(at) : name == caseless(others.names()[at]))
                shared.push_back(at);
        for (std::size_t row = 0; row < query.rowCount; ++row) {
            const QString cell = query.text(row, own);
            if (cell.isEmpty()) continue;
            if (regions) requests[row].regions << cell;
            for (const int at : shared) requests[row].cells[at] = caseless(cell);
        }
    }
    return lookUp(*this, std::move(requests), stop);
}

std::optional<int> Gazetteer::placeColumn(const tables::PointSource& query,
                                          const std::stop_token& stop) const {
    if (labels.empty() && !onGlobe) return std::nullopt;
    std::vector<int> texts, called;
    for (int column = 0; column < std::min(query.columnCount(), kMostColumnsTried); ++column) {
        const auto& [name, numeric] = query.columns[column];
        if (!numeric) texts.push_back(column);
        if (!numeric && tables::isNamedAsPlace(name)) called.push_back(column);
    }
    if (called.size() == 1) return called[0];
    if (texts.size() == 1 && query.columnCount() == 1) return 0;
    std::vector<std::pair<std::ptrdiff_t, int>> unknownCounts;
    for (const int column : texts) {
        // Luxembourg and Singapore are towns too, but after another column they are countries.
        if (!unknownCounts.empty() && !Regions::get().countryCalled(query.text(0, column)).isEmpty())
            continue;
        const auto unknown = std::ranges::count(NameLookup(*this, requestsIn(query, column), stop).decide(),
                                                NamedPlace::Status::Unknown, &NamedPlace::status);
        if (std::cmp_less_equal(2 * unknown, query.rowCount)) unknownCounts.emplace_back(unknown, column);
    }
    std::ranges::sort(unknownCounts);
    if (unknownCounts.empty() ||
        (unknownCounts.size() > 1 && unknownCounts[0].first == unknownCounts[1].first))
        return std::nullopt;
    return unknownCounts[0].second;
}

RowList Gazetteer::search(const QString& text, std::size_t most, const std::stop_token& stop) const {
    const QString wanted = looseSpelling(text);
    if (wanted.isEmpty()) return {};
    std::array<RowList, 3> ranks;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        tables::stopIfAsked(stop);
        const QString label = looseSpelling(labels[row]);
        const qsizetype at = label.indexOf(wanted);
        RowList& rank = ranks[at > 0 ? 2 : label.size() > wanted.size()];
        if (at >= 0 && rank.size() < most) rank.push_back(row);
    }
    RowList found;
    for (const RowList& rank : ranks) found.insert(found.end(), rank.begin(), rank.end());
    if (found.empty()) {
        const NamedPlace named = match({text}, stop)[0];
        for (const Place& place : named.choices)
            if (place.row) found.push_back(*place.row);
    }
    found.resize(std::min(most, found.size()));
    return found;
}

Place Gazetteer::placeAt(std::size_t row) const {
    QStringList coordinates;
    for (const double value : points[row].first(std::min<std::size_t>(points.dimension(), 2)))
        coordinates << QString::number(value, 'g', 5);
    const QStringList details = others.describe(row).mid(0, 3) << coordinates.join(", ");
    const QString name = labels[row].simplified();
    QString text = QString("%1 #%2 (%3)").arg(name, QString::number(row), details.join("; "));
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    return {name, text, {points[row].begin(), points[row].end()}, row};
}

void requireSettled(const std::vector<NamedPlace>& places,
                    const std::function<QString(std::size_t at)>& where) {
    QStringList lines;
    for (std::size_t at = 0; at < places.size(); ++at) {
        const auto& [name, choices, status] = places[at];
        if (status == NamedPlace::Status::Settled) continue;
        const QString message =
            status == NamedPlace::Status::Ambiguous
                ? QObject::tr(
                      "%1: which is “%2”? Add its country, its #number, or in brackets what tells it apart.")
            : choices.empty() ? QObject::tr("%1: there is no place called “%2”.")
                              : QObject::tr("%1: there is no place called “%2”. Is it one of these?");
        lines << message.arg(where(at), name.simplified().left(80));
        for (std::size_t choice = 0; choice < std::min(choices.size(), kMostChoicesListed); ++choice)
            lines << "  " + choices[choice].description;
        if (choices.size() > kMostChoicesListed)
            lines << QObject::tr("  and %1 more").arg(choices.size() - kMostChoicesListed);
    }
    if (!lines.isEmpty())
        throw io::Failure(lines.join(u'\n').removeIf(
            [](QChar letter) { return letter.category() == QChar::Other_Control && letter != u'\n'; }));
}

QStringList settledLines(const std::vector<NamedPlace>& places) {
    QStringList lines;
    for (const NamedPlace& place : places)
        if (place.isSettled()) lines << place.name.simplified() + " → " + place.choices[0].description;
    lines.removeDuplicates();
    return lines;
}

QString memberName(const tables::PointSource& query, std::size_t row, int labelColumn, const Place& place) {
    const QString own = labelColumn < 0 ? QString() : query.text(row, labelColumn);
    return own.isEmpty() || own == place.name ? place.name : own + ", " + place.name;
}

int memberNameColumn(const tables::PointSource& query, int placeColumn) {
    std::vector<int> taken{placeColumn};
    for (int column = 0; column < std::min(query.columnCount(), kMostColumnsTried); ++column)
        if (query.columns[column].numeric || holdsRegions(query, column)) taken.push_back(column);
    return tables::guessLabelColumn(query, taken).value_or(-1);
}

}  // namespace likeness::explore
