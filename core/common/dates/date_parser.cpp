#include "core/common/dates/date_parser.h"

#include <QDateTime>
#include <QObject>

#include <algorithm>

#include "core/common/dates/grammar.h"

namespace likeness::dates {
namespace {

constexpr int kEarliestYear = 1700;  // somebody in the first photographs was born after it
constexpr std::size_t kLongestText = 200;

DateRange readDate(std::string_view text) {
    const std::vector<Token> tokens =
        tokensOf(text.size() > kLongestText ? QString() : QString::fromUtf8(text.data(), std::ssize(text)));
    const std::vector<FoundDate> found = findDates(tokens, Reading::Typed);
    std::optional<DateRange> date;
    if (found.size() == 1) date = found[0].range;
    if (found.size() == 2 && found[0].range.isOpen() && found[1].range.isOpen())
        date = found[0].range.sharedWith(found[1].range);
    if (date && (date->hasStart() || date->hasEnd()) &&
        !isInDoubt(tokens, found.front().begin, found.back().end)) {
        if (yearOf(date->hasStart() ? date->from : date->to) < kEarliestYear)
            throw UnreadableDate(QObject::tr("That year is too early.").toStdString());
        if (date->isOpen()) date = date->hasEnd() ? DateRange::until(date->to) : DateRange::since(date->from);
        date->approximate = std::ranges::any_of(tokens, [](const Token& token) { return token.is(About); });
        return *date;
    }
    const bool lacksYear = found.empty() && std::ranges::any_of(tokens, &Token::isShort);
    const QString cause =
        lacksYear          ? QObject::tr("Give the year with four digits, as in 1975.")
        : found.size() > 1 ? QObject::tr("That is more than one date. Give one, or a span such as 1972-1976.")
        : date             ? QObject::tr("The other words could change that date. Type the date alone.")
                           : QObject::tr(
                                 "That is not a date such as 1975, June 1975, 1975-06-10, 1970s, 1972-1976, "
                                             "about 1975 or before 1975.");
    throw UnreadableDate(cause.toStdString());
}

}  // namespace

bool isInFuture(const DateRange& date) {
    // A day ahead, since the date is in no time zone.
    const Seconds tomorrow = QDateTime::currentSecsSinceEpoch() + kSecondsInDay;
    return date.hasStart() ? date.from > tomorrow : date.lastYear() > yearOf(tomorrow);
}

DateRange parseDate(std::string_view typed) {
    const DateRange date = readDate(typed);
    if (isInFuture(date)) throw UnreadableDate(QObject::tr("That date is in the future.").toStdString());
    return date;
}

std::optional<DateRange> storedDate(std::string_view text) {
    if (text.empty()) return std::nullopt;
    try {
        return readDate(text);
    } catch (const UnreadableDate&) {
        return std::nullopt;
    }
}

}  // namespace likeness::dates
