#include "core/album/scan/plan.h"

#include <QHash>

#include <unordered_set>

#include "core/album/library/database.h"
#include "core/photos/file_kinds.h"

namespace likeness::library {
namespace {

struct FileRow {
    qint64 bytes = 0;
    qint64 modified = 0;
    quint64 sidecars = 0;
    std::optional<PhotoId> photo;
    bool present = false;
    bool companion = false;
};

QHash<QString, FileRow> readFileRows(Database& database) {
    QHash<QString, FileRow> files;
    auto rows =
        database.select("SELECT path, bytes, modified, sidecars, photo, present, companion FROM files");
    while (rows.next())
        files.insert(rows.text(0), {rows.integer(1), rows.integer(2), static_cast<quint64>(rows.integer(3)),
                                    rows.isNull(4) ? std::nullopt : std::optional<PhotoId>(rows.integer(4)),
                                    rows.integer(5) != 0, rows.integer(6) != 0});
    return files;
}

std::unordered_set<qint64> integersOf(Database& database, const QString& sql,
                                      const QVariantList& values = {}) {
    std::unordered_set<qint64> integers;
    auto rows = database.select(sql, values);
    while (rows.next()) integers.insert(rows.integer(0));
    return integers;
}

}  // namespace

ScanPlan planScan(Database& database, PhotoStore& store, const photos::Walk& walk,
                  const std::optional<analysis::Pipeline>& redoWith) {
    QHash<QString, FileRow> unseen = readFileRows(database);
    std::unordered_set<qint64> outdated;
    if (redoWith)
        outdated = integersOf(database, "SELECT id FROM photos WHERE detector != ? OR describer != ?",
                              {redoWith->detector, redoWith->describer});
    bool revised = false;
    const auto setPresent = [&](const QString& path, const FileRow& row, bool present) {
        if (!row.photo || row.present == present) return;
        database.run("UPDATE files SET present = ? WHERE path = ?", {present, path});
        revised = true;
    };

    ScanPlan plan;
    std::unordered_set<quint64> sidecarStamps;
    for (const photos::FoundFile& file : walk.files) {
        const FileRow row = unseen.take(file.path);
        sidecarStamps.insert(file.sidecarStamp);
        const bool sameContent = row.bytes == file.size && row.modified == file.modified;
        const bool newSidecars = row.sidecars != file.sidecarStamp;
        // A RAW that was scanned before its JPEG came keeps its own faces and answers.
        if (!file.companionOf.isEmpty() && (row.companion || !(row.photo || sameContent))) {
            plan.companions.push_back(file);
            continue;
        }
        const bool known = sameContent && !row.companion;
        setPresent(file.path, row, known);
        if (!known || newSidecars || (row.photo && outdated.erase(*row.photo) > 0))
            plan.tasks.push_back({file, row.photo, newSidecars});
    }
    for (const auto& [path, row] : unseen.asKeyValueRange()) {
        // A broken sidecar stays listed until its photo's sidecars change, since only then is it read again.
        if (photos::kindOf(path.section('/', -1)) == photos::FileKind::XmpSidecar &&
            sidecarStamps.contains(row.sidecars))
            continue;
        if (!row.photo) database.run("DELETE FROM files WHERE path = ?", {path});
        setPresent(path, row, false);
    }
    for (const photos::Unreadable& place : walk.unreadable)
        store.setSkipped({place.path, -1, 0, 0, {}}, place.reason);
    if (revised) reviseCatalog(database);

    if (!plan.tasks.empty()) {
        const auto missingSizes = integersOf(
            database,
            "SELECT bytes FROM photos WHERE NOT EXISTS (SELECT 1 FROM files WHERE photo = id AND present)");
        std::ranges::stable_partition(
            plan.tasks, [&](const ScanTask& task) { return missingSizes.contains(task.file.size); });
    }
    return plan;
}

std::vector<ScanTask> attachCompanions(Database& database, PhotoStore& store,
                                       const std::vector<photos::FoundFile>& companions) {
    const auto photoAt = [&](const QString& path) {
        return database.scalar("SELECT photo FROM files WHERE path = ? AND present", {path}).toLongLong();
    };
    std::vector<ScanTask> alone;
    bool revised = false;
    for (const photos::FoundFile& file : companions) {
        const PhotoId photo = photoAt(file.companionOf);
        if (photo == 0) {
            alone.push_back({file, std::nullopt, true});
        } else if (photo != photoAt(file.path)) {
            store.setFile(file, photo, true);
            revised = true;
        }
    }
    if (revised) reviseCatalog(database);
    return alone;
}

}  // namespace likeness::library
