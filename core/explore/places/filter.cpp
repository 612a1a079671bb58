#include "core/explore/places/filter.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"
#include "core/common/tables/numbers.h"
#include "core/common/tables/table.h"
#include "core/explore/places/regions.h"
#include "core/explore/places/spelling.h"

namespace likeness::explore {
namespace {

/// NaN where a cell holds no number.
std::vector<double> numbersWithGaps(const tables::PointSource& source, int column,
                                    const std::stop_token& stop) {
    std::vector<double> withPoint(source.rowCount), withComma(source.rowCount);
    bool needsPoint = false, needsComma = false, differ = false;
    for (std::size_t row = 0; row < source.rowCount; ++row) {
        tables::stopIfAsked(stop);
        const tables::NumberReadings cell = tables::readNumber(source.text(row, column).toStdString());
        withPoint[row] = cell.withPoint.value_or(NAN);
        withComma[row] = cell.withComma.value_or(NAN);
        needsPoint |= cell.withPoint && !cell.withComma;
        needsComma |= cell.withComma && !cell.withPoint;
        differ |= std::isfinite(withPoint[row]) && cell.withPoint != cell.withComma;
    }
    // Where the column does not settle its decimal mark, the file does, or refuses.
    if (needsPoint == needsComma && differ) return source.numbers({column}, stop);
    return needsComma ? withComma : withPoint;
}

/// NaN where it is no number.
double numberIn(const Condition& condition) {
    const auto [withPoint, withComma] = tables::readNumber(condition.value.toStdString());
    if (withPoint && withComma && withPoint != withComma && condition.value.contains(u','))
        throw io::Failure(
            QObject::tr("“%1” is ambiguous. Write it with a decimal point, or without the comma.")
                .arg(condition.value));
    return withPoint.value_or(withComma.value_or(NAN));
}

std::vector<bool> rowsMeeting(const tables::PointSource& source, int column, const Condition& condition,
                              const std::stop_token& stop) {
    const QString& relation = condition.relation;
    const bool orders = relation[0] == u'<' || relation[0] == u'>';
    const bool numeric = source.columns[column].numeric;
    if (orders && !numeric)
        throw io::Failure(QObject::tr("“%1” is no column of numbers.").arg(condition.column));
    const double limit = numeric ? numberIn(condition) : NAN;
    if (orders && std::isnan(limit))
        throw io::Failure(QObject::tr("“%1” is not a number.").arg(condition.value));

    std::vector<bool> meets(source.rowCount);
    if (std::isnan(limit)) {
        const QString wanted = caseless(condition.value);
        const QString country = tables::isNamedAsRegion(source.columns[column].name)
                                    ? Regions::get().countryCalled(condition.value)
                                    : QString();
        for (std::size_t row = 0; row < meets.size(); ++row) {
            tables::stopIfAsked(stop);
            const QString cell = source.text(row, column);
            const bool same = caseless(cell) == wanted ||
                              (!country.isEmpty() && Regions::get().countryCalled(cell) == country);
            meets[row] = same == (relation == u'=');
        }
        return meets;
    }
    const std::vector<double> values = numbersWithGaps(source, column, stop);
    const bool below = relation[0] == u'<', above = relation[0] == u'>', equal = relation.endsWith(u'=');
    for (std::size_t row = 0; row < meets.size(); ++row)
        meets[row] = relation[0] == u'!' ? values[row] != limit
                                         : (below && values[row] < limit) || (above && values[row] > limit) ||
                                               (equal && values[row] == limit);
    return meets;
}

}  // namespace

QString Filter::text() const {
    QStringList parts;
    for (const auto& [column, relation, value] : conditions) {
        const QString start = column + " = ";
        const auto same =
            std::ranges::find_if(parts, [&](const QString& part) { return part.startsWith(start); });
        if (relation == u'=' && same != parts.end())
            *same = QObject::tr("%1 or %2").arg(*same, value);
        else
            parts << QStringList{column, relation, value}.join(u' ');
    }
    return parts.join(", ").simplified();
}

Condition parseCondition(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\S.*?)\s*(!=|>=|<=|=|>|<)\s*(.*?)\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    if (!parts.hasMatch())
        throw io::Failure(QObject::tr("“%1” is no condition such as country=DE or seats>20.").arg(text));
    return {parts.captured(1), parts.captured(2), parts.captured(3)};
}

int columnCalled(const tables::PointSource& source, const QString& name) {
    for (int column = 0; column < source.columnCount(); ++column)
        if (tables::columnTitle(source, column) == name) return column;
    const std::vector<int> columns = tables::parseColumns(source, name);
    if (columns.size() > 1)
        throw io::Failure(QObject::tr("“%1” is more than one column of %2.").arg(name, source.path));
    return columns[0];
}

Filter applyConditions(const tables::PointSource& source, const std::vector<Condition>& conditions,
                       const std::stop_token& stop) {
    // A row needs one condition of each group. The `=` of a column share a group; all others stand alone.
    std::map<int, std::vector<bool>> groups;
    int alone = -1;
    for (const Condition& condition : conditions) {
        const int column = columnCalled(source, condition.column);
        const std::vector<bool> meets = rowsMeeting(source, column, condition, stop);
        std::vector<bool>& any =
            groups.try_emplace(condition.relation == u'=' ? column : alone--, source.rowCount).first->second;
        for (std::size_t row = 0; row < meets.size(); ++row) any[row] = any[row] || meets[row];
    }
    Filter filter{conditions, std::vector<bool>(source.rowCount)};
    for (std::size_t row = 0; row < source.rowCount; ++row) {
        filter.passes[row] =
            std::ranges::all_of(groups, [&](const auto& group) { return group.second[row]; });
        filter.passing += filter.passes[row];
    }
    if (filter.passing == 0)
        throw io::Failure(QObject::tr("No point of %1 has %2.").arg(source.path, filter.text()));
    return filter;
}

}  // namespace likeness::explore
