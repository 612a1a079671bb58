#include "core/album/library/library_file.h"

#include <QDir>
#include <QTemporaryFile>

#include <filesystem>

#include "core/common/io/failure.h"

namespace likeness::library {
namespace {

constexpr int kApplicationId = 0x4c494b45;  // "LIKE"

constexpr auto kSchema = R"(
CREATE TABLE settings (key TEXT PRIMARY KEY, value);
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB UNIQUE, last_path TEXT, bytes INTEGER,
    width INTEGER, height INTEGER, orientation INTEGER, look INTEGER, taken INTEGER, camera TEXT,
    detector TEXT, describer TEXT);
CREATE TABLE files (
    path TEXT PRIMARY KEY, bytes INTEGER, modified INTEGER, sidecars INTEGER,
    photo INTEGER REFERENCES photos ON DELETE CASCADE, problem TEXT,
    present INTEGER NOT NULL DEFAULT 1, companion INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE INDEX files_by_photo ON files (photo);
CREATE TABLE faces (
    id INTEGER PRIMARY KEY AUTOINCREMENT, photo INTEGER NOT NULL REFERENCES photos,
    x INTEGER, y INTEGER, width INTEGER, height INTEGER, score REAL, turns INTEGER,
    drawn_in INTEGER REFERENCES steps);
CREATE INDEX faces_by_photo ON faces (photo);
CREATE INDEX faces_drawn ON faces (drawn_in) WHERE drawn_in IS NOT NULL;
CREATE TABLE embeddings (face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, describer TEXT, vector BLOB);
CREATE TABLE thumbnails (face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, jpeg BLOB);
CREATE TABLE tags (face INTEGER PRIMARY KEY REFERENCES faces, name TEXT NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, label TEXT, author TEXT, made INTEGER,
    state TEXT NOT NULL DEFAULT 'done', withdraws INTEGER REFERENCES entries);
CREATE INDEX steps_by_state ON steps (state);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL REFERENCES steps, kind TEXT NOT NULL,
    faces TEXT NOT NULL, others TEXT NOT NULL, text TEXT, asked INTEGER NOT NULL)
)";

bool isBlank(Database& database) {
    return database.scalar("SELECT count(*) FROM sqlite_master").toInt() == 0 &&
           database.scalar("PRAGMA application_id").toInt() == 0 &&
           database.scalar("PRAGMA user_version").toInt() == 0;
}

void createTables(Database& database) {
    QFile::setPermissions(database.file(), QFile::ReadOwner | QFile::WriteOwner);
    database.write([&] {
        if (!isBlank(database)) return;  // another program was quicker
        for (const QString& statement : QString(kSchema).split(';')) database.run(statement);
        database.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
        database.run(QString("PRAGMA user_version = %1").arg(kFormatVersion));
    });
}

void refuseIfUnusable(Database& database) {
    const int version = database.scalar("PRAGMA user_version").toInt();
    if (database.scalar("PRAGMA application_id").toInt() == kApplicationId && version > kFormatVersion)
        throw io::Failure(
            QObject::tr("%1 was written by a newer Likeness (format %2; this one reads format %3). "
                        "It was left as it is. Update Likeness to open it.")
                .arg(database.file(), QString::number(version), QString::number(kFormatVersion)));
    if (!hasKnownFormat(database)) database.failAsDamaged();

    // A large library takes seconds to check whole. There, check what cannot be made again; SQLite reports
    // damage to the rest when it is read.
    constexpr qint64 kCheckedWhole = 128 << 20;
    const bool small = QFileInfo(database.file()).size() <= kCheckedWhole;
    for (const QString& scope : small ? QStringList{"1"} : QStringList{"steps", "entries", "tags", "faces"})
        if (database.scalar(QString("PRAGMA quick_check(%1)").arg(scope)) != "ok") database.failAsDamaged();
}

/// Made for this folder, or for one that held the same files.
bool isLibraryOf(Database& database, const QDir& folder) {
    if (QDir(database.setting("folder").toString()) == folder) return true;
    auto rows = database.select("SELECT path, bytes FROM files WHERE photo IS NOT NULL");
    while (rows.next())
        if (QFileInfo(folder, rows.text(0)).size() == rows.integer(1)) return true;
    return false;
}

void makeFolderOf(const QString& file) {
    const QString folder = QFileInfo(file).absolutePath();
    if (!QDir().mkpath(folder)) throw io::Failure(QObject::tr("Cannot create the folder %1.").arg(folder));
}

}  // namespace

bool hasKnownFormat(Database& database) {
    return database.scalar("PRAGMA application_id").toInt() == kApplicationId &&
           database.scalar("PRAGMA user_version").toInt() == kFormatVersion;
}

std::unique_ptr<Database> openLibrary(const QString& file, IfAbsent ifAbsent) {
    const QString path = QFileInfo(file).absoluteFilePath();  // SQLite gives some relative names a meaning
    if (!QFile::exists(path) && ifAbsent == IfAbsent::Refuse)
        throw io::Failure(QObject::tr("There is no library at %1. Scan the folder first.").arg(file));
    makeFolderOf(path);
    auto database = std::make_unique<Database>(path);
    if (isBlank(*database)) {
        // SQLite takes a one-byte file for an empty database.
        if (QFileInfo(path).size() == 1) database->failAsDamaged();
        createTables(*database);
    }
    refuseIfUnusable(*database);
    for (const char* pragma : {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"})
        database->run(QString("PRAGMA ") + pragma);
    return database;
}

QStringList journalsOf(const QString& file) {
    return {file + "-wal", file + "-shm", file + "-journal"};
}

std::unique_ptr<QLockFile> lockLibrary(const QString& file, Activity activity) {
    makeFolderOf(file);
    const bool scanning = activity == Activity::Scanning;
    const QString realFile = QFile::exists(file) ? QFileInfo(file).canonicalFilePath() : file;
    auto lock = std::make_unique<QLockFile>(realFile + (scanning ? "-scanning" : "-answering"));
    // Old locks are only tried, never broken: their owner also holds the system's lock on the file. A short
    // age therefore just frees the empty lock of a program that was killed while writing it.
    lock->setStaleLockTime(100);
    if (lock->tryLock(500)) return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw io::Failure(
            QObject::tr("Cannot use the library %1: its folder is read-only or its disk is full.").arg(file));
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
    for (const QString& path : QStringList{file} + journalsOf(file)) {
        QFile part(path);
        if (part.exists() && !part.remove())
            throw io::Failure(QObject::tr("Cannot delete %1: %2").arg(part.fileName(), part.errorString()));
    }
}

}  // namespace likeness::library
