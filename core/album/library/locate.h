#pragma once

#include <QString>

namespace likeness::library {

/// The folder's library in the user's data directory, whether or not it exists yet. A folder that was moved
/// or renamed is recognised by its photos' content, and gets the library that it had.
QString libraryFileFor(const QString& folder);

/// Removes what led folders to a library that has been deleted.
void forgetDeletedLibraries();

}  // namespace likeness::library
