#include "core/common/tables/position_column.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/common/tables/numbers.h"

namespace likeness::tables {
namespace {

/// `POINT (13.4 52.5)`, as QGIS and Google My Maps write it. A height is left out.
QRegularExpressionMatch matchWellKnownText(const QString& cell) {
    static const QRegularExpression point(
        R"(^(?:SRID=\d+;)?(?:MULTI)?POINT ?Z?M? ?\(\(? *([^ ,()]+) +([^ ,()]+)[^,()]*\)?\)$)",
        QRegularExpression::CaseInsensitiveOption);
    return point.match(cell);
}

/// `52.5, 13.4`, as it is copied from a web map. The first point tells it from a decimal comma.
QRegularExpressionMatch matchPair(const QString& cell) {
    static const QRegularExpression pair(R"(^[(\[]?([-+]?\d+\.\d+) ?, ?([-+]?\d+(?:\.\d+)?)[)\]]?$)");
    return pair.match(cell);
}

using PositionMatcher = QRegularExpressionMatch (*)(const QString&);

/// A table with two more columns, for the two numbers in each cell of one of its own.
class SplitSource : public TableSource {
public:
    SplitSource(TableSource table, int column, PositionMatcher match)
        : TableSource(std::move(table)), whole_(column), first_(columnCount()), match_(match) {
        const QString title = columnTitle(*this, column);
        QStringList names{title + " 1", title + " 2"};
        static const QRegularExpression both(
            R"((?i)(lat(?:itude)?|l(?:ng|on(?:g|gitude)?))[ ,/_-]*((?1))\)?$)");
        if (const auto stated = both.match(title); stated.hasMatch()) names = stated.capturedTexts().mid(1);
        if (match == matchWellKnownText)
            names = QStringList{"x", "y"};
        else if (!measuredColumns(*this).empty())
            note = QObject::tr("The pairs in “%1” serve as coordinates unless others are chosen.")
                       .arg(title.left(40));
        for (const QString& name : std::as_const(names)) columns.push_back({name, true});
        coordinates = areDegrees(*this, {first_, first_ + 1}) ? longitudeAndLatitude(*this)
                                                              : std::vector{first_, first_ + 1};
    }

    QString text(std::size_t row, int column) const override {
        return column < first_ ? TableSource::text(row, column)
                               : match_(TableSource::text(row, whole_)).captured(column - first_ + 1);
    }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token& stop) const override {
        std::vector<int> written = chosen;
        std::erase_if(written, [&](int column) { return column >= first_; });
        const std::vector<double> plain = TableSource::numbers(written, stop);
        auto next = plain.begin();
        std::vector<double> values;
        for (std::size_t row = 0; row < rowCount; ++row) {
            stopIfAsked(stop);
            for (const int column : chosen) values.push_back(column < first_ ? *next++ : part(row, column));
        }
        return values;
    }

private:
    double part(std::size_t row, int column) const {
        const double value = readNumber(text(row, column).toStdString()).withPoint.value_or(NAN);
        if (std::isfinite(value)) return value;
        throw io::Failure(
            QObject::tr("%1, %2: “%3” in %4 is not a position.")
                .arg(path, place(row), text(row, whole_).left(40), columnTitle(*this, whole_).left(40)));
    }

    int whole_;
    int first_;
    PositionMatcher match_;
};

}  // namespace

bool isPosition(const QString& cell) {
    return matchWellKnownText(cell).hasMatch() || matchPair(cell).hasMatch();
}

std::unique_ptr<PointSource> withPositionsSplit(TableSource table) {
    const std::size_t rows = std::min<std::size_t>(table.rowCount, 10);
    const int searched = guessByName(table).columns.empty() ? std::min(table.columnCount(), 200) : 0;
    for (const PositionMatcher match : {matchWellKnownText, matchPair}) {
        for (int column = 0; column < searched; ++column) {
            if (table.columns[column].numeric) continue;
            std::size_t positions = 0;
            for (std::size_t row = 0; row < rows; ++row)
                positions += match(table.text(row, column)).hasMatch();
            if (positions * 2 >= rows) return std::make_unique<SplitSource>(std::move(table), column, match);
        }
    }
    return std::make_unique<TableSource>(std::move(table));
}

}  // namespace likeness::tables
