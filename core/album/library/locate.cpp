#include "core/album/library/locate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

#include "core/album/library/catalog.h"
#include "core/album/library/draft.h"
#include "core/album/library/folder_editor.h"
#include "core/album/library/folder_match.h"
#include "core/album/library/format.h"
#include "core/album/library/library_file.h"
#include "core/album/library/merge.h"
#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"

namespace likeness::library {
namespace {

constexpr double kMost = 0.5;
constexpr double kNearlyAll = 0.9;
/// One or two photos are shared by folders that have nothing else in common.
constexpr int kLeastSharedPhotos = 3;

/// What a library is to a folder, from the weakest tie to the strongest.
enum class Relation {
    None,
    SamePath,  ///< and one of the two has no photos to compare
    Copy,
    Moved,
    Same,
};

struct Match {
    Relation relation = Relation::None;
    int strength = 0;  ///< among equal relations
    QString library = {};
    QString folder = {};  ///< as the library has it
};

bool isReadable(const QString& library) try {
    Database database(library, Database::Access::Read);
    return isBlank(database) || (formatOf(database) > 0 && formatOf(database) <= kFormatVersion &&
                                 database.scalar("SELECT count(*) FROM files").isValid());
} catch (const io::Failure&) {
    return false;
}

Relation relationAtSamePath(Database& database, const KnownFolder& known, FolderOnDisk& folder) {
    // Without a time of making, names must do: another program may have rewritten every file.
    const std::optional<bool> sameMaking = known.wasMadeWith(folder.path());
    if (known.hasPhotos() && (sameMaking ? *sameMaking : known.namesIn(folder.path()).reaches(kMost)))
        return Relation::Same;
    if (known.photosIn(folder).reaches(kMost) || knownPhotosOf(folder, database).reaches(kMost))
        return Relation::Same;
    return !known.hasPhotos() || folder.files().empty() ? Relation::SamePath : Relation::None;
}

/// An unplugged drive leaves an empty folder behind, at the place itself or above it, or nothing at all.
bool mayBeUnplugged(const QString& folder) {
    const std::filesystem::path path = io::toPath(folder);
    std::error_code absent;
    const bool empty =
        std::filesystem::is_empty(std::filesystem::exists(path, absent) ? path : path.parent_path(), absent);
    return empty || absent;
}

bool suffices(const Share& share) {
    return share.reaches(kMost) && share.count >= kLeastSharedPhotos;
}

Match matchElsewhere(Database& database, const KnownFolder& known, const QString& place,
                     FolderOnDisk& folder) {
    const Share here = known.photosIn(folder);
    const Share seen = knownPhotosOf(folder, database);
    if (!suffices(here) && !suffices(seen) && !(here.reaches(1) && seen.reaches(1))) return {};
    const bool leftItsPlace = !known.wasMadeWith(place).value_or(known.filesIn(place).reaches(kMost));
    const bool renamed = known.wasMadeWith(folder.path()).value_or(false);
    const bool carriedOver =
        seen.reaches(kMost) && !known.filesIn(place).reaches(kMost) && !mayBeUnplugged(place);
    const bool moved = leftItsPlace && here.reaches(kNearlyAll) && (renamed || carriedOver);
    return {moved ? Relation::Moved : Relation::Copy, seen.count};
}

/// The libraries in the data directory, the one that was used last first. Another folder's damaged library
/// must not keep this one from opening, so a failure only ends that library's visit.
void visitLibraries(const std::function<void(Database&)>& visit) {
    for (const QFileInfo& library :
         librariesFolder().entryInfoList({"*.likeness"}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        try {
            Database database(library.filePath(), Database::Access::Read);
            if (formatOf(database) > 0 && formatOf(database) <= kFormatVersion) visit(database);
        } catch (const io::Failure&) {
            continue;
        }
    }
}

/// Looks at the libraries' folders that are at the same path, or at all the others. At the same path, a
/// library that the folder was added to wins over the folder's own.
Match bestMatch(FolderOnDisk& folder, bool atSamePath) {
    Match best;
    visitLibraries([&](Database& database) {
        const Folders folders = readFolders(database);
        const QString samePlace = folders.find(folder.path());
        for (const QString& place : folders.all()) {
            if (place.isEmpty() || (place == samePlace) != atSamePath) continue;
            const KnownFolder known(database, folders, place);
            const Match match =
                atSamePath ? Match{relationAtSamePath(database, known, folder), !folders.others.isEmpty()}
                           : matchElsewhere(database, known, place, folder);
            if (std::pair(match.relation, match.strength) > std::pair(best.relation, best.strength))
                best = {match.relation, match.strength, database.file(), place};
        }
    });
    return best;
}

/// Whether one of their folders is now within ours: at its own path, or moved from a place that is gone.
bool liesWithin(Database& ours, const Folders& folders, Database& theirs, const QString& place) {
    const bool covered = folders.cover(place);
    const bool gone = !io::isFolder(place);
    if (gone ? mayBeUnplugged(place) && !covered : !covered) return false;
    const KnownFolder known(theirs, readFolders(theirs), place);
    if (gone) return suffices(known.photosIn(ours));
    FolderOnDisk onDisk(place);
    return relationAtSamePath(theirs, known, onDisk) == Relation::Same;
}

/// Whether a folder that is new to our library is a part or a copy of one of theirs.
bool knowsNewFolder(Database& ours, Database& theirs, const QString& place, FolderOnDisk& folder) {
    if (Folders{place, {}, {}}.cover(folder.path())) return knownPhotosOf(folder, theirs).count > 0;
    if (haveCommonOrigin(ours, theirs)) return false;  // a folder and its copy go their own ways
    const KnownFolder known(theirs, readFolders(theirs), place);
    return matchElsewhere(theirs, known, place, folder).relation != Relation::None;
}

/// The libraries that have something to tell ours about its folders, the one that was used last at the end.
QStringList librariesToMerge(Database& ours, const Folders& folders, const QStringList& newFolders) {
    std::vector<FolderOnDisk> onDisk(newFolders.begin(), newFolders.end());
    QStringList found;
    visitLibraries([&](Database& theirs) {
        if (QFileInfo(theirs.file()) == QFileInfo(ours.file())) return;
        const auto concernsUs = [&](const QString& place) {
            return !place.isEmpty() && (liesWithin(ours, folders, theirs, place) ||
                                        std::ranges::any_of(onDisk, [&](FolderOnDisk& folder) {
                                            return knowsNewFolder(ours, theirs, place, folder);
                                        }));
        };
        if (std::ranges::any_of(readFolders(theirs).all(), concernsUs) &&
            (!newFolders.isEmpty() || hasChangedSinceMerge(ours, theirs)))
            found.prepend(theirs.file());
    });
    return found;
}

void mergeAll(Database& ours, const Folders& folders, const QStringList& libraries) {
    for (const QString& library : libraries) {
        Database theirs(library, Database::Access::Read);
        mergeLibrary(ours, folders, theirs);
    }
}

/// A folder still opens while a scan runs or the disk is full, and the next opening tries again.
void mergeOnOpening(const QString& file, const QString& folder, bool isNew) try {
    if (QFile::exists(file) && !isReadable(file)) return;  // opening it says why
    QStringList libraries;
    {
        // An empty library stands in for one that is made only if there is something to put in it.
        Database ours(isLibrary(file) ? file : ":memory:", Database::Access::Read);
        if (isBlank(ours)) ours.write([&] { createTables(ours); });
        libraries =
            librariesToMerge(ours, readFolders(ours, folder), isNew ? QStringList{folder} : QStringList());
    }
    if (libraries.isEmpty()) return;
    const auto noScan = lockLibrary(file, Activity::Scanning);
    const auto ours = openLibrary(file, IfAbsent::Create);
    ours->write([&] {
        const Folders folders = readFolders(*ours, folder);
        ours->setSetting("folder", folders.first);
        mergeAll(*ours, folders, libraries);
    });
} catch (const io::Failure& failure) {
    qWarning("%s",
             qUtf8Printable(
                 QObject::tr("Answers from other libraries are not merged yet. %1").arg(failure.what())));
}

/// The first name for the folder that no readable library with a folder has taken. The names follow from the
/// path only so that a damaged library, which cannot say whose it is, is reported and not passed over.
QString spareNameFor(const QString& folder) {
    const QByteArray path = io::fromPath(io::resolved(folder)).toUtf8();
    const QString stem = librariesFolder().filePath(
        "library-" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(16));
    for (int number = 1;; ++number) {
        QString file = stem + (number > 1 ? QString("-%1").arg(number) : QString()) + ".likeness";
        if (!QFile::exists(file) || !isReadable(file)) return file;
        Database database(file, Database::Access::Read);
        if (isBlank(database) || readFolders(database).first.isEmpty()) return file;
    }
}

void moveLibrary(const Match& match, const QString& folder) {
    const auto lock = lockLibrary(match.library, Activity::Scanning);
    const auto database = openLibrary(match.library, IfAbsent::Refuse);
    database->write([&] { FolderEditor(*database, readFolders(*database)).relocate(match.folder, folder); });
}

void copyLibrary(const Match& match, const QString& folder, const QString& file) {
    Database original(match.library, Database::Access::Read);
    Draft draft(original, file, file);
    Database& copy = draft.migrated();
    copy.write([&] {
        copy.setSetting("ids",
                        (QStringList{QUuid::createUuid().toString(QUuid::Id128)} + readIds(copy)).join(' '));
        FolderEditor(copy, readFolders(copy)).keepOnlyWhatIsIn(match.folder, folder);
    });
    draft.publish();
}

struct Located {
    QString library;
    bool isNew = false;
};

Located locateLibrary(const QString& folder) {
    FolderOnDisk onDisk(folder);
    const Match samePath = bestMatch(onDisk, true);
    if (samePath.relation == Relation::Same) return {samePath.library};
    const QString spare = spareNameFor(onDisk.path());
    if (QFile::exists(spare) && !isReadable(spare)) return {QFileInfo(spare).canonicalFilePath()};

    const Match elsewhere = bestMatch(onDisk, false);
    if (elsewhere.relation == Relation::Moved) {
        moveLibrary(elsewhere, folder);
        QFile::link(QFileInfo(elsewhere.library).fileName(), spare);  // to find it even once it is damaged
        return {elsewhere.library, true};
    }
    // A subfolder's library is merged instead.
    if (elsewhere.relation == Relation::Copy && !Folders{onDisk.path(), {}, {}}.cover(elsewhere.folder))
        copyLibrary(elsewhere, folder, spare);
    else if (samePath.relation == Relation::SamePath)
        return {samePath.library, true};
    return {spare, true};
}

}  // namespace

QString libraryFileFor(const QString& folder) {
    forgetDeletedLibraries();
    const Located located = locateLibrary(folder);
    mergeOnOpening(located.library, absoluteFolder(folder), located.isNew);
    return located.library;
}

void mergeLibrariesOfNewFolders(Database& database, const Folders& before, const Folders& now) {
    QStringList fresh = now.all();
    for (const QString& subfolder : before.leftOut) fresh << before.pathOf(subfolder);
    fresh.removeIf([&](const QString& folder) { return before.cover(folder) || !now.cover(folder); });
    mergeAll(database, now, librariesToMerge(database, now, fresh));
}

void forgetDeletedLibraries() {
    for (const QFileInfo& link : librariesFolder().entryInfoList({"*.likeness"}, QDir::System))
        if (link.isSymLink() && !link.exists()) QFile::remove(link.filePath());
    // Also beside a library that was killed before it came to be.
    for (const QFileInfo& leftover : librariesFolder().entryInfoList({"*.likeness-*"}, QDir::Files))
        Draft::clearLeftoversOf(leftover.dir().filePath(leftover.completeBaseName() + ".likeness"));
}

}  // namespace likeness::library
