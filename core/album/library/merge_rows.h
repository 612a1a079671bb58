#pragma once

#include <QHash>

#include <vector>

#include "core/album/library/database.h"

/// What the parts of a merge share.
namespace likeness::library {

/// By column, so that a copy takes along the columns that a later format adds.
using Row = QVariantMap;

std::vector<Row> readRows(Database& database, const QString& table, const QString& where,
                          const QVariantList& values = {});
/// Empty where there is none.
Row readRow(Database& database, const QString& table, qint64 id);
/// Returns the row's new id.
qint64 insertRow(Database& database, const QString& table, Row row);

/// From their id to ours.
using IdMap = QHash<qint64, qint64>;

struct Merger {
    Database& ours;
    Database& theirs;
    QString ourId;
    QString theirId;
    bool areKin;  ///< they have a common origin, and so share the ids of what was there at that time

    /// `kind` is "photo", "face" or "step".
    void remember(const QString& kind, qint64 theirRow, qint64 ourRow, const QVariant& box = {}) const;
    /// What earlier merges paired: from their library into ours, or the other way.
    IdMap received(const QString& kind) const;
    IdMap given(const QString& kind) const;
};

}  // namespace likeness::library
