#include "core/common/dates/date_range.h"

#include <chrono>

namespace likeness::dates {
namespace {

constexpr Seconds kSecondsInYear = std::chrono::seconds(std::chrono::years(1)).count();

struct CalendarDay {
    int year;
    int month;
    int day;
};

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

std::string isoText(const CalendarDay& date, bool withDay) {
    const auto part = [](int value) { return (value < 10 ? "-0" : "-") + std::to_string(value); };
    return std::to_string(date.year) + part(date.month) + (withDay ? part(date.day) : "");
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

DateRange DateRange::widest() const {
    return approximate ? ofYears(firstYear() - kYearsAbout, lastYear() + kYearsAbout) : *this;
}

std::string DateRange::text() const {
    const CalendarDay first = calendarDayOf(from);
    const CalendarDay last = calendarDayOf(to);
    const std::string prefix = approximate ? "about " : "";
    const bool wholeMonths =
        from == ofMonth(first.year, first.month).from && to == ofMonth(last.year, last.month).to;
    if (wholeMonths && first.month == 1 && last.month == 12) {
        const std::string year = prefix + std::to_string(first.year);
        if (first.year == last.year) return year;
        const bool isDecade = first.year % 10 == 0 && last.year == first.year + 9;
        return year + (isDecade ? "s" : "-" + std::to_string(last.year));
    }
    const std::string start = isoText(first, !wholeMonths);
    const std::string end = isoText(last, !wholeMonths);
    return prefix + (start == end ? start : start + " to " + end);
}

}  // namespace likeness::dates
