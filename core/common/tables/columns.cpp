#include "core/common/tables/columns.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/common/io/failure.h"
#include "core/common/tables/numbers.h"
#include "core/common/tables/position_column.h"

namespace likeness::tables {
namespace {

constexpr std::size_t kRowsToJudgeBy = 200;

template <class Test>
std::vector<int> columnsWhere(const PointSource& source, Test test) {
    std::vector<int> found;
    for (int column = 0; column < source.columnCount(); ++column)
        if (test(source.columns[column])) found.push_back(column);
    return found;
}

std::vector<int> columnsCalled(const PointSource& source, const QString& bare) {
    return columnsWhere(source, [&](const auto& column) { return bareName(column.name) == bare; });
}

/// The first column on each axis; empty where one is missing.
std::vector<int> oneOfEach(const PointSource& source, std::initializer_list<Axis> axes) {
    std::vector<int> found;
    for (const Axis axis : axes) {
        const std::vector<int> called = columnsOnAxis(source, axis);
        if (called.empty()) return {};
        found.push_back(called[0]);
    }
    return found;
}

/// What the first rows of a column look like.
struct ColumnSample {
    bool whole = true;
    bool rises = true;
    /// 0, 1, 2… or 1, 2, 3…
    bool counts = true;
    std::size_t rows = 0;
    std::size_t distinct = 0;

    ColumnSample(const PointSource& source, int column) : rows(std::min(source.rowCount, kRowsToJudgeBy)) {
        std::set<double> values;
        double previous = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            const QString cell = source.text(row, column);
            const double value = readNumber(cell.toStdString()).withPoint.value_or(likeliestNumber(cell));
            whole &= !std::isfinite(value) || value == std::floor(value);
            counts &= row == 0 ? value == 0 || value == 1 : value == previous + 1;
            rises &= row == 0 || value > previous;
            previous = value;
            if (std::isfinite(value)) values.insert(value);
        }
        distinct = values.size();
    }
};

/// An id that the header does not give away stands first or last, and is whole where coordinates are not.
void leaveOutUnnamedId(const PointSource& source, ColumnGuess& guess) {
    std::vector<int>& columns = guess.columns;
    if (columns.size() < 2 || source.rowCount < 2) return;
    const auto isFractional = [&](int column) { return !ColumnSample(source, column).whole; };
    for (const int column : {columns.front(), columns.back()}) {
        const ColumnSample sample(source, column);
        if (!sample.whole || sample.distinct < std::min<std::size_t>(sample.rows, 3)) continue;
        std::vector<int> others = columns;
        std::erase(others, column);
        const auto probed = others.begin() + std::min<std::ptrdiff_t>(std::ssize(others), 8);
        const bool amongFractions = std::any_of(others.begin(), probed, isFractional);
        const bool longCount = sample.counts && sample.rows >= 10;
        const bool ordered = (sample.counts && sample.rows >= 3) || (sample.rises && sample.rows >= 10);
        const bool suspect = others.size() == 1 ? longCount && amongFractions : amongFractions || ordered;
        if (!suspect) continue;
        if (!longCount || others.size() == 1)
            guess.doubt = QObject::tr("The whole numbers in %1 may be ids or counts rather than coordinates.")
                              .arg(columnTitle(source, column));
        columns = others;
        if (columns.size() < 3) return;
    }
}

}  // namespace

QString listOfColumns(const PointSource& source) {
    if (!source.hasHeader())
        return QObject::tr("Its columns are numbered 1 to %1.").arg(source.columnCount());
    QStringList names;
    for (int column = 0; column < std::min(source.columnCount(), 20); ++column)
        names << columnTitle(source, column).left(40);
    if (source.columnCount() > names.size()) names << "…";
    return QObject::tr("Its columns are: %1.").arg(names.join(", "));
}

std::vector<int> columnsOnAxis(const PointSource& source, Axis axis) {
    if (axis == Axis::None) return {};
    std::vector<int> found =
        columnsWhere(source, [&](const auto& column) { return axisNamed(column.name) == axis; });
    // Neither `long_name` nor `Länge` is a rival to `lon`.
    const auto isWeak = [&](int column) {
        return !source.columns[column].numeric || mayNameASize(source.columns[column].name);
    };
    if (!std::ranges::all_of(found, isWeak)) std::erase_if(found, isWeak);
    return found;
}

std::vector<int> measuredColumns(const PointSource& source) {
    const bool exported =
        source.columnCount() > 3 && source.columns[0].name == "row" && source.columns[1].name == "label";
    return columnsWhere(source, [&](const auto& column) {
        const bool result =
            exported && QStringList{"value", "distance", "counted_weight"}.contains(column.name);
        return column.numeric && !result && !isNamedAsId(column.name);
    });
}

ColumnGuess guessByName(const PointSource& source) {
    using enum Axis;
    const std::vector<int> globe = longitudeAndLatitude(source);
    std::vector<int> plane = oneOfEach(source, {X, Y, Z});
    if (plane.empty()) plane = oneOfEach(source, {X, Y});
    if (plane.empty()) plane = oneOfEach(source, {Easting, Northing});
    ColumnGuess guess{globe.empty() ? plane : globe, {}};
    const bool repeated = std::ranges::any_of(guess.columns, [&](int column) {
        return columnsOnAxis(source, axisNamed(source.columns[column].name)).size() > 1;
    });
    if (repeated || (!globe.empty() && !plane.empty()))
        guess.doubt = QObject::tr("It has more than one set of coordinates.");
    else if (plane.size() == 3 && !columnsCalled(source, "w").empty())
        guess.doubt = QObject::tr("“w” may be a weight or a fourth coordinate.");
    return guess;
}

