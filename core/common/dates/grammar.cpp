#include "core/common/dates/grammar.h"

#include <QObject>

#include <algorithm>

#include "core/common/dates/date_parser.h"
#include "core/common/dates/in_words.h"

namespace likeness::dates {
namespace {

constexpr unsigned kLimit = Before | Until | After | Since;
constexpr unsigned kPart = Season | Early | Mid | Late;

using Found = std::optional<FoundDate>;

/// Each rule reads from the token that it is given, and says where it ended.
class Grammar {
public:
    Grammar(const std::vector<Token>& tokens, Reading reading)
        : tokens_(tokens), isTyped_(reading == Reading::Typed) {}

    /// A date or a span, with the words that make it a limit.
    Found phraseAt(int begin) const {
        const Token& lead = at(begin);
        // Not the "12" of "scan12", the "c" of "3c", or the June of "Ada and June".
        if (lead.is(Filler | Of) || (lead.gap == 0 && lead.digits <= 2 && !isTyped_)) return {};
        if (lead.is(Month) && at(begin - 1).is(Companion)) return {};
        const int limitAt = skip(begin, About);
        unsigned limit = at(limitAt).roles & kLimit;
        const int start = limit != 0 ? limitAt + 1 : begin;
        Found date = spanAt(start, limit);
        if (!date || (limit != 0 && !isNear(start))) return {};
        date->begin = begin;
        date->isUnmistakable |= lead.is(Month | About | kLimit);

        const int last = skip(date->end, To | About);
        const bool endsInLimit = last > date->end && last + 1 == std::ssize(tokens_);  // "1975 or before"
        const bool isOpened = limit == 0 && at(last).is(Earlier | Later | (endsInLimit ? Before | After : 0));
        if (isOpened) limit = at(last).is(Earlier | Before) ? Until : Since;
        if (isOpened) date->end = last + 1;
        if (at(date->end).is(About) && date->end + 1 == std::ssize(tokens_)) ++date->end;  // "1975ish"
        date->range = limited(*date, limit);
        date->range.approximate = std::any_of(tokens_.begin() + begin, tokens_.begin() + date->end,
                                              [](const Token& token) { return token.is(About); });
        return date;
    }

private:
    struct DayAndMonth {
        int day = 0;
        int month = 0;
        int end = 0;
    };

    const Token& at(int index) const {
        static const Token nothing;
        return index >= 0 && index < std::ssize(tokens_) ? tokens_[index] : nothing;
    }
    int skip(int index, unsigned roles) const {
        while (at(index).is(roles)) ++index;
        return index;
    }
    bool isNear(int index) const { return at(index).follows(u" -_.,/:'"); }
    bool isPhotoYear(int year) const { return year >= 1840 && year <= 2099; }
    bool isYear(int index) const {
        return at(index).digits == 4 && (isTyped_ || isPhotoYear(at(index).number));
    }

    /// Whether a number belongs to the one before it. Among other words a space is not enough: "Box 3 1975".
    bool continues(int index, QStringView marksInName) const {
        if (!isTyped_) return at(index).gap == 1 && at(index).follows(marksInName);
        return at(index).follows(u"-_./:") || std::ranges::none_of(tokens_, &Token::isOtherWord);
    }

    void refuseIfTyped(const QString& cause) const {
        if (isTyped_) throw UnreadableDate(cause.toStdString());
    }
    void refuseTwoReadings(const DateRange& one, const DateRange& other) const {
        refuseIfTyped(QObject::tr("That could be %1 or %2. Type the one that you mean.")
                          .arg(inWords(one), inWords(other)));
    }

    FoundDate dated(int end, int year, int month = 0, int day = 0) const {
        if (const auto range = DateRange::of(year, month, day))
            return {.range = *range, .end = end, .isUnmistakable = day != 0};
        refuseIfTyped(
            month < 1 || month > 12
                ? QObject::tr("There is no month %1.").arg(month)
                : QObject::tr("%1 has no day %2.").arg(inWords(DateRange::ofMonth(year, month))).arg(day));
        return {.range = DateRange::ofYears(year, year), .end = end, .isSomeOfRange = true};
    }

    static DateRange limited(const FoundDate& date, unsigned limit) {
        const DateRange& range = date.range;
        // "Before summer 1975" leaves that spring open.
        if (limit == Until || (limit == Before && date.isSomeOfRange)) return DateRange::until(range.to);
        if (limit == Before) return DateRange::until(range.from - 1);
        if (limit == 0) return range;
        return DateRange::since(limit == Since || date.isSomeOfRange ? range.from : range.to + 1);
    }

