#include "core/album/library/catalog.h"

#include "core/album/library/database.h"
#include "core/album/library/embedding_blob.h"

namespace likeness::library {
namespace {

void readPhotos(Database& database, PhotoId after, Catalog& catalog) {
    const QDateTime epoch = QDateTime::fromString("1970-01-01T00:00:00Z", Qt::ISODate);
    auto rows = database.select(
        "SELECT id, coalesce(path, last_path), path IS NULL, width, height, taken, camera, look "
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
    }
}

void readFaces(Database& database, PhotoId after, Catalog& catalog) {
    auto rows = database.select(
        "SELECT id, photo, x, y, width, height, score, turns FROM faces WHERE photo > ? AND "
        "(drawn_in IS NULL OR (SELECT state FROM steps WHERE steps.id = drawn_in) = 'done') ORDER BY photo, "
        "id",
        {qint64(after)});
    while (rows.next()) {
        const auto number = [&](int column) { return rows.value(column).toInt(); };
        const Face face{rows.integer(0), rows.integer(1), QRect(number(2), number(3), number(4), number(5)),
                        rows.value(6).toFloat(), number(7)};
        const auto photo = catalog.photos.find(face.photo);
        if (photo == catalog.photos.end() || face.box.isEmpty()) database.failAsDamaged();
        photo->second.faces.push_back(face.id);
        catalog.faces.emplace_hint(catalog.faces.end(), face.id, face);
    }
}

}  // namespace

void readCatalog(Database& database, PhotoId after, Catalog& catalog) {
    readPhotos(database, after, catalog);
    readFaces(database, after, catalog);
    catalog.skipped = readSkipped(database);
}

std::vector<Skipped> readSkipped(Database& database) {
    std::vector<Skipped> skipped;
    auto rows = database.select("SELECT path, problem FROM files WHERE photo IS NULL ORDER BY path");
    while (rows.next()) skipped.push_back({rows.text(0), rows.text(1)});
    return skipped;
}

void readEmbeddings(Database& database, FaceId first, FaceId last,
                    const std::function<void(FaceId, std::vector<float>)>& take) {
    auto rows =
        database.select("SELECT face, vector FROM embeddings WHERE face BETWEEN ? AND ? AND describer = ?",
                        {qint64(first), qint64(last), database.setting("describer")});
    while (rows.next()) take(rows.integer(0), embeddingFrom(rows.blob(1)));
}

std::map<FaceId, QString> readTags(Database& database) {
    std::map<FaceId, QString> tags;
    auto rows = database.select("SELECT face, name FROM tags");
    while (rows.next()) tags[rows.integer(0)] = rows.text(1);
    return tags;
}

qint64 catalogRevision(Database& database) {
    return database.setting("revision").toLongLong();
}

void reviseCatalog(Database& database) {
    database.setSetting("revision", catalogRevision(database) + 1);
}

}  // namespace likeness::library