QString columnTitle(const PointSource& source, int column) {
    const QString& name = source.columns[column].name;
    return name.isEmpty() ? QObject::tr("column %1").arg(column + 1) : name;
}

bool areDegrees(const PointSource& source, const std::vector<int>& columns) {
    const auto axis = [&](int at) { return axisNamed(source.columns[columns[at]].name); };
    return columns.size() == 2 && std::set{axis(0), axis(1)} == std::set{Axis::Longitude, Axis::Latitude};
}

std::vector<int> longitudeAndLatitude(const PointSource& source) {
    return oneOfEach(source, {Axis::Longitude, Axis::Latitude});
}

std::vector<int> parseColumns(const PointSource& source, const QString& list) {
    static const QRegularExpression range(R"(^(\d{1,9})(?:\s*-\s*(\d{1,9}))?$)");
    static const QRegularExpression plainAxis("^(lon|lng|long|longitude|lat|latitude|x|y|z)$",
                                              QRegularExpression::CaseInsensitiveOption);
    std::vector<int> chosen;
    for (const QString& entry : list.split(u',')) {
        const QString wanted = entry.trimmed().normalized(QString::NormalizationForm_C);
        if (const auto numbers = range.match(wanted); numbers.hasMatch()) {
            const int first = numbers.captured(1).toInt();
            const int last = numbers.captured(2).isEmpty() ? first : numbers.captured(2).toInt();
            if (first >= 1 && first <= last && last <= source.columnCount()) {
                for (int number = first; number <= last; ++number) chosen.push_back(number - 1);
                continue;
            }
        }
        std::vector<int> named = columnsWhere(source, [&](const auto& column) {
            return column.name.normalized(QString::NormalizationForm_C)
                       .compare(wanted, Qt::CaseInsensitive) == 0;
        });
        if (named.empty()) named = columnsCalled(source, bareName(wanted));
        // `lon` finds `stop_lon`, but a mistyped `work_lon` must not find `home_lon`.
        if (named.empty() && plainAxis.match(wanted).hasMatch())
            named = columnsOnAxis(source, axisNamed(wanted));
        if (wanted.isEmpty() || named.empty())
            throw io::Failure(
                QObject::tr("%1 has no column “%2”. %3").arg(source.path, wanted, listOfColumns(source)));
        if (named.size() > 1)
            throw io::Failure(QObject::tr("%1 has several columns “%2”. Choose one by its number.")
                                  .arg(source.path, wanted));
        chosen.push_back(named[0]);
    }
    if (std::set(chosen.begin(), chosen.end()).size() < chosen.size())
        throw io::Failure(QObject::tr("“%1” chooses a column of %2 twice.").arg(list, source.path));
    return chosen;
}

ColumnGuess guessColumns(const PointSource& source) {
    if (!source.coordinates.empty()) return {source.coordinates, {}};
    ColumnGuess guess = guessByName(source);
    if (guess.columns.empty()) {
        guess.columns = measuredColumns(source);
        const bool rowNumbers = source.columns[0].name.isEmpty() && source.hasHeader();
        if (rowNumbers && guess.columns.size() > 2) std::erase(guess.columns, 0);
        leaveOutUnnamedId(source, guess);
        if (guess.columns.empty()) guess.doubt = QObject::tr("No column seems to hold coordinates.");
        if (guess.columns.size() == 1 && source.columnCount() > 1 && guess.doubt.isEmpty())
            guess.doubt =
                QObject::tr("Only %1 seems to hold coordinates.").arg(columnTitle(source, guess.columns[0]));
    }
    if (!guess.doubt.isEmpty()) guess.doubt += u' ' + listOfColumns(source);
    return guess;
}

std::optional<int> guessLabelColumn(const PointSource& source, const std::vector<int>& coordinates) {
    static const QRegularExpression naming("name|label|title", QRegularExpression::CaseInsensitiveOption);
    std::vector<bool> taken(source.columns.size());
    for (const int column : coordinates) taken[column] = true;
    std::optional<int> best;
    std::pair<int, qsizetype> bestRank{0, 0};
    for (int column = 0; column < source.columnCount(); ++column) {
        const auto& [name, numeric] = source.columns[column];
        const bool mayBeId = isNamedAsId(name) || (column == 0 && name.isEmpty());
        if (taken[column] || (numeric && !mayBeId) || isPosition(source.text(0, column))) continue;
        QSet<QString> texts;
        for (std::size_t row = 0; row < std::min(source.rowCount, kRowsToJudgeBy); ++row)
            texts.insert(source.text(row, column));
        texts.remove({});
        const std::pair rank{numeric ? 1 : naming.match(name).hasMatch() ? 3 : 2, texts.size()};
        if (texts.isEmpty() || rank <= bestRank) continue;
        best = column;
        bestRank = rank;
    }
    return best;
}

}  // namespace likeness::tables
