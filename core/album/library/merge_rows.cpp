#include "core/album/library/merge_rows.h"

namespace likeness::library {
namespace {

IdMap readPairs(Database& database, const QString& columns, const QString& library, const QString& kind) {
    IdMap pairs;

    auto rows = database.select("SELECT " + columns + " FROM merged_ids WHERE library = ? AND kind = ?",
                                {library, kind});
    while (rows.next()) pairs[rows.integer(0)] = rows.integer(1);
    return pairs;
}

}  // namespace

std::vector<Row> readRows(Database& database, const QString& table, const QString& where,
                          const QVariantList& values) {
    std::vector<Row> found;
    auto rows = database.select("SELECT * FROM " + table + " WHERE " + where, values);
    while (rows.next()) found.push_back(rows.byColumn());
    return found;
}

Row readRow(Database& database, const QString& table, qint64 id) {
    const std::vector<Row> rows = readRows(database, table, "id = ?", {id});
    return rows.empty() ? Row() : rows.front();
}

qint64 insertRow(Database& database, const QString& table, Row row) {
    row.remove("id");
    return database.insert(QString("INSERT INTO %1 (%2) VALUES (%3)")
                               .arg(table, row.keys().join(", "), QStringList(row.size(), "?").join(", ")),
                           row.values());
}

void Merger::remember(const QString& kind, qint64 theirRow, qint64 ourRow, const QVariant& box) const {
    ours.run("REPLACE INTO merged_ids VALUES (?, ?, ?, ?, ?)", {theirId, kind, theirRow, ourRow, box});
}

IdMap Merger::received(const QString& kind) const {
    return readPairs(ours, "theirs, ours", theirId, kind);
}

IdMap Merger::given(const QString& kind) const {
    return readPairs(theirs, "ours, theirs", ourId, kind);
}

}  // namespace likeness::library
