#pragma once

#include <QString>

#include "core/photos/path_dates.h"

namespace likeness::photos {

/// A folder is named by a person more often than a file is, so a number means more there.
enum class NameOf { File, Folder };

/// The date in one folder's name, or in a file's name without its extension.
std::optional<DayRange> dateInName(const QString& name, NameOf owner);

/// A year, a month or a day, by how many of the parts are not 0. Nothing if there is no such date.
std::optional<DayRange> daysOf(int year, int month = 0, int day = 0);

/// From 1 to 12 for a month's name in a widespread European language; otherwise 0.
int monthCalled(const QString& word);

}  // namespace likeness::photos
