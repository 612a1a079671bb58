#include "core/album/library/file_store.h"

#include "core/album/library/database.h"

namespace likeness::library {

std::optional<PhotoId> FileStore::contentAt(const QString& path) const {
    const QVariant id = database_.scalar("SELECT photo FROM files WHERE path = ? AND present", {path});
    return id.isNull() ? std::nullopt : std::optional<PhotoId>(id.toLongLong());
}

bool FileStore::hasUnreadCopy(PhotoId content) const {
    return database_
        .scalar("SELECT 1 FROM files WHERE photo = ? AND present AND read_again AND NOT companion",
                {qint64(content)})
        .isValid();
}

bool FileStore::isMarked(FaceId face) const {
    return database_.scalar("SELECT 1 FROM tags WHERE face = ?", {qint64(face)}).isValid();
}

void FileStore::setFile(const photos::FoundFile& file, PhotoId content, bool companion) {
    database_.run("REPLACE INTO files VALUES (?, ?, ?, ?, ?, NULL, 1, ?, 0)",
                  {file.path, file.size, file.modified, static_cast<qint64>(file.sidecarStamp),
                   qint64(content), companion});
    if (companion) return;
    database_.run("UPDATE photos SET last_path = ?, bytes = ?, left_out = 0 WHERE id = ?",
                  {file.path, file.size, qint64(content)});
    // Its old paths are forgotten, or their tags would speak again whenever the photo is missing.
    database_.run("DELETE FROM files WHERE photo = ? AND NOT present", {qint64(content)});
}

void FileStore::setSkipped(const photos::FoundFile& file, const QString& reason) {
    database_.run("REPLACE INTO files VALUES (?, ?, ?, ?, NULL, ?, 1, 0, 0)",
                  {file.path, file.size, file.modified, static_cast<qint64>(file.sidecarStamp), reason});
}

void FileStore::setMetadata(const QString& path, PhotoId content, const photos::Metadata& metadata) {
    // Of several copies, the one that has a date, a caption or a place speaks for all. Their words add up.
    const bool first = !database_
                            .scalar(
                                "SELECT 1 FROM files WHERE photo = ? AND path != ? AND present AND NOT "
                                "read_again AND NOT companion",
                                {qint64(content), path})
                            .isValid();
    const auto seconds = [](const QDateTime& time) {
        return time.isValid() ? time.toSecsSinceEpoch() : QVariant();
    };
    if (first || metadata.taken.isValid())
        database_.run("UPDATE photos SET taken = ?, taken_until = ?, scanned = ?, camera = ? WHERE id = ?",
                      {seconds(metadata.taken), seconds(metadata.takenUntil),
                       metadata.scanned.toString(Qt::ISODate), metadata.camera, qint64(content)});
    if (first || !metadata.caption.isEmpty())
        database_.run("UPDATE photos SET caption = ? WHERE id = ?", {metadata.caption, qint64(content)});
    if (first || !metadata.place.isEmpty())
        database_.run("UPDATE photos SET place = ? WHERE id = ?", {metadata.place, qint64(content)});
    const auto addWords = [&](const QString& column, QStringList words) {
        if (!first)
            words =
                wordsIn(database_.scalar("SELECT " + column + " FROM photos WHERE id = ?", {qint64(content)})
                            .toString()) +
                words;
        words.removeDuplicates();
        database_.run("UPDATE photos SET " + column + " = ? WHERE id = ?",
                      {words.join('\n'), qint64(content)});
    };
    addWords("person_tags", metadata.personTags);
    addWords("keywords", metadata.keywords);

    database_.run("DELETE FROM unread_parts WHERE file = ? AND path != file", {path});
    const QString folder = path.left(path.lastIndexOf('/') + 1);
    for (const auto& [name, reason] : metadata.unreadSidecars.asKeyValueRange())
        database_.run("INSERT INTO unread_parts VALUES (?, ?, ?)", {path, folder + name, reason});
}

void FileStore::setUnreadPages(const QString& path, const QStringList& reasons) {
    database_.run("DELETE FROM unread_parts WHERE file = ? AND path = file", {path});
    if (!reasons.isEmpty())
        database_.run("INSERT INTO unread_parts VALUES (?, ?, ?)", {path, path, reasons.join(' ')});
}

void FileStore::setTags(const QString& path, PhotoId content, const std::map<FaceId, Tag>& tags) {
    const qint64 id = content;
    database_.run(
        "DELETE FROM tags WHERE face IN (SELECT id FROM faces WHERE photo IN (SELECT id FROM photos WHERE id "
        "= ? OR part_of = ?)) "
        "AND file NOT IN (SELECT path FROM files WHERE photo = ? AND path != ? AND NOT companion)",
        {id, id, id, path});
    for (const auto& [face, tag] : tags)
        database_.run("INSERT INTO tags VALUES (?, ?, coalesce(?, ''), ?)",
                      {qint64(face), path, tag.name, tag.contact});
}

}  // namespace likeness::library
