#pragma once

#include "core/album/library/catalog.h"

// A photo that was deleted, even since the last scan, is in nothing that goes to other people.
namespace likeness::exports {

/// The first of the photo's files that is still there; empty if there is none.
QString presentPath(const library::Catalog& catalog, const library::Photo& photo);
bool isPresent(const library::Catalog& catalog, const library::Photo& photo);
bool isFacePresent(const library::Catalog& catalog, library::FaceId face);

int countMissing(const library::Catalog& catalog);
/// Throws io::Failure where there are photos and all are missing, as on an unplugged drive.
void requireSomePhoto(const library::Catalog& catalog);

}  // namespace likeness::exports
