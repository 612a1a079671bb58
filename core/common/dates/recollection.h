#pragma once

#include <QString>

#include <optional>

#include "core/common/dates/date_range.h"

namespace likeness::dates {

/// The date in the words of somebody who cannot be asked what they meant. It reads all that parseDate() does.
/// Where that would ask back, it gives what is safe: 1975 for "summer 75", the 1960s for "the sixties".
std::optional<DateRange> recollectedDate(const QString& words);

/// Whether every word is one that dates are made of: "summer 1975", but not "1975, at the lake".
bool hasOnlyDateWords(const QString& words);

/// Or a feast, which a date does not keep either.
bool namesSeason(const QString& words);

/// Whether a number before these words is a day: they start like "June 1975" or "de junio de 1975".
bool startsWithMonthAndYear(const QString& words);

}  // namespace likeness::dates
