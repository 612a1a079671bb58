#include "core/album/library/photo_store.h"

#include "core/album/library/boxes.h"
#include "core/album/library/database.h"
#include "core/album/library/embedding_blob.h"

namespace likeness::library {

std::vector<QRectF> StoredPhoto::areas() const {
    std::vector<QRectF> all;
    all.reserve(faces.size());
    for (const StoredFace& face : faces) all.push_back(face.area);
    return all;
}

PhotoStore::PhotoStore(Database& database, analysis::Pipeline pipeline)
    : database_(database), pipeline_(std::move(pipeline)) {}

bool PhotoStore::adoptPipeline() {
    const bool worse = pipeline_.models < database_.setting("models").toInt() ||
                       (trustsEmbeddings(database_) && !pipeline_.trustEmbeddings);
    if (worse) return false;
    if (database_.setting("describer") != pipeline_.describer) reviseCatalog(database_);
    database_.setSetting("models", pipeline_.models);
    database_.setSetting("describer", pipeline_.describer);
    database_.setSetting("trusted", pipeline_.trustEmbeddings);
    return true;
}

std::optional<PhotoId> PhotoStore::photoWith(const QByteArray& hash) const {
    const QVariant id = database_.scalar("SELECT id FROM photos WHERE hash = ?", {hash});
    return id.isValid() ? std::optional<PhotoId>(id.toLongLong()) : std::nullopt;
}

StoredPhoto PhotoStore::photo(PhotoId id) const {
    StoredPhoto photo;
    auto row = database_.select(
        "SELECT width, height, orientation, picture_hash, detector, describer FROM photos WHERE id = ?",
        {qint64(id)});
    if (!row.next()) return photo;
    photo.id = id;
    photo.size = QSize(row.value(0).toInt(), row.value(1).toInt());
    photo.orientation = row.value(2).toInt();
    photo.pictureHash = static_cast<quint64>(row.integer(3));
    photo.detector = row.text(4);
    photo.describer = row.text(5);
    auto faces = database_.select(
        "SELECT id, x, y, width, height, drawn_in IS NULL AND score > 0 FROM faces WHERE photo = ? AND "
        "(drawn_in IS NULL OR (SELECT state FROM steps WHERE steps.id = drawn_in) != 'dropped') ORDER BY id",
        {qint64(id)});
    while (faces.next()) {
        const auto number = [&](int column) { return faces.value(column).toInt(); };
        const QRect box(number(1), number(2), number(3), number(4));
        photo.faces.push_back({faces.integer(0), relativeBox(box, photo.size), faces.integer(5) != 0});
    }
    return photo;
}

bool PhotoStore::isMissing(PhotoId id) const {
    return !database_.scalar("SELECT 1 FROM files WHERE photo = ? AND present", {qint64(id)}).isValid();
}

std::vector<float> PhotoStore::embedding(FaceId face) const {
    const QVariant blob = database_.scalar("SELECT vector FROM embeddings WHERE face = ? AND describer = ?",
                                           {qint64(face), pipeline_.describer});
    return embeddingFrom(blob.toByteArray());
}

PhotoId PhotoStore::addPhoto(const QByteArray& hash) {
    return database_.insert("INSERT INTO photos (hash) VALUES (?)", {hash});
}

void PhotoStore::setPicture(PhotoId id, const analysis::Analysis& analysis, int orientation) {
    database_.run(
        "UPDATE photos SET width = ?, height = ?, orientation = ?, picture_hash = ?, detector = ?, describer "
        "= ? "
        "WHERE id = ?",
        {analysis.size.width(), analysis.size.height(), orientation,
         static_cast<qint64>(analysis.pictureHash), pipeline_.detector, pipeline_.describer, qint64(id)});
}

void PhotoStore::setCapture(PhotoId id, const QDateTime& taken, const QString& camera) {
    database_.run("UPDATE photos SET taken = ?, camera = ? WHERE id = ?",
                  {taken.isValid() ? taken.toSecsSinceEpoch() : QVariant(), camera, qint64(id)});
}

void PhotoStore::retirePhoto(PhotoId id) {
    reviseCatalog(database_);  // at once, or a reader would see its faces in both versions
    database_.run("DELETE FROM files WHERE photo = ?", {qint64(id)});
    database_.run("UPDATE photos SET hash = NULL WHERE id = ?", {qint64(id)});
    database_.run(
        "DELETE FROM photos WHERE id = ? AND NOT EXISTS (SELECT 1 FROM faces WHERE photo = photos.id)",
        {qint64(id)});
}

void PhotoStore::setFile(const photos::FoundFile& file, PhotoId photo, bool companion) {
    database_.run("REPLACE INTO files VALUES (?, ?, ?, ?, ?, NULL, 1, ?, 0)",
                  {file.path, file.size, file.modified, static_cast<qint64>(file.sidecarStamp), qint64(photo),
                   companion});
    if (!companion)
        database_.run("UPDATE photos SET last_path = ?, bytes = ? WHERE id = ?",
                      {file.path, file.size, qint64(photo)});
}

void PhotoStore::setSkipped(const photos::FoundFile& file, const QString& reason) {
    database_.run("REPLACE INTO files VALUES (?, ?, ?, ?, NULL, ?, 1, 0, 0)",
                  {file.path, file.size, file.modified, static_cast<qint64>(file.sidecarStamp), reason});
}

FaceId PhotoStore::addFace(PhotoId photo, const analysis::FoundFace& face,
                           std::optional<qint64> drawnInStep) {
    const FaceId id = database_.insert("INSERT INTO faces (photo, drawn_in) VALUES (?, ?)",
                                       {qint64(photo), drawnInStep ? *drawnInStep : QVariant()});
    replaceFace(id, photo, face);
    return id;
}

void PhotoStore::replaceFace(FaceId id, PhotoId photo, const analysis::FoundFace& face) {
    moveFace(id, photo, face.box);
    database_.run("UPDATE faces SET score = ?, turns = ? WHERE id = ?",
                  {double(face.score), face.quarterTurns, qint64(id)});
    database_.run("REPLACE INTO thumbnails VALUES (?, ?)", {qint64(id), face.thumbnail});
    // While a model is away, a vector that it made is worth more than a new one.
    database_.run(
        "INSERT INTO embeddings VALUES (?, ?, ?) ON CONFLICT (face) DO UPDATE "
        "SET describer = excluded.describer, vector = excluded.vector WHERE describer = excluded.describer "
        "OR "
        "describer IS NOT (SELECT value FROM settings WHERE key = 'describer')",
        {qint64(id), pipeline_.describer, blobFrom(face.embedding)});
}

void PhotoStore::moveFace(FaceId id, PhotoId photo, const QRect& box) {
    database_.run("UPDATE faces SET photo = ?, x = ?, y = ?, width = ?, height = ? WHERE id = ?",
                  {qint64(photo), box.x(), box.y(), box.width(), box.height(), qint64(id)});
}

void PhotoStore::removeFace(FaceId id) {
    database_.run("DELETE FROM faces WHERE id = ?", {qint64(id)});
}

void PhotoStore::setTag(FaceId face, const QString& file, const Tag& tag) {
    database_.run("REPLACE INTO tags VALUES (?, ?, ?, ?)", {qint64(face), file, tag.name, tag.contact});
}

bool PhotoStore::isTagged(FaceId face) const {
    return database_.scalar("SELECT 1 FROM tags WHERE face = ?", {qint64(face)}).isValid();
}

bool trustsEmbeddings(Database& database) {
    return database.setting("trusted").toBool();
}

}  // namespace likeness::library
