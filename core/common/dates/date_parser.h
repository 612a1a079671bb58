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

/// Reads a date as people type it (docs/reference/dates.md): "10 June 1975", "late 1970s", "vor 1975",
/// "Christmas 1975". Throws UnreadableDate, with the cause, for one that cannot be read, that can be read in
/// two ways, or that has not begun yet.
DateRange parseDate(std::string_view typed);

/// A date that the log holds; nothing for any other text. It does not depend on today's date.
std::optional<DateRange> storedDate(std::string_view text);

/// Whether it has yet to begin or, if it has no start, ends after this year.
bool isInFuture(const DateRange& date);

}  // namespace likeness::dates
