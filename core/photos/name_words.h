#pragma once

#include <QString>

#include <optional>

#include "core/common/dates/date_range.h"

// These take a file's name without its extension, and the date that was read from its path.
namespace likeness::photos {

/// "Moors" for "Moors, June 1971". A number that was not taken for the date stays.
QString withoutDate(const QString& stem, const std::optional<dates::DateRange>& inPath);

/// What a person wrote, without the date and counters: "Wedding" for "Wedding_1959_003", nothing for
/// "IMG_0412".
QString wordsInName(const QString& stem, const std::optional<dates::DateRange>& inPath);

}  // namespace likeness::photos
