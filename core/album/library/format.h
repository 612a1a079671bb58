#pragma once

#include "core/album/library/database.h"

/// The library's tables, and the way to them from each earlier format. docs/reference/library-format.md
/// describes them.
namespace likeness::library {

constexpr int kFormatVersion = 4;

/// 0 for a file that is no library.
int formatOf(Database& database);
bool isBlank(Database& database);

/// Call these two inside Database::write.
void createTables(Database& database);
void migrateTables(Database& database);

}  // namespace likeness::library
