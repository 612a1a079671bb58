#pragma once

#include "core/common/dates/date_range.h"

namespace likeness::dates {

struct CalendarDay {
    int year = 0;
    int month = 0;
    int day = 0;
};

/// What a range is called, in no language yet.
struct Wording {
    enum class Form { Single, Decade, Span, Before, After };
    enum class Unit { Day, Month, Year };

    Form form = Form::Single;
    Unit unit = Unit::Day;  ///< the smallest part of the dates that is written
    CalendarDay first;      ///< the date that is named, which lies just outside an open range
    CalendarDay last = {};  ///< the end of a span
};

Wording wordingOf(const DateRange& range);

}  // namespace likeness::dates
