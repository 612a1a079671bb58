#pragma once

#include <vector>

#include "core/photos/metadata.h"

namespace likeness::photos {

/// The faces that a folder's .picasa.ini lists for one photo, in the stored frame.
std::vector<Region> picasaRegions(const QByteArray& ini, const QString& photoName);

}  // namespace likeness::photos
