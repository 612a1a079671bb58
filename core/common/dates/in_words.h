#pragma once

#include <QString>

#include "core/common/dates/date_range.h"

namespace likeness::languages {
class Language;
}

namespace likeness::dates {

/// For people to read: "10 Jun 1975", "June 1975", "1970s", "1972 to 1976", "c. 1975", "before 1975".
/// parseDate() reads it again, in every language.
QString inWords(const DateRange& range, const languages::Language& language);
/// In English.
QString inWords(const DateRange& range);

/// A year that Likeness worked out and nobody stated: "about 1975".
QString estimateInWords(int year, const languages::Language& language);

}  // namespace likeness::dates
