#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "core/common/dates/date_range.h"

namespace likeness::dates {

/// The message names the cause.
class UnreadableDate : public std::invalid_argument {
public:
    using invalid_argument::invalid_argument;
};

/// Reads a date as people type it: "1975", "June 1975", "10 June 1975", "1975-06-10", "25/6/1975", "1970s",
/// "late 1970s", "1972-1976", "June to August 1975", "about 1975". Throws UnreadableDate, with the cause, for
/// one that cannot be read, that can be read in two ways, or that has not begun yet.
DateRange parseDate(std::string_view typed);

/// A date that the log holds; nothing for any other text. It does not depend on today's date.
std::optional<DateRange> storedDate(std::string_view text);

}  // namespace likeness::dates
