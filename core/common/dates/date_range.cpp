#include "core/common/dates/date_range.h"

#include <algorithm>
#include <chrono>

#include "core/common/dates/wording.h"

namespace likeness::dates {
namespace {

constexpr Seconds kSecondsInYear = std::chrono::seconds(std::chrono::years(1)).count();

CalendarDay calendarDayOf(Seconds time) {
    using namespace std::chrono;
    const year_month_day date(floor<days>(sys_seconds(seconds(time))));
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

Seconds startOfDay(int year, int month, int day) {
    const std::chrono::sys_days date = std::chrono::year(year) / month / day;
    return date.time_since_epoch().count() * kSecondsInDay;
}

std::string isoText(const CalendarDay& date, Wording::Unit unit) {
    const auto part = [](int value) { return (value < 10 ? "-0" : "-") + std::to_string(value); };
    return std::to_string(date.year) + (unit == Wording::Unit::Year ? "" : part(date.month)) +
           (unit == Wording::Unit::Day ? part(date.day) : "");
}

/// The largest unit that begins with the day of `time`.
Wording::Unit unitStartingAt(Seconds time) {
    const CalendarDay date = calendarDayOf(time);
    return date.day != 1 ? Wording::Unit::Day : date.month != 1 ? Wording::Unit::Month : Wording::Unit::Year;
}

}  // namespace

double fractionalYear(Seconds time) {
    return 1970 + static_cast<double>(time) / kSecondsInYear;
}

int yearOf(Seconds time) {
    return calendarDayOf(time).year;
}

Seconds yearsAfter(Seconds time, int years) {
    const CalendarDay date = calendarDayOf(time);
    return startOfDay(date.year + years, date.month, date.day);
}

int fullYears(Seconds birth, Seconds time) {
    const int years = yearOf(time) - yearOf(birth);
    return yearsAfter(birth, years) > time ? years - 1 : years;
}

DateRange DateRange::ofDay(int year, int month, int day) {
    const Seconds start = startOfDay(year, month, day);
    return {start, start + kSecondsInDay - 1};
}

DateRange DateRange::ofMonth(int year, int month) {
    return {startOfDay(year, month, 1), startOfDay(year + month / 12, month % 12 + 1, 1) - 1};
}

DateRange DateRange::ofYears(int first, int last) {
    return {startOfDay(first, 1, 1), startOfDay(last + 1, 1, 1) - 1};
}

std::optional<DateRange> DateRange::of(int year, int month, int day) {
    if (month == 0 && day == 0) return ofYears(year, year);
    if (!(std::chrono::year(year) / month / std::max(day, 1)).ok()) return std::nullopt;
    return day == 0 ? ofMonth(year, month) : ofDay(year, month, day);
}

DateRange DateRange::until(Seconds last) {
    return {startOfDay(kOpenStartYear, 1, 1), last};
}

DateRange DateRange::since(Seconds first) {
    return {first, ofYears(kOpenEndYear, kOpenEndYear).to};
}

Seconds DateRange::middle() const {
    return !hasStart() ? to : !hasEnd() ? from : from + (to - from) / 2;
}

DateRange DateRange::inWholeYears() const {
    if (isOpen()) return *this;
    const DateRange whole = ofYears(firstYear(), lastYear());
    return {whole.from, whole.to, approximate};
}

DateRange DateRange::widest() const {
    if (!approximate) return *this;
    return ofYears(std::max(firstYear() - kYearsAbout, kOpenStartYear),
                   std::min(lastYear() + kYearsAbout, kOpenEndYear));
}

std::optional<DateRange> DateRange::sharedWith(const DateRange& other) const {
    const DateRange mine = widest();
    const DateRange theirs = other.widest();
    if (!mine.overlaps(theirs)) return std::nullopt;
    const DateRange shared{std::max(mine.from, theirs.from), std::min(mine.to, theirs.to)};
    return shared == theirs ? other : shared == mine ? *this : shared;
}

Wording wordingOf(const DateRange& range) {
    using enum Wording::Form;
    // Whatever is shorter than a day is worded as its day.
    const Seconds start = yearsAfter(range.from, 0);
    const Seconds next = yearsAfter(range.to, 0) + kSecondsInDay;
    if (!range.hasStart()) return {Before, unitStartingAt(next), calendarDayOf(next)};
    if (!range.hasEnd()) return {After, unitStartingAt(start), calendarDayOf(start - 1)};
    const Wording::Unit unit = std::min(unitStartingAt(start), unitStartingAt(next));
    const CalendarDay first = calendarDayOf(start);
    const CalendarDay last = calendarDayOf(range.to);
    if (unit == Wording::Unit::Year && first.year % 10 == 0 && last.year == first.year + 9)
        return {Decade, unit, first};
    return {isoText(first, unit) == isoText(last, unit) ? Single : Span, unit, first, last};
}

std::string DateRange::text() const {
    const auto [form, unit, first, last] = wordingOf(*this);
    std::string start = (approximate ? "about " : "") + isoText(first, unit);
    switch (form) {
        case Wording::Form::Single:
            break;
        case Wording::Form::Decade:
            return start + "s";
        case Wording::Form::Span:
            return start + (unit == Wording::Unit::Year ? "-" : " to ") + isoText(last, unit);
        case Wording::Form::Before:
            return "before " + start;
        case Wording::Form::After:
            return "after " + start;
    }
    return start;
}

}  // namespace likeness::dates
