#pragma once

#include <QDate>

#include <optional>

#include "core/common/dates/date_range.h"

namespace likeness::photos {

/// The date that a photo's file name and folders give it: `1975/`, `Christmas 1984/`, `1970s/`,
/// `1972-06-10 wedding.jpg`, `IMG-20190302-WA0001.jpg`. Counters such as `IMG_1975` give none, and neither
/// does a name for the time of scanning, which `scanned` (Metadata::scanned) helps to tell. It reads no file.
std::optional<dates::DateRange> dateInPath(const QString& relativePath, QDate scanned = {});

}  // namespace likeness::photos
