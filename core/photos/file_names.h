#pragma once

#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/common/io/system.h"

namespace likeness::photos {

bool isFolder(const QString& path);

/// The absolute path with every link followed; empty if nothing is there.
QString canonicalPath(const QString& path);

}  // namespace likeness::photos