    /// "1975-06-10" and "1975-06"; "1975-76" is two years.
    FoundDate yearFirst(int index) const {
        const int year = at(index).number;
        const Token& second = at(index + 1);
        const Token& third = at(index + 2);
        if (second.isShort() && third.isShort() && continues(index + 1, u"-_. ") &&
            continues(index + 2, u"-_. ")) {
            const bool isPadded = second.digits + third.digits == 4 || second.follows(u"-.");
            if (isTyped_ ||
                (isPadded && second.mark == third.mark && DateRange::of(year, second.number, third.number))) {
                FoundDate date = dated(index + 3, year, second.number, third.number);
                date.isUnmistakable = true;
                return date;
            }
        }
        // In a name, "1975 June and Ada" is about somebody.
        if (second.is(Month) && isNear(index + 1)) {
            const DayAndMonth rest = dayAndMonth(index + 1);
            if (isTyped_ || rest.end == std::ssize(tokens_))
                return dated(rest.end, year, rest.month, isTyped_ ? rest.day : 0);
        }
        if (!(isTyped_ ? second.isShort() : second.digits == 2) || !continues(index + 1, u"-") ||
            third.is(DecadeSuffix))
            return dated(index + 1, year);
        const bool isMonth = second.number >= 1 && second.number <= 12;
        const bool isNextYear = second.digits == 2 && second.number == (year + 1) % 100;
        const int last = isNextYear ? year + 1 : year - year % 100 + second.number;
        if (isMonth && isNextYear && second.mark == '/')
            refuseTwoReadings(DateRange::ofMonth(year, second.number), DateRange::ofYears(year, last));
        constexpr int kLongestSpanInName = 10;
        if (isMonth || last <= year || (!isTyped_ && last - year > kLongestSpanInName))
            return dated(index + 2, year, second.number);
        return {DateRange::ofYears(year, last), index + 2};
    }

    /// "25/6/1975", "6/25/1975" and "06/1975".
    Found yearLast(int index) const {
        const int first = at(index).number;
        const int second = at(index + 1).number;
        if (isTyped_ && isYear(index + 1) && continues(index + 1, {})) return dated(index + 2, second, first);
        if (!at(index + 1).isShort() || !isYear(index + 2) || !continues(index + 1, u"-_.") ||
            !continues(index + 2, {&at(index + 1).mark, 1}))
            return {};
        const int year = at(index + 2).number;
        if (second > 12 || first == second) return dated(index + 3, year, first, second);
        if (first > 12 || first == 0 || second == 0) return dated(index + 3, year, second, first);
        refuseTwoReadings(DateRange::ofDay(year, second, first), DateRange::ofDay(year, first, second));
        return {{DateRange::ofYears(year, year), index + 3, 0, true, true}};
    }

    /// "10th of June", "June 10", "June" or "10".
    DayAndMonth dayAndMonth(int index) const {
        DayAndMonth read{.end = index};
        if (at(index).isShort()) read = {at(index).number, 0, skip(index + 1, Ordinal)};
        const int monthAt = skip(read.end, Of);
        if (!at(monthAt).is(Month) || (monthAt > index && !isNear(monthAt))) return read;
        const int dayAt = skip(monthAt + 1, Filler);
        if (read.end == index && at(dayAt).isShort() && isNear(dayAt))
            return {at(dayAt).number, at(monthAt).number, skip(dayAt + 1, Ordinal)};
        return {read.day, at(monthAt).number, monthAt + 1};
    }

    /// `words` are the roles of those before it. `century` is known at the end of a span: "1960s-70s".
    Found decadeAt(int index, unsigned words, int century) const {
        const Token& number = at(index);
        const Token& next = at(index + 1);
        const bool hasSuffix = next.is(DecadeSuffix) && (isTyped_ || next.gap == 0 || next.follows(u"'-"));
        if ((!hasSuffix && (words & DecadePrefix) == 0) || number.number % 10 != 0) return {};
        const bool lacksCentury = number.digits == 2 && century == 0;
        if (lacksCentury) {
            refuseIfTyped(QObject::tr("Give the century too, as in %1s.").arg(1900 + number.number));
            // Not "Grandma in her 80s"; and the 20s may be these.
            if (number.number < 30 || (words & DecadePrefix ? 0 : skip(0, ~0U) != index)) return {};
        } else if (number.digits != 2 && !isYear(index)) {
            return {};
        }
        const int start = number.number + (lacksCentury ? 1900 : number.digits == 2 ? century : 0);
        const int first = start + (words & Early ? 0 : words & Mid ? 3 : words & Late ? 6 : 0);
        const int last = start + (words & Late ? 9 : words & Mid ? 6 : words & Early ? 3 : 9);
        return {{.range = DateRange::ofYears(first, last),
                 .end = index + 1 + int(hasSuffix),
                 .lacksCentury = lacksCentury}};
    }

