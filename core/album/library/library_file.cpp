#include "core/album/library/library_file.h"

#include <QDir>
#include <QRegularExpression>

#include "core/album/library/draft.h"
#include "core/album/library/folder_match.h"
#include "core/album/library/format.h"
#include "core/common/io/failure.h"
#include "core/common/io/home.h"
#include "core/common/io/system.h"
#include "core/photos/file_kinds.h"

namespace likeness::library {
namespace {

void create(Database& database) {
    // SQLite takes a one-byte file for an empty database.
    if (QFileInfo(database.file()).size() == 1) database.failAsDamaged();
    QFile::setPermissions(database.file(), QFile::ReadOwner | QFile::WriteOwner);
    database.write([&] {
        if (isBlank(database)) createTables(database);  // unless another program was quicker
    });
}

QString backupBeforeMigration(const QString& file, int format) {
    return QString("%1-format-%2").arg(file, QString::number(format));
}

void refuseIfKeptForOlderRelease(Database& database) {
    static const QRegularExpression kBackupEnding(R"(-format-\d+$)");
    if (formatOf(database) < kFormatVersion && realPathOf(database.file()).contains(kBackupEnding))
        throw io::Failure(
            QObject::tr("%1 is the backup for an older Likeness, and was left as it is. To use it "
                        "here, restore it from the File menu, or open a copy under another name.")
                .arg(database.file()));
}

void migrate(Database& database) {
    database.write([&] {
        const int format = formatOf(database);
        if (format == kFormatVersion) return;  // another program was quicker
        Database reader(database.file());      // a connection cannot copy inside its own transaction
        Draft(reader, database.file(), backupBeforeMigration(database.file(), format)).publish();
        migrateTables(database);
    });
}

void refuseIfUnusable(Database& database) {
    const int version = formatOf(database);
    if (version > kFormatVersion)
        throw io::Failure(
            QObject::tr("%1 was written by a newer Likeness (format %2; this one reads format %3). "
                        "It was left as it is. Update Likeness to open it.")
                .arg(database.file(), QString::number(version), QString::number(kFormatVersion)));
    if (version == 0) database.failAsDamaged();

    // A large library takes seconds to check whole. There, check what cannot be made again; SQLite reports
    // damage to the rest when it is read.
    constexpr qint64 kCheckedWhole = 128 << 20;
    const bool small = QFileInfo(database.file()).size() <= kCheckedWhole;
    for (const QString& scope : small ? QStringList{"1"} : QStringList{"steps", "entries", "tags", "faces"})
        if (database.scalar(QString("PRAGMA quick_check(%1)").arg(scope)) != "ok") database.failAsDamaged();
}

/// Made for this folder's path, or for most of its photos.
bool isLibraryOf(Database& database, const QString& folder) {
    constexpr double kMostPhotos = 0.5;
    const Folders folders = readFolders(database);
    FolderOnDisk onDisk(folder);
    return !folders.find(folder).isEmpty() || knownPhotosOf(onDisk, database).reaches(kMostPhotos) ||
           KnownFolder(database, folders, folders.first).photosIn(onDisk).reaches(kMostPhotos);
}

void makeFolderOf(const QString& file) {
    const QString folder = QFileInfo(file).absolutePath();
    if (!QDir().mkpath(folder)) throw io::Failure(QObject::tr("Cannot create the folder %1.").arg(folder));
}

QString lockFileOf(const QString& file, Activity activity) {
    return realPathOf(file) + (activity == Activity::Scanning ? "-scanning" : "-answering");
}

void requireFitForBackup(Database& database, const QString& target) {
    const auto refuse = [&](const QString& reason) {
        throw io::Failure(
            QObject::tr("%1 %2. Choose another place or name for the backup.").arg(target, reason));
    };
    const QFileInfo file(realPathOf(target));
    if (file == QFileInfo(database.file())) refuse(QObject::tr("is the library itself"));
    if (readFolders(database).cover(target))
        refuse(QObject::tr("is in the photo folder, which Likeness leaves as it is"));
    if (!file.exists()) return;
    if (file.dir() == librariesFolder() || QFile::exists(lockFileOf(target, Activity::Answering)))
        refuse(QObject::tr("is another folder's library"));
    if (photos::kindOf(file.fileName()) != photos::FileKind::Other)
        refuse(QObject::tr("is a photo or a photo's sidecar"));
}

}  // namespace

QDir librariesFolder() {
    return io::dataFolder() + "/libraries";
}

QString realPathOf(const QString& file) {
    return QFile::exists(file) ? QFileInfo(file).canonicalFilePath() : QFileInfo(file).absoluteFilePath();
}

void clearLeftovers(const QString& file) {
    Draft::clearLeftoversOf(file);
    for (const Activity activity : {Activity::Answering, Activity::Scanning}) {
        QLockFile lock(lockFileOf(file, activity));
        const QFileInfo left(lock.fileName());
        lock.setStaleLockTime(left.size() == 0 ? kStaleLockMilliseconds : 0);
        if (left.exists()) lock.tryLock();  // which removes a killed program's
    }
}

std::unique_ptr<Database> openLibrary(const QString& file, IfAbsent ifAbsent, Database::Access access) {
    const QString path = QFileInfo(file).absoluteFilePath();  // SQLite gives some relative names a meaning
    if (!QFile::exists(path) && ifAbsent == IfAbsent::Refuse)
        throw io::Failure(QObject::tr("There is no library at %1. Scan the folder first.").arg(file));
    makeFolderOf(path);
    clearLeftovers(path);
    auto database = std::make_unique<Database>(path, access);
    if (isBlank(*database)) create(*database);
    refuseIfUnusable(*database);
    refuseIfKeptForOlderRelease(*database);
    if (access == Database::Access::Read && formatOf(*database) == kFormatVersion) return database;
    if (access == Database::Access::Read) database = std::make_unique<Database>(path);
    for (const char* pragma : {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"})
        database->run(QString("PRAGMA ") + pragma);
    if (formatOf(*database) < kFormatVersion) migrate(*database);
    return database;
}

bool isLibrary(const QString& file) {
    constexpr int kApplicationIdOffset = 68;  // in SQLite's header
    try {
        const QByteArray header = io::openFile(file)->read(kApplicationIdOffset + 4);
        return header.startsWith("SQLite format 3") && header.endsWith("LIKE");
    } catch (const io::Failure&) {
        return false;
    }
}

QStringList journalsOf(const QString& file) {
    return {file + "-wal", file + "-shm", file + "-journal"};
}

std::unique_ptr<QLockFile> lockLibrary(const QString& file, Activity activity) {
    makeFolderOf(file);
    const bool scanning = activity == Activity::Scanning;
    auto lock = std::make_unique<QLockFile>(lockFileOf(file, activity));
    lock->setStaleLockTime(kStaleLockMilliseconds);
    if (lock->tryLock(500)) return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw io::Failure(
            QObject::tr("Cannot use the library %1: %2")
                .arg(file,
                     isOnFullDisk(file)
                         ? QObject::tr(
                               "the disk is full. Free some space and try again; earlier answers are safe.")
                         : QObject::tr("its folder is read-only, or its disk is over its quota.")));
    throw io::Failure((scanning
                           ? QObject::tr("Another Likeness is scanning into %1. Wait for it, or stop it.")
                           : QObject::tr("%1 is open in another Likeness. Close that one first."))
                          .arg(file));
}

void backUpLibrary(Database& database, const QString& target) {
    requireFitForBackup(database, target);
    Draft(database, database.file(), target).publish();
}

void restoreLibrary(const QString& backup, const QString& file, const QString& folder) {
    if (!QFileInfo(backup).isFile()) throw io::Failure(QObject::tr("There is no backup at %1.").arg(backup));
    const auto answering = lockLibrary(file, Activity::Answering);
    const auto scanning = lockLibrary(file, Activity::Scanning);
    Database source(QFileInfo(backup).absoluteFilePath());
    refuseIfUnusable(source);
    if (!isLibraryOf(source, folder))
        throw io::Failure(QObject::tr("%1 is a backup of another folder, %2. Nothing was changed.")
                              .arg(backup, source.setting("folder").toString()));
    if (QFileInfo(backup) == QFileInfo(file))
        throw io::Failure(QObject::tr("%1 is the library itself. Nothing was changed.").arg(backup));
    Draft(source, file, realPathOf(file)).publish();
}

void eraseLibrary(const QString& file) {
    const auto answering = lockLibrary(file, Activity::Answering);
    const auto scanning = lockLibrary(file, Activity::Scanning);
    Draft::clearLeftoversOf(file);
    QStringList parts = QStringList{file} + journalsOf(file);
    for (int format = 1; format < kFormatVersion; ++format)
        parts << backupBeforeMigration(file, format) << journalsOf(backupBeforeMigration(file, format));
    for (const QString& path : parts) {
        QFile part(path);
        if (part.exists() && !part.remove())
            throw io::Failure(QObject::tr("Cannot delete %1: %2").arg(part.fileName(), part.errorString()));
    }
}

}  // namespace likeness::library
