#pragma once

#include <vector>

#include "core/album/library/catalog.h"
#include "core/people/values/roll.h"
#include "core/people/values/statement.h"

namespace likeness::album {

// Between the library's catalog and the plain values that the people engine takes.

/// Without its embedding.
people::Face engineFace(const library::Face& face, const library::Photo& photo);

/// The pages, and then the folders, that have an undated photo without faces.
std::vector<people::Roll> rollsOf(const library::Catalog& catalog);

/// Follows photos that were split or joined since. What was said of a page holds for its prints, but what was
/// asked through a face holds for the print that it is on.
void followParts(std::vector<people::Statement>& log, const library::Catalog& catalog);

}  // namespace likeness::album
