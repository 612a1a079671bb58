#include "core/album/library/photo_store.h"

#include "core/album/library/database.h"
#include "core/album/library/embedding_blob.h"
#include "core/faces/analysis/sharpness.h"

namespace likeness::library {
namespace {

/// Binds the pipeline's detector, describer and ages.
const QString kOutdated = "(detector != ? OR describer != ? OR has_ages < ? OR layout IS NULL)";

}  // namespace

std::vector<PageBox> StoredContent::boxes() const {
    std::vector<PageBox> all;
    all.reserve(faces.size());
    for (const StoredFace& face : faces) all.push_back(face.box);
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

std::optional<PhotoId> PhotoStore::contentWith(const QByteArray& hash) const {
    const QVariant id = database_.scalar("SELECT id FROM photos WHERE hash = ?", {hash});
    return id.isValid() ? std::optional<PhotoId>(id.toLongLong()) : std::nullopt;
}

StoredContent PhotoStore::content(PhotoId id) const {
    StoredContent content;
    content.id = id;
    auto rows = database_.select(
        "SELECT id, page, outline, width, height, picture_hash, left_out, orientation, layout, " + kOutdated +
            ", may_be_misread, doubtful_prints FROM photos WHERE id = ? OR part_of = ? ORDER BY id",
        {pipeline_.detector, pipeline_.describer, pipeline_.ages, qint64(id), qint64(id)});
    StoredPart whole;
    while (rows.next()) {
        const StoredPart part{rows.integer(0),
                              {rows.number(1), photos::cornersFromText(rows.text(2))},
                              QSize(rows.number(3), rows.number(4)),
                              static_cast<quint64>(rows.integer(5)),
                              outlinesFromText(rows.text(11))};
        if (part.id == id) {
            whole = part;
            content.orientation = rows.number(7);
            content.laidOutByHand = rows.text(8) == "by hand";
            content.outdated = rows.integer(9) != 0;
            content.mayBeMisread = rows.integer(10) != 0;
        } else {
            (rows.integer(6) != 0 ? content.former : content.parts).push_back(part);
        }
        auto faces = database_.select(
            "SELECT id, x, y, width, height, score, drawn_in IS NOT NULL FROM faces WHERE photo = ? AND "
            "(drawn_in IS NULL OR (SELECT state FROM steps WHERE steps.id = drawn_in) != 'dropped') ORDER BY "
            "id",
            {qint64(part.id)});
        while (faces.next()) {
            const QRect box(faces.number(1), faces.number(2), faces.number(3), faces.number(4));
            content.faces.push_back({faces.integer(0),
                                     part.id,
                                     {part.part.page, relativeBox(box, part.pageSize)},
                                     faces.value(5).toFloat(),
                                     faces.integer(6) != 0});
        }
    }
    if (content.parts.empty()) content.parts = {whole};
    return content;
}

std::vector<PhotoId> PhotoStore::outdatedContents() const {
    std::vector<PhotoId> ids;
    auto rows = database_.select(
        "SELECT id FROM photos WHERE part_of IS NULL AND (may_be_misread OR " + kOutdated + ')',
        {pipeline_.detector, pipeline_.describer, pipeline_.ages});
    while (rows.next()) ids.push_back(rows.integer(0));
    return ids;
}

bool PhotoStore::isMissing(PhotoId content) const {
    return !database_.scalar("SELECT 1 FROM files WHERE photo = ? AND present", {qint64(content)}).isValid();
}

std::vector<float> PhotoStore::embedding(FaceId face) const {
    const QVariant blob = database_.scalar("SELECT vector FROM embeddings WHERE face = ? AND describer = ?",
                                           {qint64(face), pipeline_.describer});
    return embeddingFrom(blob.toByteArray());
}

PhotoId PhotoStore::addContent(const QByteArray& hash) {
    return database_.insert("INSERT INTO photos (hash) VALUES (?)", {hash});
}

PhotoId PhotoStore::addPhoto(const QByteArray& hash, QSize size) {
    const PhotoId id = addContent(hash);
    std::vector<StoredPart> whole{{id, {}, size}};
    setParts(id, whole);
    setAnalysed(id, 1, false);
    return id;
}

void PhotoStore::replaceContent(PhotoId content, const QByteArray& hash) {
    reviseCatalog(database_);  // at once, or a reader would see its faces in two places
    database_.run("DELETE FROM files WHERE photo = ?", {qint64(content)});
    database_.run("UPDATE photos SET hash = ? WHERE id = ?",
                  {hash.isEmpty() ? QVariant() : hash, qint64(content)});
}

void PhotoStore::retireContent(PhotoId content) {
    replaceContent(content, {});
}

void PhotoStore::setAnalysed(PhotoId content, int orientation, bool laidOutByHand) {
    database_.run(
        "UPDATE photos SET orientation = ?, detector = ?, describer = ?, has_ages = ?, layout = 'found' "
        "WHERE id = ?",
        {orientation, pipeline_.detector, pipeline_.describer, pipeline_.ages, qint64(content)});
    if (laidOutByHand) setLaidOutByHand(content);
}

void PhotoStore::setLaidOutByHand(PhotoId content) {
    database_.run("UPDATE photos SET layout = 'by hand' WHERE id = ?", {qint64(content)});
}

void PhotoStore::setReadRightly(PhotoId content) {
    database_.run("UPDATE photos SET may_be_misread = 0 WHERE id = ?", {qint64(content)});
}

void PhotoStore::setPaper(PhotoId content, bool isPaper) {
    database_.run("UPDATE photos SET is_paper = ? WHERE id = ?", {isPaper, qint64(content)});
}

void PhotoStore::setParts(PhotoId content, std::vector<StoredPart>& parts) {
    const auto write = [&](PhotoId id, const StoredPart& stored) {
        database_.run(
            "UPDATE photos SET page = ?, outline = ?, width = ?, height = ?, picture_hash = ?, left_out = 0, "
            "doubtful_prints = ? WHERE id = ?",
            {stored.part.page, photos::cornersToText(stored.part.corners), stored.pageSize.width(),
             stored.pageSize.height(), static_cast<qint64>(stored.pictureHash),
             outlinesToText(stored.doubtfulPrints), qint64(id)});
    };
    database_.run("UPDATE photos SET left_out = 1 WHERE part_of = ?", {qint64(content)});
    write(content, parts.at(0));
    if (parts.size() == 1) {
        parts[0].id = content;
        return;
    }
    for (StoredPart& part : parts) {
        if (part.id == 0 || part.id == content)
            part.id = database_.insert("INSERT INTO photos (part_of) VALUES (?)", {qint64(content)});
        write(part.id, part);
    }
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
    database_.run(
        "UPDATE faces SET score = ?, turns = ?, age = coalesce(?, age) WHERE id = ?",
        {double(face.score), face.quarterTurns, face.age ? double(*face.age) : QVariant(), qint64(id)});
    database_.run("REPLACE INTO thumbnails VALUES (?, ?)", {qint64(id), face.thumbnail});
    measureFace(id, face.thumbnail);
    // While a model is away, a vector that it made is worth more than a new one.
    database_.run(
        "INSERT INTO embeddings VALUES (?, ?, ?) ON CONFLICT (face) DO UPDATE "
        "SET describer = excluded.describer, vector = excluded.vector "
        "WHERE describer = excluded.describer OR describer IS NOT (SELECT value FROM settings WHERE key = "
        "'describer')",
        {qint64(id), pipeline_.describer, blobFrom(face.embedding)});
}

bool PhotoStore::measureFace(FaceId id, const QByteArray& thumbnail) {
    const std::optional<float> sharpness = analysis::sharpnessOf(thumbnail);
    if (sharpness)
        database_.run("UPDATE faces SET sharpness = ? WHERE id = ?", {double(*sharpness), qint64(id)});
    return sharpness.has_value();
}

void PhotoStore::measureOlderFaces(const std::stop_token& stop) {
    constexpr int kFacesAtOnce = 500;
    bool hasChanged = false;
    for (FaceId last = 0; !stop.stop_requested();) {
        std::vector<std::pair<FaceId, QByteArray>> faces;
        auto rows = database_.select(
            "SELECT id, jpeg FROM faces JOIN thumbnails ON face = id WHERE sharpness IS NULL AND id > ? "
            "ORDER BY id LIMIT ?",
            {qint64(last), kFacesAtOnce});
        while (rows.next()) faces.emplace_back(rows.integer(0), rows.blob(1));
        if (faces.empty()) break;
        database_.write([&] {
            for (const auto& [id, thumbnail] : faces)
                hasChanged = measureFace(last = id, thumbnail) || hasChanged;
        });
    }
    if (hasChanged) database_.write([&] { reviseCatalog(database_); });
}

void PhotoStore::moveFace(FaceId id, PhotoId photo, const QRect& box) {
    database_.run("UPDATE faces SET first_box = " + kFirstBox +
                      ", photo = ?, x = ?, y = ?, width = ?, height = ? WHERE id = ?",
                  {qint64(photo), box.x(), box.y(), box.width(), box.height(), qint64(id)});
}

void PhotoStore::setAside(const std::vector<StoredFace>& faces) {
    std::map<PhotoId, qint64> standIns;
    for (const StoredFace& face : faces) {
        qint64& standIn = standIns[face.photo];
        if (standIn == 0)
            standIn = database_.insert(
                "INSERT INTO photos (width, height, picture_hash, page, outline, last_path, orientation, "
                "taken, "
                "taken_until, scanned, camera) SELECT part.width, part.height, part.picture_hash, part.page, "
                "part.outline, "
                "whole.last_path, whole.orientation, whole.taken, whole.taken_until, whole.scanned, "
                "whole.camera "
                "FROM photos part JOIN photos whole ON whole.id = coalesce(part.part_of, part.id) WHERE "
                "part.id = ?",
                {qint64(face.photo)});
        database_.run("UPDATE faces SET photo = ? WHERE id = ?", {standIn, qint64(face.id)});
    }
}

void PhotoStore::removeFace(FaceId id) {
    database_.run("DELETE FROM faces WHERE id = ?", {qint64(id)});
}

bool trustsEmbeddings(Database& database) {
    return database.setting("trusted").toBool();
}

}  // namespace likeness::library
