#pragma once

#include <QString>

namespace likeness::photos {

struct TagSources;

/// What a person wrote about the photo, and not what a camera fills in; empty where there is none.
QString captionOf(const QString& path, const TagSources& sources, const QString& fromPicasa);

}  // namespace likeness::photos
