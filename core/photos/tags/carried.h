#pragma once

#include "core/photos/tags/sources.h"

namespace likeness::photos {

/// Marks a sidecar that started with the photo's regions, so that one which it lacks was removed.
inline constexpr const char* kCarriesPhotosXmp = "likeness:CarriesPhotosXmp";

/// What a new sidecar must start with, so that no program which reads it loses anything of the photo's:
/// digiKam reads it instead of the photo's XMP, caption, keywords and rights, and Immich takes any date in it
/// over all of the photo's own.
xmp::Packet carriedPacket(TagSources sources, bool captureRefuted);

}  // namespace likeness::photos
