#pragma once

#include <QLockFile>

#include "core/album/library/database.h"

/// The library as a file: opening, locking and copying it.
namespace likeness::library {

enum class IfAbsent { Create, Refuse };

/// Refuses a newer, foreign or damaged file before anything is written to it. An older one is backed up
/// beside itself and then migrated, in one transaction.
std::unique_ptr<Database> openLibrary(const QString& file, IfAbsent ifAbsent,
                                      Database::Access access = Database::Access::Write);

/// Whether the file is a library or a backup, of any format. It reads only the header.
bool isLibrary(const QString& file);

/// The files that SQLite may keep beside a library, which are part of it.
QStringList journalsOf(const QString& file);

/// One program at a time may answer, and one may scan. The lock of a killed program counts for nothing.
enum class Activity { Answering, Scanning };
std::unique_ptr<QLockFile> lockLibrary(const QString& file, Activity activity);

/// Writes a consistent copy, which replaces `target` only once it is whole.
void backUpLibrary(Database& database, const QString& target);

/// Replaces the library of `folder`, even a damaged one, with a copy of the backup. Refuses a backup that is
/// unusable or of another folder, and a library that is in use.
void restoreLibrary(const QString& backup, const QString& file, const QString& folder);

/// Deletes the library with all of its face data. Refuses while it is in use.
void eraseLibrary(const QString& file);

}  // namespace likeness::library
