#include "core/album/scan/print_history.h"

#include <QDataStream>
#include <QIODevice>

#include "core/album/library/merge_rows.h"
#include "core/album/scan/placement.h"

namespace likeness::library {
namespace {

/// The rows and columns of one table that a change of prints can touch.
struct PrintRows {
    QString table;
    QString key;
    QString columns;
    QString where;  ///< binds the content twice
};

const QString kPhotosOfContent = "(SELECT id FROM photos WHERE id = ? OR part_of = ?)";
const QString kFacesOfContent = "(SELECT id FROM faces WHERE photo IN " + kPhotosOfContent + ')';
const QList<PrintRows> kPrintRows{
    {"photos", "id", "page, outline, width, height, picture_hash, layout, doubtful_prints, describer",
     "id IN " + kPhotosOfContent},
    {"photos", "id", "left_out", "id IN " + kPhotosOfContent + " AND part_of IS NOT NULL"},
    {"faces", "id", "photo, x, y, width, height, turns, age", "id IN " + kFacesOfContent},
    {"embeddings", "face", "describer, vector", "face IN " + kFacesOfContent},
    {"thumbnails", "face", "jpeg", "face IN " + kFacesOfContent}};
constexpr auto kStreamVersion = QDataStream::Qt_6_0;

QByteArray presentPrintRows(Database& database, PhotoId content) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(kStreamVersion);
    for (const PrintRows& rows : kPrintRows) {
        QList<QVariantList> found;
        const qsizetype count = rows.columns.count(',') + 2;
        for (auto row = database.select(QString("SELECT %1, %2 FROM %3 WHERE %4")
                                            .arg(rows.columns, rows.key, rows.table, rows.where),
                                        {qint64(content), qint64(content)});
             row.next();) {
            QVariantList& values = found.emplaceBack();
            for (int column = 0; column < count; ++column) values << row.value(column);
        }
        stream << found;
    }
    return bytes;
}

void restorePrintRows(Database& database, PhotoId content, const QByteArray& bytes) {
    QDataStream stream(bytes);
    stream.setVersion(kStreamVersion);
    database.run("UPDATE photos SET left_out = 1 WHERE part_of = ?", {qint64(content)});
    for (const PrintRows& rows : kPrintRows) {
        QList<QVariantList> kept;
        stream >> kept;
        if (stream.status() != QDataStream::Ok) database.failAsDamaged();
        const QString update = QString("UPDATE %1 SET %2 = ? WHERE %3 = ?")
                                   .arg(rows.table, QString(rows.columns).replace(",", " = ?,"), rows.key);
        for (const QVariantList& values : std::as_const(kept)) database.run(update, values);
    }
    PhotoStore store(database, {});
    const StoredContent restored = store.content(content);
    for (const StoredFace& face : restored.faces)
        if (std::ranges::count(restored.parts, face.photo, &StoredPart::id) == 0)
            moveToItsPart(store, restored.parts, face);
}

}  // namespace

void keepPrintsForUndo(Database& database, qint64 step, PhotoId content) {
    database.run("DELETE FROM earlier_prints WHERE (SELECT state FROM steps WHERE id = step) = 'dropped'");
    database.run("INSERT OR IGNORE INTO earlier_prints SELECT ?, id, hash, ? FROM photos WHERE id = ?",
                 {step, presentPrintRows(database, content), qint64(content)});
}

bool exchangePrints(Database& database, qint64 step) {
    const std::vector<Row> contents = readRows(
        database, "earlier_prints", "step = ? AND hash = (SELECT hash FROM photos WHERE id = photo)", {step});
    for (const Row& kept : contents) {
        const PhotoId content = kept["photo"].toLongLong();
        database.run("UPDATE earlier_prints SET kept = ? WHERE step = ? AND photo = ?",
                     {presentPrintRows(database, content), step, qint64(content)});
        restorePrintRows(database, content, kept["kept"].toByteArray());
        reviseCatalog(database);
    }
    return !contents.empty();
}

}  // namespace likeness::library
