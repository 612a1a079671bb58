#pragma once

#include <QString>

#include "core/common/dates/date_range.h"

namespace likeness::dates {

/// For people to read: "10 Jun 1975", "June 1975", "1970s", "1972 to 1976", "c. 1975", "before 1975".
QString inWords(const DateRange& range);

}  // namespace likeness::dates