    /// A day, a month, a year or a decade.
    Found singleAt(int begin, int century = 0) const {
        constexpr unsigned kLeads = Filler | Of | About | kPart | DecadePrefix;
        int index = skip(begin, kLeads);
        if (index > begin && at(index).is(To) && at(index + 1).is(kPart))
            index = skip(index + 1, kLeads);  // "early to mid 1970s"
        if (index > begin && !isNear(index)) return {};
        unsigned words = 0;
        for (int each = begin; each < index; ++each) words |= at(each).roles;
        if (const Found decade = decadeAt(index, words, century)) return decade;

        Found date;
        const Token& token = at(index);
        const DayAndMonth named = dayAndMonth(index);
        if (const int yearAt = skip(named.end, Of | About);
            named.month != 0 && isYear(yearAt) && isNear(yearAt)) {
            date = dated(yearAt + 1, at(yearAt).number, named.month, named.day);
        } else if (isYear(index)) {
            date = yearFirst(index);
        } else if (token.isShort()) {
            date = yearLast(index);
        } else if (token.digits == 8 || token.digits == 14 || token.digits == 17) {  // with a time of day
            const int year = token.number / 10000;
            const auto range = DateRange::of(year, token.number / 100 % 100, token.number % 100);
            if (range && isPhotoYear(year))
                date = {.range = *range, .end = index + 1, .isUnmistakable = true};
        }
        // A season's months depend on the hemisphere, and "the 1975 flood" was on some day of that year.
        const bool namesEvent = date && (words & Filler) != 0 && date->end < std::ssize(tokens_);
        if (date && (namesEvent || (words & kPart) != 0)) date->isSomeOfRange = true;
        return date;
    }

    /// One date, or two with "to" or a dash between them. The first may borrow: "June to August 1975".
    Found spanAt(int begin, unsigned limit) const {
        const Found first = singleAt(begin);
        const DayAndMonth part = dayAndMonth(skip(begin, Filler | Of | About | kPart));
        if (!first && part.month == 0 && (part.day == 0 || !isTyped_)) return {};
        const int link = first ? first->end : part.end;
        const bool isWord = at(link).is(To);
        // "Since 1972 until 1976" is two limits.
        if ((!isWord && !at(link).follows(u"-/")) || (limit != 0 && at(link).is(Until))) return first;
        const int next = link + int(isWord);
        const int monthOfLast = dayAndMonth(skip(next, Filler | Of | About | kPart)).month;
        if (!first && (monthOfLast == 0 || (!isTyped_ && at(link).is(Companion)))) return {};
        const Found last = singleAt(next, first ? first->range.firstYear() / 100 * 100 : 0);
        // In a name, what follows a day and a dash is more often its time or a counter.
        if (!last || (first && !isTyped_ && first->range.isWithinDay() && !last->range.isWithinDay()))
            return first;
        FoundDate span =
            first ? *first
                  : dated(0, last->range.firstYear(), part.month != 0 ? part.month : monthOfLast, part.day);
        if (span.range.from > last->range.to) {
            refuseIfTyped(QObject::tr("The earlier date must come first."));
            return first;
        }
        span.range.to = last->range.to;
        span.end = last->end;
        span.isSomeOfRange |= last->isSomeOfRange;
        return span;
    }

    const std::vector<Token>& tokens_;
    bool isTyped_;
};

}  // namespace

std::vector<FoundDate> findDates(const std::vector<Token>& tokens, Reading reading) {
    const Grammar grammar(tokens, reading);
    std::vector<FoundDate> found;
    for (int index = 0; index < std::ssize(tokens);) {
        const Found date = tokens[index].isOtherWord() ? Found() : grammar.phraseAt(index);
        if (date) found.push_back(*date);
        index = date ? date->end : index + 1;
    }
    return found;
}

bool isInDoubt(const std::vector<Token>& tokens, int begin, int end) {
    constexpr unsigned kChangesDate = Not | Before | Until | After | Since | Earlier | Later;
    for (int index = begin; index > 0 && tokens[index].mark != ','; --index)
        if (tokens[index - 1].is(kChangesDate)) return true;
    // A number or a month beside it is a part that was not understood: "May, June 1975", "1972 to 76".
    const auto isPart = [](const Token& token) { return token.digits > 0 || token.is(Month); };
    for (int index = begin - 1; index >= 0 && !tokens[index].isOtherWord(); --index)
        if (isPart(tokens[index])) return true;
    for (int index = end; index < std::ssize(tokens) && !tokens[index].isOtherWord(); ++index)
        if (isPart(tokens[index])) return true;
    // So is the rest of "1975 until the war".
    return end < std::ssize(tokens) && tokens[end].is(To) && !tokens[end].is(Filler | Of) &&
           tokens[end].mark != ',';
}

}  // namespace likeness::dates
