#include "core/album/library/catalog.h"

#include <QDir>

#include "core/album/library/database.h"
#include "core/album/library/embedding_blob.h"

namespace likeness::library {
namespace {

void readPhotos(Database& database, PhotoId after, Catalog& catalog) {
    const QDateTime epoch = QDateTime::fromString("1970-01-01T00:00:00Z", Qt::ISODate);
    auto rows = database.select(
        "SELECT id, coalesce(path, last_path), path IS NULL, width, height, taken, camera, picture_hash, "
        "files.bytes, modified, sidecars, caption, coalesce(taken_until, taken), scanned "
        "FROM photos LEFT JOIN files ON files.photo = id AND present "
        "WHERE id > ? AND (path IS NOT NULL OR EXISTS (SELECT 1 FROM faces WHERE faces.photo = photos.id)) "
        "ORDER BY id, companion, path",
        {qint64(after)});
    while (rows.next()) {
        const PhotoId id = rows.integer(0);
        Photo& photo = catalog.photos.try_emplace(catalog.photos.end(), id)->second;
        photo.id = id;
        photo.paths << rows.text(1);
        photo.missing = rows.integer(2) != 0;
        photo.size = QSize(rows.value(3).toInt(), rows.value(4).toInt());
        if (!rows.isNull(5)) photo.taken = epoch.addSecs(rows.integer(5));
        photo.camera = rows.text(6);
        photo.pictureHash = static_cast<quint64>(rows.integer(7));
        photo.files.push_back(
            {rows.text(1), rows.integer(8), rows.integer(9), static_cast<quint64>(rows.integer(10)), {}});
        photo.caption = rows.text(11);
        if (!rows.isNull(12)) photo.takenUntil = epoch.addSecs(rows.integer(12));
        photo.scanned = QDate::fromString(rows.text(13), Qt::ISODate);
    }
}

void readFaces(Database& database, PhotoId after, Catalog& catalog) {
    auto rows = database.select(
        "SELECT id, photo, x, y, width, height, score, turns, age FROM faces WHERE photo > ? AND "
        "(drawn_in IS NULL OR (SELECT state FROM steps WHERE steps.id = drawn_in) = 'done') ORDER BY photo, "
        "id",
        {qint64(after)});
    while (rows.next()) {
        const auto number = [&](int column) { return rows.value(column).toInt(); };
        Face face{rows.integer(0), rows.integer(1), QRect(number(2), number(3), number(4), number(5)),
                  rows.value(6).toFloat(), number(7)};
        if (!rows.isNull(8)) face.age = rows.value(8).toFloat();
        const auto photo = catalog.photos.find(face.photo);
        if (photo == catalog.photos.end() || face.box.isEmpty()) database.failAsDamaged();
        photo->second.faces.push_back(face.id);
        catalog.faces.emplace_hint(catalog.faces.end(), face.id, face);
    }
}

}  // namespace

QString Catalog::pathOf(const QString& path) const {
    return QDir(folder).filePath(path);
}

void readCatalog(Database& database, PhotoId after, Catalog& catalog) {
    readPhotos(database, after, catalog);
    readFaces(database, after, catalog);
    catalog.skipped = readSkipped(database);
    catalog.ids = readIds(database);
}

std::vector<Skipped> readSkipped(Database& database) {
    std::vector<Skipped> skipped;
    auto rows = database.select("SELECT path, problem FROM files WHERE photo IS NULL ORDER BY path");
    while (rows.next()) skipped.push_back({rows.text(0), rows.text(1)});
    return skipped;
}

QStringList readIds(Database& database) {
    return database.setting("ids").toString().split(' ');
}

void readEmbeddings(Database& database, FaceId first, FaceId last,
                    const std::function<void(FaceId, std::vector<float>)>& take) {
    auto rows =
        database.select("SELECT face, vector FROM embeddings WHERE face BETWEEN ? AND ? AND describer = ?",
                        {qint64(first), qint64(last), database.setting("describer")});
    while (rows.next()) take(rows.integer(0), embeddingFrom(rows.blob(1)));
}

std::map<FaceId, Tag> readTags(Database& database) {
    std::map<FaceId, Tag> tags;
    auto rows = database.select(
        "SELECT face, name, contact FROM tags JOIN faces ON faces.id = face JOIN photos ON photos.id = "
        "faces.photo "
        "WHERE name != '' AND coalesce((SELECT max(path = file) FROM files "
        "WHERE files.photo = coalesce(part_of, photos.id) AND present), 1) ORDER BY face, file");
    while (rows.next())
        tags.try_emplace(rows.integer(0),
                         Tag{rows.text(1).normalized(QString::NormalizationForm_C), rows.text(2)});
    return tags;
}

qint64 catalogRevision(Database& database) {
    return database.setting("revision").toLongLong();
}

void reviseCatalog(Database& database) {
    database.setSetting("revision", catalogRevision(database) + 1);
}

}  // namespace likeness::library
