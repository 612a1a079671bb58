#pragma once

#include <QString>

#include "core/common/dates/date_range.h"

namespace likeness::photos {

/// A folder is named by a person more often than a file is, so a number means more there.
enum class NameOf { File, Folder };

/// The date in one folder's name, or in a file's name without its extension.
std::optional<dates::DateRange> dateInName(const QString& name, NameOf owner);

}  // namespace likeness::photos
