#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace likeness::dates {

/// A wall-clock time, in seconds since 1970.
using Seconds = std::int64_t;
constexpr Seconds kSecondsInDay = 86400;

/// A time as years with a fraction: 1975.5 is early in July 1975.
double fractionalYear(Seconds time);
int yearOf(Seconds time);
/// The start of the same day that many years on; 1 March for a 29 February that is not there.
Seconds yearsAfter(Seconds time, int years);
/// The age at `time` of somebody born at `birth`; negative before it.
int fullYears(Seconds birth, Seconds time);

/// A date as exactly as it is known: a second, a day, a month, a year or a span of any of those, which may
/// be open at one end.
struct DateRange {
    /// How many years "about" may be off, either way.
    static constexpr int kYearsAbout = 2;

    Seconds from = 0;
    Seconds to = 0;            ///< its last second
    bool approximate = false;  ///< "about …"

    /// An open end lies in one of these years, so that it compares as any other does.
    static constexpr int kOpenStartYear = 1;
    static constexpr int kOpenEndYear = 9999;

    static DateRange at(Seconds time) { return {time, time}; }
    /// The day and the month must exist.
    static DateRange ofDay(int year, int month, int day);
    static DateRange ofMonth(int year, int month);
    static DateRange ofYears(int first, int last);
    /// A day, a month where `day` is 0, or a year where both are. Nothing if the calendar has no such date.
    static std::optional<DateRange> of(int year, int month = 0, int day = 0);
    /// Open at one end. The second given is included.
    static DateRange until(Seconds last);
    static DateRange since(Seconds first);

    /// False for "before 1975".
    bool hasStart() const { return firstYear() > kOpenStartYear; }
    /// False for "after 1975".
    bool hasEnd() const { return lastYear() < kOpenEndYear; }
    bool isOpen() const { return !hasStart() || !hasEnd(); }
    int firstYear() const { return yearOf(from); }
    int lastYear() const { return yearOf(to); }
    /// Of an open range, its closed end.
    Seconds middle() const;
    /// About its length: at most 1 for a calendar year, and over 1,000 for an open range.
    double years() const { return static_cast<double>(to - from) / (366 * kSecondsInDay); }
    bool isWithinDay() const { return to - from < kSecondsInDay; }
    /// Every time that it allows: wider than itself where it is approximate.
    DateRange widest() const;
    /// Without its days and months, as the years of a life are given. An open range stays as it is.
    DateRange inWholeYears() const;
    bool overlaps(const DateRange& other) const { return from <= other.to && other.from <= to; }
    /// What both allow: the narrower as it stands, if the other holds it. Nothing if they cannot both be
    /// true.
    std::optional<DateRange> sharedWith(const DateRange& other) const;

    /// As parseDate() reads it and the log stores it, to the day at most: "1975-06-10", "1975-06", "1975",
    /// "1970s", "1972-1976", "1975-06 to 1975-08", "about 1975", "before 1975", "after 1975-06".
    std::string text() const;

    bool operator==(const DateRange&) const = default;
};

}  // namespace likeness::dates
