#include "core/album/library/library_file.h"

#include <QDir>
#include <QStorageInfo>
#include <QTemporaryFile>

#include <filesystem>

#include "core/album/library/folder_match.h"
#include "core/album/library/format.h"
#include "core/common/io/failure.h"
#include "core/common/io/system.h"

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

void migrate(Database& database) {
    database.write([&] {
        const int format = formatOf(database);
        if (format == kFormatVersion) return;  // another program was quicker
        Database reader(database.file());      // a connection cannot copy inside its own transaction
        backUpLibrary(reader, backupBeforeMigration(database.file(), format));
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

}  // namespace

std::unique_ptr<Database> openLibrary(const QString& file, IfAbsent ifAbsent, Database::Access access) {
    const QString path = QFileInfo(file).absoluteFilePath();  // SQLite gives some relative names a meaning
    if (!QFile::exists(path) && ifAbsent == IfAbsent::Refuse)
        throw io::Failure(QObject::tr("There is no library at %1. Scan the folder first.").arg(file));
    makeFolderOf(path);
    auto database = std::make_unique<Database>(path, access);
    if (isBlank(*database)) create(*database);
    refuseIfUnusable(*database);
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
    const QString realFile = QFile::exists(file) ? QFileInfo(file).canonicalFilePath() : file;
    auto lock = std::make_unique<QLockFile>(realFile + (scanning ? "-scanning" : "-answering"));
    // A program that was killed while writing its lock leaves an empty one, which only its age can free.
    // A short age is safe: Qt does not remove the lock of a program that still runs.
    lock->setStaleLockTime(100);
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
    if (QFileInfo(target) == QFileInfo(database.file()))
        throw io::Failure(
            QObject::tr("%1 is the library itself. Choose another name for the backup.").arg(target));
    QTemporaryFile partial(QFileInfo(target).absoluteFilePath() + ".XXXXXX");
    if (!partial.open())
        throw io::Failure(QObject::tr("Cannot write %1: %2").arg(target, partial.errorString()));
    if (const QStorageInfo disk(partial.fileName());
        disk.bytesTotal() > 0 && disk.bytesAvailable() < QFileInfo(database.file()).size())
        throw io::Failure(
            QObject::tr("Cannot write %1: the disk is too full for a copy of the library.").arg(target));
    database.run("VACUUM INTO ?", {partial.fileName()});
    // SQLite would apply the replaced file's log to the new one.
    for (const QString& journal : journalsOf(target)) QFile::remove(journal);
    std::error_code error;
    std::filesystem::rename(QFileInfo(partial.fileName()).filesystemFilePath(),
                            QFileInfo(target).filesystemFilePath(), error);
    if (error)
        throw io::Failure(
            QObject::tr("Cannot write %1: %2").arg(target, QString::fromStdString(error.message())));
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
    backUpLibrary(source, QFile::exists(file) ? QFileInfo(file).canonicalFilePath() : file);
}

void eraseLibrary(const QString& file) {
    const auto answering = lockLibrary(file, Activity::Answering);
    const auto scanning = lockLibrary(file, Activity::Scanning);
    QStringList parts = QStringList{file} + journalsOf(file);
    for (int format = 1; format < kFormatVersion; ++format) parts << backupBeforeMigration(file, format);
    for (const QString& path : parts) {
        QFile part(path);
        if (part.exists() && !part.remove())
            throw io::Failure(QObject::tr("Cannot delete %1: %2").arg(part.fileName(), part.errorString()));
    }
}

}  // namespace likeness::library
