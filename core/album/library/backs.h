#pragma once

#include <map>

#include "core/album/library/catalog.h"

namespace likeness::library {

/// Records which files are the backs of which, by the names that they have now. Returns whether that has
/// changed. Call it inside Database::write.
bool pairBacks(Database& database);

/// Sets `back` and `backOf`, and gives each front its back's caption, place and year where it has none.
/// `fronts` has the front's file for each back's, by Photo::whole.
void joinBacks(Catalog& catalog, const std::map<PhotoId, PhotoId>& fronts);

}  // namespace likeness::library
