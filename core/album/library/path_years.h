#pragma once

#include "core/album/library/catalog.h"

namespace likeness::library {

/// Whether the photo's other dates and its neighbours may have a say in what its path means.
bool needsWeighing(const YearInPath& year, const Photo& photo);

/// Decides for each of `catalog.yearsInPaths` whether it is the photo's year, a mere number, or disputed, and
/// sets the photo's `dates` to that. It may be called again when photos have come.
void weighYearsInPaths(Catalog& catalog);

}  // namespace likeness::library
