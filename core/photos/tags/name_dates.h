#pragma once

#include <QString>

#include "core/common/dates/date_range.h"

namespace likeness::photos {

/// A folder is named by a person more often than a file is, so a number means more there.
enum class NameOf { File, Folder };

struct NameDate {
    dates::DateRange range;
    /// It is a bare year or decade among other words, as in "Ada 1962" and in "1942 Elm Street".
    bool mayBeNumber = false;
};

/// The date in one folder's name, or in a file's name without its extension.
std::optional<NameDate> dateInName(const QString& name, NameOf owner);

}  // namespace likeness::photos
