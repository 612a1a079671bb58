#pragma once

#include <QStringList>

#include "core/common/tables/table.h"
#include "core/crowd/truth.h"

namespace likeness::lessons {

/// The user's own items. `values`, `types` and `pictures` are each empty, or have an entry for every item.
struct ItemRows {
    QStringList names;
    std::vector<double> values{};
    QStringList types{};
    /// What the values measure, such as "Height"; may be empty.
    QString valueName{};
    /// As PNG or JPEG.
    QList<QByteArray> pictures{};

    int size() const { return static_cast<int>(names.size()); }
    bool hasTruth() const { return !values.empty() || !types.isEmpty(); }
    /// Types are compared without regard to letter case, spaces or a final full stop. Throws io::Failure
    /// where `problem` asks about something that the rows do not have.
    crowd::Truth truthFor(crowd::Problem problem) const;

    bool operator==(const ItemRows&) const = default;
};

struct ItemColumns {
    std::optional<int> name;
    std::optional<int> value;
    std::optional<int> type;
};

/// Fills in the columns that are not `chosen`: by their header, or where only one column fits. Where several
/// fit, the choice is left open.
ItemColumns guessItemColumns(const tables::Table& table, ItemColumns chosen = {});

/// Whether `word` is one of the usual headers of names, values or types.
bool namesAColumn(const QString& word);

/// Whether a column holds numbers that are not, by their header or their pattern, ids.
bool couldHoldValues(const tables::Table& table, int column);

/// The header's name for a column, or "Column 3".
QString columnName(const tables::Table& table, int column);

/// Throws io::Failure. `file` stands for the table in messages.
ItemRows readItemRows(const tables::Table& table, const ItemColumns& columns, const QString& file);

constexpr bool needsValues(crowd::Problem problem) {
    return problem != crowd::Problem::Cluster;
}

}  // namespace likeness::lessons
