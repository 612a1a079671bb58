#include "core/album/gedcom/date_values.h"

#include <QCalendar>
#include <QDate>
#include <QRegularExpression>

#include <array>
#include <numeric>

#include "core/common/dates/date_parser.h"
#include "core/common/dates/wording.h"

namespace likeness::gedcom {
namespace {

using dates::DateRange;

constexpr int kEarliestYear = 100;  // a smaller number is a year without its century

const QStringList kMonths{"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
const QStringList kMonthsInFull{"JANUARY", "FEBRUARY", "MARCH",     "APRIL",   "MAY",      "JUNE",
                                "JULY",    "AUGUST",   "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER"};
const QStringList kHebrewMonths{"TSH", "CSH", "KSL", "TVT", "SHV", "ADR", "ADS",
                                "NSN", "IYR", "SVN", "TMZ", "AAV", "ELL"};
const QStringList kFrenchMonths{"VEND", "BRUM", "FRIM", "NIVO", "PLUV", "VENT", "GERM",
                                "FLOR", "PRAI", "MESS", "THER", "FRUC", "COMP"};

// The day on which a month of each calendar begins. Months count from 0, and one past the last is allowed.

QDate gregorianMonth(int year, int month) {
    return {year + month / 12, month % 12 + 1, 1};
}

QDate julianMonth(int year, int month) {
    return {year + month / 12, month % 12 + 1, 1, QCalendar(QCalendar::System::Julian)};
}

QDate frenchMonth(int year, int month) {
    if (month == kFrenchMonths.size()) return frenchMonth(year + 1, 0);
    return QDate(1792, 9, 22).addDays(365 * (year - 1) + year / 4 + 30 * month);
}

/// By the arithmetic of Reingold and Dershowitz's Calendrical Calculations.
QDate hebrewMonth(int year, int month) {
    const auto daysBefore = [](qint64 each) {
        const qint64 months = (235 * each - 234) / 19;
        const qint64 days = 29 * months + (12084 + 13753 * months) / 25920;
        return 3 * (days + 1) % 7 < 3 ? days + 1 : days;
    };
    const auto newYear = [&](int each) {
        const qint64 days = daysBefore(each);
        const int delay = daysBefore(each + 1) - days == 356 ? 2 : days - daysBefore(each - 1) == 382 ? 1 : 0;
        return QDate::fromJulianDay(347998 + days + delay);
    };
    const qint64 length = newYear(year).daysTo(newYear(year + 1));
    const bool isLeap = length > 355;
    const std::array days{30,
                          length % 10 == 5 ? 30 : 29,
                          length % 10 == 3 ? 29 : 30,
                          29,
                          30,
                          isLeap ? 30 : 0,
                          29,
                          30,
                          29,
                          30,
                          29,
                          30,
                          29};
    return newYear(year).addDays(std::accumulate(days.begin(), days.begin() + month, 0));
}

struct Calendar {
    QString name;
    const QStringList& months;
    QDate (*startOf)(int year, int month);
};

const std::array<Calendar, 4> kCalendars{{{"GREGORIAN", kMonths, gregorianMonth},
                                          {"JULIAN", kMonths, julianMonth},
                                          {"HEBREW", kHebrewMonths, hebrewMonth},
                                          {"FRENCH_R", kFrenchMonths, frenchMonth}}};

std::optional<DateRange> daysFrom(QDate first, QDate last) {
    if (first.year() < kEarliestYear || last.year() >= DateRange::kOpenEndYear || last < first)
        return std::nullopt;
    return DateRange{DateRange::ofDay(first.year(), first.month(), first.day()).from,
                     DateRange::ofDay(last.year(), last.month(), last.day()).to};
}

/// [calendar] [[day] month] year
std::optional<DateRange> calendarDate(QStringList words) {
    const auto* calendar = std::ranges::find(kCalendars, words.value(0), &Calendar::name);
    if (calendar == kCalendars.end())
        calendar = kCalendars.begin();
    else
        words.removeFirst();
    if (words.isEmpty() || words.size() > 3) return std::nullopt;
    const QStringList years = words.takeLast().split('/');
    int year = years.first().size() <= 4 ? years.first().toInt() : 0;
    if (year <= 0 || years.size() > 2) return std::nullopt;
    const bool isDual = years.size() == 2;
    if (isDual && (years.last().isEmpty() || !QString::number(year + 1).endsWith(years.last())))
        return std::nullopt;
    int month = -1;
    if (!words.isEmpty()) {
        const QString word = words.takeLast();
        month = static_cast<int>(std::max(calendar->months.indexOf(word),
                                          calendar->months == kMonths ? kMonthsInFull.indexOf(word) : -1));
        if (month < 0) return std::nullopt;
    }
    // "February 1699/00" is from the time when the year turned in March. Any other month may be in either.
    if (month < 0 || (isDual && month > 2))
        return daysFrom(calendar->startOf(year, 0), calendar->startOf(year + 1 + isDual, 0).addDays(-1));
    year += isDual;
    const QDate first = calendar->startOf(year, month);
    // A Hebrew year with one Adar has it under either name.
    if (calendar->startOf(year, month + 1) == first) ++month;
    const QDate last = calendar->startOf(year, month + 1).addDays(-1);
    if (words.isEmpty()) return daysFrom(first, last);
    const QDate day = first.addDays(qint64(words.first().toInt()) - 1);
    return day < first || day > last ? std::nullopt : daysFrom(day, day);
}

std::optional<DateRange> inPlainWords(const QString& words) {
    // The grammar of typed dates would pass over the name of another calendar.
    const auto isNamed = [&](const Calendar& each) { return words.contains(each.name, Qt::CaseInsensitive); };
    if (words.contains("@#") || std::ranges::any_of(kCalendars, isNamed)) return std::nullopt;
    return dates::storedDate(words.toStdString());
}

std::optional<DateRange> singleDate(const QStringList& words) {
    const std::optional<DateRange> date = calendarDate(words);
    return date ? date : inPlainWords(words.join(' '));
}

std::optional<DateRange> qualifiedDate(const QStringList& words) {
    static const QStringList about{"ABT", "ABOUT", "CAL", "CALC", "EST"};
    const QString qualifier = words.value(0);
    const bool isPeriod = qualifier == "FROM";
    if (isPeriod || qualifier == "BET" || qualifier == "BETWEEN") {
        if (const qsizetype middle = words.indexOf(isPeriod ? "TO" : "AND"); middle > 0) {
            const auto first = singleDate(words.mid(1, middle - 1));
            const auto last = singleDate(words.mid(middle + 1));
            if (!first || !last || first->isOpen() || last->isOpen()) return std::nullopt;
            return DateRange{std::min(first->from, last->from), std::max(first->to, last->to)};
        }
    }
    const bool isBefore = qualifier == "BEF" || qualifier == "BEFORE";
    const bool isAfter = qualifier == "AFT" || qualifier == "AFTER";
    if (!isPeriod && !isBefore && !isAfter && qualifier != "TO" && qualifier != "INT" &&
        !about.contains(qualifier))
        return calendarDate(words);
    std::optional<DateRange> date = singleDate(words.mid(1));
    if (!date || date->isOpen()) return std::nullopt;
    if (isBefore || qualifier == "TO") return DateRange::until(isBefore ? date->from - 1 : date->to);
    if (isAfter || isPeriod) return DateRange::since(isAfter ? date->to + 1 : date->from);
    date->approximate |= qualifier != "INT";
    return date;
}

}  // namespace

std::optional<DateRange> readDate(const QString& value) {
    constexpr qsizetype kLongestDate = 200;
    if (value.size() > kLongestDate) return std::nullopt;
    QString formal = value.left(value.indexOf('(')).toUpper();
    if (formal.contains('@')) {
        static const QRegularExpression escape("@#D(GREGORIAN|JULIAN|HEBREW|FRENCH_R)@");
        formal.replace("FRENCH R", "FRENCH_R").replace(escape, " \\1 ");
    }
    if (formal.contains("BC") || formal.contains("B.C")) return std::nullopt;
    std::optional<DateRange> date = qualifiedDate(formal.replace(". ", " ").split(' ', Qt::SkipEmptyParts));
    if (!date) date = inPlainWords(value);
    return date && dates::isInFuture(*date) ? std::nullopt : date;
}

QString dateValue(const DateRange& date) {
    using dates::Wording;
    const Wording wording = dates::wordingOf(date);
    const auto written = [&](const dates::CalendarDay& day) {
        QString text = QString::number(day.year);
        if (wording.unit != Wording::Unit::Year) text.prepend(kMonths[day.month - 1] + ' ');
        return wording.unit == Wording::Unit::Day ? QString::number(day.day) + ' ' + text : text;
    };
    if (date.isOpen()) return (date.hasStart() ? "AFT " : "BEF ") + written(wording.first);
    if (wording.form == Wording::Form::Single)
        return (date.approximate ? "ABT " : "") + written(wording.first);
    // GEDCOM has no span that is also approximate.
    if (date.approximate || wording.form == Wording::Form::Decade)
        return QString("BET %1 AND %2").arg(date.widest().firstYear()).arg(date.widest().lastYear());
    return QString("BET %1 AND %2").arg(written(wording.first), written(wording.last));
}

}  // namespace likeness::gedcom
