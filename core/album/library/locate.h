#pragma once

#include <QString>

namespace likeness::library {

/// The folder's library in the user's data directory, whether or not it exists yet. It goes by the photos,
/// not by the path alone: a folder that was moved gets the library that it had, a copy gets a copy of it,
/// and another folder at a known path gets a new one. Throws io::Failure where a copy cannot be written.
QString libraryFileFor(const QString& folder);

/// Removes what led folders to a library that has been deleted.
void forgetDeletedLibraries();

}  // namespace likeness::library
