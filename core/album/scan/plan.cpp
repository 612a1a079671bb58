#include "core/album/scan/plan.h"

#include <QHash>
#include <QSet>

#include "core/album/library/database.h"
#include "core/album/library/file_store.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::library {
namespace {

struct FileRow {
    qint64 bytes = -1;
    qint64 modified = 0;
    quint64 sidecars = 0;
    std::optional<PhotoId> content;
    bool present = false;
    bool companion = false;
    bool readAgain = false;

    bool isUnchanged(const photos::FoundFile& file) const {
        return bytes == file.size && modified == file.modified;
    }
};

QHash<QString, FileRow> readFileRows(Database& database) {
    QHash<QString, FileRow> files;
    auto rows = database.select(
        "SELECT path, bytes, modified, sidecars, photo, present, companion, read_again FROM files");
    while (rows.next())
        files.insert(rows.text(0), {rows.integer(1), rows.integer(2), static_cast<quint64>(rows.integer(3)),
                                    rows.isNull(4) ? std::nullopt : std::optional<PhotoId>(rows.integer(4)),
                                    rows.integer(5) != 0, rows.integer(6) != 0, rows.integer(7) != 0});
    return files;
}

/// Copies share a date and a caption, so where one's sidecars have changed or gone, all are read again.
QSet<PhotoId> markChangedSidecars(Database& database, const photos::Walk& walk,
                                  const QHash<QString, FileRow>& rows) {
    QHash<QString, quint64> stamps;
    QSet<PhotoId> walked, marked;
    for (const photos::FoundFile& file : walk.files) {
        stamps[file.path] = file.sidecarStamp;
        walked << rows.value(file.path).content.value_or(0);
    }
    for (const auto& [path, row] : rows.asKeyValueRange()) {
        if (!row.content || !walked.contains(*row.content) || (!row.present && !stamps.contains(path)) ||
            row.sidecars == stamps.value(path))
            continue;
        marked << *row.content;
        database.run("UPDATE files SET read_again = 1 WHERE photo = ?", {qint64(*row.content)});
    }
    return marked;
}

void markPossibleMoves(Database& database, ScanPlan& plan) {
    if (plan.tasks.empty() && plan.companions.empty()) return;
    QSet<qint64> sizes;
    auto rows = database.select(
        "SELECT bytes FROM photos WHERE NOT EXISTS (SELECT 1 FROM files WHERE photo = id AND present)");
    while (rows.next()) sizes << rows.integer(0);
    for (auto* tasks : {&plan.tasks, &plan.companions})
        for (ScanTask& task : *tasks) task.mayHaveMoved = sizes.contains(task.file.size);
    std::ranges::stable_partition(plan.tasks, &ScanTask::mayHaveMoved);
}

}  // namespace

photos::Walk walkFolders(const Folders& folders, const std::stop_token& stop) {
    photos::Walk all;
    for (const QString& folder : folders.all()) {
        if (!io::isFolder(folder)) continue;
        photos::Walk walk;
        try {
            walk = photos::walk(folder, stop);
        } catch (const io::Failure& failure) {
            if (folders.others.isEmpty()) throw;
            all.unreadable.push_back({folder, QString::fromUtf8(failure.what())});
        }
        const QString prefix = folders.prefixOf(folder);
        for (photos::FoundFile& file : walk.files) {
            if (!file.companionOf.isEmpty()) file.companionOf.prepend(prefix);
            if (!folders.leavesOut(file.path.prepend(prefix))) all.files.push_back(std::move(file));
        }
        for (photos::Unreadable& place : walk.unreadable)
            if (!folders.leavesOut(place.path.prepend(prefix))) all.unreadable.push_back(std::move(place));
    }
    return all;
}

ScanPlan planScan(Database& database, const photos::Walk& walk, const std::vector<PhotoId>& outdated) {
    const QHash<QString, FileRow> rows = readFileRows(database);
    const QSet<PhotoId> newSidecars = markChangedSidecars(database, walk, rows);
    QSet<PhotoId> toRedo(outdated.begin(), outdated.end());
    QSet<QString> unchanged;
    for (const photos::FoundFile& file : walk.files)
        if (rows.value(file.path).isUnchanged(file)) unchanged << file.path;

    ScanPlan plan;
    QSet<QString> present;
    for (photos::FoundFile file : walk.files) {
        const FileRow row = rows.value(file.path);
        // A companion holds for as long as neither file of the pair has changed.
        const bool known = unchanged.contains(file.path) &&
                           (!row.companion || (unchanged.contains(file.companionOf) &&
                                               rows.value(file.companionOf).content == row.content));
        if (known) present << file.path;
        const bool reread = row.readAgain || row.sidecars != file.sidecarStamp ||
                            (row.content && newSidecars.contains(*row.content));
        const bool redo = known && row.content && !row.companion && toRedo.remove(*row.content);
        if (known && !reread && !redo) continue;
        // A RAW that was scanned before its picture came keeps its own faces and answers.
        if (row.content && !row.companion) file.companionOf.clear();
        (file.companionOf.isEmpty() ? plan.tasks : plan.companions)
            .push_back({file, row.companion ? std::nullopt : row.content});
    }

    bool revised = false;
    for (const auto& [path, row] : rows.asKeyValueRange()) {
        const bool isPresent = present.contains(path);
        if (!row.content && !isPresent) database.run("DELETE FROM files WHERE path = ?", {path});
        if (!row.content || row.present == isPresent) continue;
        database.run("UPDATE files SET present = ? WHERE path = ?", {isPresent, path});
        revised = true;
    }
    database.run("DELETE FROM unread_parts WHERE file NOT IN (SELECT path FROM files)");
    for (const photos::Unreadable& place : walk.unreadable)
        FileStore(database).setSkipped({place.path, -1, 0, 0, {}}, place.reason);
    if (revised) reviseCatalog(database);
    markPossibleMoves(database, plan);
    return plan;
}

}  // namespace likeness::library
