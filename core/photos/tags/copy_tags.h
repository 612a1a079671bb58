#pragma once

#include "core/photos/copy.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {

/// For a copy with the photo's own pixels, which `orientation` stands upright. It carries the photo's
/// sidecars in too. Empty where the file already says all.
NewTags tagsForCopy(const CopyOrder& order, TagSources sources, int orientation);

/// For the view, encoded anew.
NewTags tagsForNewPixels(const CopyOrder& order, TagSources sources);

}  // namespace likeness::photos
