#include "core/learn/item_rows.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "core/common/io/failure.h"

namespace likeness::lessons {
namespace {

QString typeKey(const QString& type) {
    QString key = type.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified().remove(' ');
    if (key.endsWith('.')) key.chop(1);
    return key;
}

/// More than one kind, and fewer kinds than rows.
bool groupsTheRows(const tables::Table& table, int column) {
    QSet<QString> kinds;
    for (int row = 0; row < table.rowCount(); ++row) kinds.insert(typeKey(table.text(row, column)));
    kinds.remove({});
    return kinds.size() > 1 && kinds.size() < table.rowCount();
}

const QStringList kValueHeaders{"value"};
const QStringList kTypeHeaders{"type", "group", "cluster", "category", "class", "kind"};
const QStringList kNameHeaders{"name", "label", "title"};
const QStringList kListHeaders{"names", "labels", "titles", "item", "items"};

/// "ID", "film_id", "movieId", "Student No." and the like.
bool namesAnId(QString header) {
    static const QRegularExpression hump("(\\p{Ll})(\\p{Lu})");
    static const QRegularExpression id(
        R"(^$|^item$|^row$|#|^unnamed|^id[\W_]|(^|[\W_])(id|ids|idx|index|key|code|no|nr|num|number|sku|isbn|zip)\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    return header.replace(hump, "\\1 \\2").contains(id);
}

/// Whole numbers that are all different may be ids. Under a header, only a run without gaps is taken for
/// them.
bool holdsIds(const tables::Table& table, int column) {
    if (!table.header().isEmpty() && namesAnId(table.header()[column])) return true;
    std::vector<qint64> numbers(table.rowCount());
    for (int row = 0; row < table.rowCount(); ++row) {
        bool whole = false;
        numbers[row] = table.text(row, column).toUInt(&whole);
        if (!whole) return false;
    }
    std::ranges::sort(numbers);
    if (std::ranges::adjacent_find(numbers) != numbers.end()) return false;
    return table.header().isEmpty() ||
           (numbers.size() > 2 && numbers.back() - numbers.front() + 1 == std::ssize(numbers));
}

}  // namespace

crowd::Truth ItemRows::truthFor(crowd::Problem problem) const {
    if (needsValues(problem) && values.empty())
        throw io::Failure(
            QObject::tr("This algorithm compares values, and the items have no column of values."));
    if (!crowd::isRanking(problem) && types.isEmpty())
        throw io::Failure(
            QObject::tr("This algorithm compares types, and the items have no column of types."));
    std::vector<int> numbered(size());
    QHash<QString, int> numbers;
    for (int row = 0; row < types.size(); ++row) {
        const QString key = typeKey(types[row]);
        numbered[row] = numbers.value(key, static_cast<int>(numbers.size()));
        numbers.insert(key, numbered[row]);
    }
    return {values.empty() ? std::vector<double>(size()) : values, numbered};
}

ItemColumns guessItemColumns(const tables::Table& table, ItemColumns chosen) {
    const auto isFree = [&](int column) {
        return column != chosen.name && column != chosen.value && column != chosen.type;
    };
    const auto takeNamed = [&](std::optional<int>& role, const QStringList& names) {
        for (const QString& name : names)
            if (const auto column = table.findColumn(name); !role && column && isFree(*column)) role = column;
    };
    const auto takeOnly = [&](std::optional<int>& role, const auto& fits) {
        std::vector<int> fitting;
        for (int column = 0; !role && column < table.columnCount(); ++column)
            if (isFree(column) && fits(column)) fitting.push_back(column);
        if (fitting.size() == 1) role = fitting.front();
    };
    takeNamed(chosen.value, kValueHeaders);
    takeNamed(chosen.type, kTypeHeaders);
    takeNamed(chosen.name, kNameHeaders);
    takeOnly(chosen.value, [&](int column) { return couldHoldValues(table, column); });
    takeOnly(chosen.type,
             [&](int column) { return !table.isNumeric(column) && groupsTheRows(table, column); });
    for (int column = 0; !chosen.name && column < table.columnCount(); ++column)
        if (isFree(column) && !table.isNumeric(column)) chosen.name = column;
    return chosen;
}

bool couldHoldValues(const tables::Table& table, int column) {
    return table.isNumeric(column) && !holdsIds(table, column);
}

bool namesAColumn(const QString& word) {
    return (kValueHeaders + kTypeHeaders + kNameHeaders + kListHeaders)
        .contains(word.trimmed(), Qt::CaseInsensitive);
}

QString columnName(const tables::Table& table, int column) {
    const QString name = table.header().value(column);
    return name.isEmpty() ? QObject::tr("Column %1").arg(column + 1) : name;
}

ItemRows readItemRows(const tables::Table& table, const ItemColumns& columns, const QString& file) {
    ItemRows rows;
    if (columns.value) {
        rows.values = table.numbers(*columns.value);
        if (columns.value != table.findColumn("value"))
            rows.valueName = table.header().value(*columns.value).simplified();
    }
    for (int row = 0; row < table.rowCount(); ++row) {
        const QString name = columns.name ? table.text(row, *columns.name).simplified() : QString();
        rows.names << (name.isEmpty() ? QObject::tr("Row %1").arg(row + 1) : name);
        if (!columns.type) continue;
        rows.types << table.text(row, *columns.type).simplified();
        if (rows.types.back().isEmpty())
            throw io::Failure(
                QObject::tr("%1, line %2: the type in '%3' is empty.")
                    .arg(file, QString::number(table.line(row)), columnName(table, *columns.type)));
    }
    return rows;
}

}  // namespace likeness::lessons
