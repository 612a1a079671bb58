#pragma once

#include "core/album/library/folders.h"

namespace likeness::library {

/// The folder's library in the user's data directory, whether or not it exists yet. It goes by the photos,
/// not by the path alone: a folder that was moved gets the library that it had, a copy gets a copy of it,
/// and another folder at a known path gets a new one. The answers that other libraries have about the folder
/// are merged into it. Throws io::Failure where a copy cannot be written.
QString libraryFileFor(const QString& folder);

/// Merges what the data directory's libraries know about the folders that a change has brought in. Call it
/// inside that change's Database::write.
void mergeLibrariesOfNewFolders(Database& database, const Folders& before, const Folders& now);

/// Removes what led folders to a library that has been deleted, and what killed programs have left.
void forgetDeletedLibraries();

}  // namespace likeness::library
