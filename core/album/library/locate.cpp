#include "core/album/library/locate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

#include "core/album/library/catalog.h"
#include "core/album/library/folder_editor.h"
#include "core/album/library/folder_match.h"
#include "core/album/library/format.h"
#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/home.h"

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
    int knownPhotos = 0;
    QString library = {};
    QString folder = {};  ///< as the library has it
};

QDir librariesFolder() {
    return io::dataFolder() + "/libraries";
}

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

Match matchElsewhere(Database& database, const KnownFolder& known, const QString& place,
                     FolderOnDisk& folder) {
    const Share here = known.photosIn(folder);
    const Share seen = knownPhotosOf(folder, database);
    const auto suffices = [](const Share& share) {
        return share.reaches(kMost) && share.count >= kLeastSharedPhotos;
    };
    if (!suffices(here) && !suffices(seen) && !(here.reaches(1) && seen.reaches(1))) return {};
    const bool leftItsPlace = !known.wasMadeWith(place).value_or(known.filesIn(place).reaches(kMost));
    const bool renamed = known.wasMadeWith(folder.path()).value_or(false);
    const bool carriedOver =
        seen.reaches(kMost) && !known.filesIn(place).reaches(kMost) && !mayBeUnplugged(place);
    const bool moved = leftItsPlace && here.reaches(kNearlyAll) && (renamed || carriedOver);
    return {moved ? Relation::Moved : Relation::Copy, seen.count};
}

/// Looks at the libraries' folders that are at the same path, or at all the others. Of equal matches, the
/// library that was used last wins.
Match bestMatch(FolderOnDisk& folder, bool atSamePath) {
    Match best;
    for (const QFileInfo& library :
         librariesFolder().entryInfoList({"*.likeness"}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        try {
            Database database(library.filePath(), Database::Access::Read);
            if (formatOf(database) == 0 || formatOf(database) > kFormatVersion) continue;
            const Folders folders = readFolders(database);
            const QString samePlace = folders.find(folder.path());
            for (const QString& place : folders.all()) {
                if (place.isEmpty() || (place == samePlace) != atSamePath) continue;
                const KnownFolder known(database, folders, place);
                const Match match = atSamePath ? Match{relationAtSamePath(database, known, folder)}
                                               : matchElsewhere(database, known, place, folder);
                if (std::pair(match.relation, match.knownPhotos) > std::pair(best.relation, best.knownPhotos))
                    best = {match.relation, match.knownPhotos, library.filePath(), place};
            }
        } catch (const io::Failure&) {
            continue;  // another folder's damaged library must not keep this one from opening
        }
    }
    return best;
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
    const QString draft = file + "-draft";
    Database original(match.library, Database::Access::Read);
    backUpLibrary(original, draft);
    auto copy = openLibrary(draft, IfAbsent::Refuse);
    copy->write([&] {
        copy->setSetting(
            "ids", (QStringList{QUuid::createUuid().toString(QUuid::Id128)} + readIds(*copy)).join(' '));
        FolderEditor(*copy, readFolders(*copy)).keepOnlyWhatIsIn(match.folder, folder);
    });
    backUpLibrary(*copy, file);
    copy.reset();
    eraseLibrary(draft);
}

}  // namespace

QString libraryFileFor(const QString& folder) {
    forgetDeletedLibraries();
    FolderOnDisk onDisk(folder);
    const Match samePath = bestMatch(onDisk, true);
    if (samePath.relation == Relation::Same) return samePath.library;
    QString spare = spareNameFor(onDisk.path());
    if (QFile::exists(spare) && !isReadable(spare)) return QFileInfo(spare).canonicalFilePath();

    const Match elsewhere = bestMatch(onDisk, false);
    if (elsewhere.relation == Relation::Moved) {
        moveLibrary(elsewhere, folder);
        QFile::link(QFileInfo(elsewhere.library).fileName(), spare);  // to find it even once it is damaged
        return elsewhere.library;
    }
    if (elsewhere.relation == Relation::Copy)
        copyLibrary(elsewhere, folder, spare);
    else if (samePath.relation == Relation::SamePath)
        return samePath.library;
    return spare;
}

void forgetDeletedLibraries() {
    for (const QFileInfo& link : librariesFolder().entryInfoList({"*.likeness"}, QDir::System))
        if (link.isSymLink() && !link.exists()) QFile::remove(link.filePath());
}

}  // namespace likeness::library
