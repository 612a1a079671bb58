#pragma once

#include <QString>

namespace likeness::photos {

struct TagSources;

/// Whether the photo's EXIF description is what its camera writes into every photo: the camera's other photos
/// in the folder all have it, over months. It reads the tags of a few of them.
bool hasStockDescription(const QString& path, const TagSources& sources);

}  // namespace likeness::photos
