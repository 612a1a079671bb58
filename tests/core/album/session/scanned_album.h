#pragma once

#include "core/album/session/album.h"
#include "tests/core/people/sitting.h"

namespace likeness::people {

/// `folder` holds photos/ and truth.csv, with the columns photo, person and age; a photo's label is about the
/// face at its centre. `library` is a scan of those photos.
LabelledAlbum readAlbum(const QString& folder, album::Album& library);

}  // namespace likeness::people
