#pragma once

#include <QDir>
#include <QLockFile>

#include "core/album/library/database.h"

/// The library as a file: opening, locking and copying it.
namespace likeness::library {

/// In the user's data directory.
QDir librariesFolder();

/// Absolute, and with its links followed if it exists.
QString realPathOf(const QString& file);

/// Deletes the locks and the unfinished copy that a killed program has left beside a library.
void clearLeftovers(const QString& file);

enum class IfAbsent { Create, Refuse };

/// Refuses a newer, foreign or damaged file before anything is written to it. An older one is backed up
/// beside itself and then migrated, in one transaction. That backup is refused too.
std::unique_ptr<Database> openLibrary(const QString& file, IfAbsent ifAbsent,
                                      Database::Access access = Database::Access::Write);

/// Whether the file is a library or a backup, of any format. It reads only the header.
bool isLibrary(const QString& file);

/// The files that SQLite may keep beside a library, which are part of it.
QStringList journalsOf(const QString& file);

/// A program that was killed while writing its lock leaves an empty one, which only its age can free. A short
/// age is safe: Qt does not remove the lock of a program that still runs.
constexpr int kStaleLockMilliseconds = 100;

/// One program at a time may answer, and one may scan. The lock of a killed program counts for nothing.
enum class Activity { Answering, Scanning };
std::unique_ptr<QLockFile> lockLibrary(const QString& file, Activity activity);

/// Writes a consistent copy, which replaces `target` only once it is whole. Refuses a place in the photo
/// folders, and to replace a photo or a library that is not a backup.
void backUpLibrary(Database& database, const QString& target);

/// Replaces the library of `folder`, even a damaged one, with a copy of the backup. Refuses a backup that is
/// unusable or of another folder, and a library that is in use.
void restoreLibrary(const QString& backup, const QString& file, const QString& folder);

/// Deletes the library with all of its face data. Refuses while it is in use.
void eraseLibrary(const QString& file);

}  // namespace likeness::library
