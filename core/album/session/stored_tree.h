#pragma once

#include "core/album/library/database.h"
#include "core/album/session/tree_file.h"

/// The library's `tree` table. It holds the people as they were read, so that opening parses no GEDCOM.
namespace likeness::album {

/// An empty one where there is none.
std::shared_ptr<const Tree> readTree(library::Database& database);

/// The imported file in UTF-8; empty where there is no tree.
QByteArray readTreeFile(library::Database& database);

/// Replaces the tree, so that everybody keeps their identity. A file with no people removes it. Of those who
/// leave, the library keeps the ones that a statement mentions, in case they come back. Call it inside
/// Database::write.
void writeTree(library::Database& database, TreeFile file);

}  // namespace likeness::album
