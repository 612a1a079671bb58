#pragma once

#include "core/photos/tags/sources.h"

namespace likeness::photos {

/// Whether IMG_1.xmp, which has only the stem of its name in common with the photo, is about that photo.
bool isSidecarOf(const xmp::Packet& sidecar, const QString& photoPath, const TagSources& ownTags);

}  // namespace likeness::photos
