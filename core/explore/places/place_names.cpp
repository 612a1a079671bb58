#include "core/explore/places/place_names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

#include "core/common/io/failure.h"
#include "core/common/tables/column_names.h"
#include "core/common/tables/table.h"

namespace likeness::explore {
namespace {

using RowList = std::vector<std::size_t>;

constexpr std::size_t kMostNamesakesListed = 12;
constexpr int kMostColumnsTried = 20;

QString withoutAccents(const QString& text) {
    QString bare = caseless(text).normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return bare;
}

/// The name and the qualifier of `Paris (FR)`, `Paris, FR` or `Paris #12`; empty where there is no qualifier.
std::pair<QString, QString> splitQualifier(const QString& name) {
    static const QRegularExpression qualified(R"(^(?|(.*\S)\s*(#\d+)|(.*\S)\s*\((.+)\)|(.*\S)\s*,\s*(.+))$)");
    const QRegularExpressionMatch parts = qualified.match(name);
    return {parts.captured(1), parts.captured(2)};
}

/// Keeps the rows that pass, unless none does. Returns whether any did.
template <class Test>
bool narrow(RowList& rows, Test passes) {
    if (std::ranges::none_of(rows, passes)) return false;
    std::erase_if(rows, [&](std::size_t row) { return !passes(row); });
    return true;
}

bool lieTogether(const RowList& rows, const search::PointSet& points) {
    return !rows.empty() && std::ranges::all_of(rows, [&](std::size_t row) {
        return std::ranges::equal(points[row], points[rows[0]]);
    });
}

QStringList cellsIn(const tables::PointSource& source, int column) {
    QStringList cells;
    for (std::size_t row = 0; row < source.rowCount; ++row) cells << source.text(row, column);
    return cells;
}

}  // namespace

QString caseless(const QString& text) {
    return text.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

std::vector<NamedPlace> Gazetteer::match(const QStringList& names, const std::stop_token& stop) const {
    QHash<QString, RowList> namesakes;
    for (const QString& name : names)
        for (const QString& key : {name, splitQualifier(name).first})
            if (!key.isEmpty()) namesakes.insert(withoutAccents(key), {});
    for (std::size_t row = 0; row < labels.size() && !names.isEmpty(); ++row) {
        tables::stopIfAsked(stop);
        if (const auto found = namesakes.find(withoutAccents(labels[row])); found != namesakes.end())
            found->push_back(row);
    }
    std::vector<NamedPlace> places;
    places.reserve(names.size());
    for (const QString& name : names) {
        std::pair<QString, QString> parts{name, {}};
        if (namesakes.value(withoutAccents(name)).empty()) parts = splitQualifier(name);
        RowList rows = namesakes.value(withoutAccents(parts.first));
        const QString qualifier = caseless(parts.second);
        const bool qualifies = qualifier.isEmpty() || narrow(rows, [&](std::size_t row) {
                                   for (int at = 0; at < others.size(); ++at)
                                       if (caseless(others.text(row, at)) == qualifier) return true;
                                   return qualifier == '#' + QString::number(row);
                               });
        narrow(rows, [&](std::size_t row) { return caseless(labels[row]) == caseless(parts.first); });
        places.push_back({name, rows, qualifies && lieTogether(rows, points)});
    }
    return places;
}

std::vector<NamedPlace> Gazetteer::match(const tables::PointSource& query, int column,
                                         const std::stop_token& stop) const {
    std::vector<NamedPlace> places = match(cellsIn(query, column), stop);
    std::vector<bool> contradicted(places.size());
    for (int own = 0; own < std::min(query.columnCount(), kMostColumnsTried); ++own) {
        const QString name = caseless(query.columns[own].name);
        for (int at = 0; own != column && at < others.size(); ++at) {
            if (name.isEmpty() ? others.isNumeric(at) : name != caseless(others.names()[at])) continue;
            std::vector<std::size_t> disagreeing;
            bool agrees = false;
            for (std::size_t place = 0; place < places.size(); ++place) {
                const QString cell = caseless(query.text(place, own));
                if (cell.isEmpty()) continue;
                RowList& rows = places[place].rows;
                const std::size_t before = rows.size();
                const bool found =
                    narrow(rows, [&](std::size_t row) { return caseless(others.text(row, at)) == cell; });
                if (found && rows.size() < before) places[place].settled = lieTogether(rows, points);
                if (!found) disagreeing.push_back(place);
                agrees |= found;
            }
            // A column that never agrees, as "Germany" with "DE", says nothing against a match.
            for (const std::size_t place : disagreeing) contradicted[place] = contradicted[place] || agrees;
        }
    }
    for (std::size_t place = 0; place < places.size(); ++place) places[place].settled &= !contradicted[place];
    return places;
}

std::optional<int> Gazetteer::placeColumn(const tables::PointSource& query,
                                          const std::stop_token& stop) const {
    if (labels.empty()) return std::nullopt;
    std::vector<int> texts, called;
    for (int column = 0; column < std::min(query.columnCount(), kMostColumnsTried); ++column) {
        const auto& [name, numeric] = query.columns[column];
        if (!numeric) texts.push_back(column);
        if (!numeric && tables::isNamedAsPlace(name)) called.push_back(column);
    }
    if (called.size() == 1) return called[0];
    if (texts.size() == 1 && query.columnCount() == 1) return 0;
    std::erase_if(texts, [&](int column) {
        const auto known = std::ranges::count_if(match(cellsIn(query, column), stop),
                                                 [](const NamedPlace& place) { return !place.rows.empty(); });
        return std::cmp_less(2 * known, query.rowCount);
    });
    return texts.size() == 1 ? std::optional(texts[0]) : std::nullopt;
}

RowList Gazetteer::search(const QString& text, std::size_t most, const std::stop_token& stop) const {
    const QString wanted = withoutAccents(text);
    if (wanted.isEmpty()) return {};
    std::array<RowList, 3> ranks;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        tables::stopIfAsked(stop);
        const QString label = withoutAccents(labels[row]);
        const qsizetype at = label.indexOf(wanted);
        RowList& rank = ranks[at > 0 ? 2 : label.size() > wanted.size()];
        if (at >= 0 && rank.size() < most) rank.push_back(row);
    }
    RowList found;
    for (const RowList& rank : ranks) found.insert(found.end(), rank.begin(), rank.end());
    if (found.empty()) found = match({text}, stop)[0].rows;
    found.resize(std::min(most, found.size()));
    return found;
}

QString Gazetteer::describe(std::size_t row) const {
    QStringList coordinates;
    for (const double value : points[row].first(std::min<std::size_t>(points.dimension(), 2)))
        coordinates << QString::number(value, 'g', 5);
    const QStringList details = others.describe(row).mid(0, 3) << coordinates.join(", ");
    QString text =
        QString("%1 #%2 (%3)").arg(labels[row].simplified(), QString::number(row), details.join("; "));
    return text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
}

std::size_t Gazetteer::require(const NamedPlace& place, const QString& where) const {
    if (place.settled) return place.rows[0];
    if (place.rows.empty())
        throw io::Failure(
            QObject::tr("%1: the data has no place called “%2”.").arg(where, place.name.left(80)));
    QStringList lines{QObject::tr("%1: which is “%2”? Add its #number, or in brackets what tells it apart.")
                          .arg(where, place.name.left(80))};
    for (std::size_t at = 0; at < std::min(place.rows.size(), kMostNamesakesListed); ++at)
        lines << "  " + describe(place.rows[at]);
    if (place.rows.size() > kMostNamesakesListed)
        lines << QObject::tr("  and %1 more").arg(place.rows.size() - kMostNamesakesListed);
    throw io::Failure(lines.join(u'\n'));
}

}  // namespace likeness::explore
