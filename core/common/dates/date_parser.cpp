#include "core/common/dates/date_parser.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <span>
#include <utility>
#include <vector>

namespace likeness::dates {
namespace {

constexpr int kEarliestYear = 1700;  // somebody in the first photographs was born after it
constexpr std::size_t kLongestDate = 100;
constexpr std::array<std::string_view, 12> kMonthNames{"January",   "February", "March",    "April",
                                                       "May",       "June",     "July",     "August",
                                                       "September", "October",  "November", "December"};

/// A run of digits or of letters, in lower case.
struct Token {
    std::string text;
    char before = ' ';  ///< the last mark other than a space between it and the token before

    bool isNumber() const { return text[0] >= '0' && text[0] <= '9'; }
    bool isYear() const { return isNumber() && text.size() == 4; }
    /// A day, a month, or the last two digits of a year.
    bool isShort() const { return isNumber() && text.size() <= 2; }
    int number() const { return std::stoi(text); }
    bool isOneOf(std::initializer_list<std::string_view> words) const {
        return std::ranges::find(words, text) != words.end();
    }
};
using Tokens = std::span<const Token>;

char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::vector<Token> tokensOf(std::string text) {
    for (const auto& [mark, plain] :
         {std::pair<std::string_view, char>{"–", '-'}, {"—", '-'}, {"’", '\''}, {"\u00a0", ' '}})
        for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;)
            text.replace(at, mark.size(), 1, plain);
    std::vector<Token> tokens;
    char before = ' ';
    bool isOpen = false;
    for (const char raw : text) {
        const char each = lowered(raw);
        const bool isDigit = each >= '0' && each <= '9';
        if (std::string_view(" \t\r\n-/.,:'()").find(each) != std::string_view::npos) {
            if (each > ' ') before = each;
            isOpen = false;
        } else if (isOpen && tokens.back().isNumber() == isDigit) {
            tokens.back().text += each;
        } else {
            tokens.push_back({std::string(1, each), std::exchange(before, ' ')});
            isOpen = true;
        }
    }
    return tokens;
}

/// From 1; 0 for any other word.
int monthNamed(const Token& token) {
    for (int month = 1; token.text.size() >= 3 && month <= 12; ++month)
        if (std::ranges::equal(kMonthNames[month - 1].substr(0, token.text.size()), token.text, {}, lowered))
            return month;
    return 0;
}

[[noreturn]] void refuseTwoReadings(const std::string& one, const std::string& other) {
    throw UnreadableDate("That could be " + one + " or " + other + ". Type the one that you mean.");
}

int yearIn(const Token& token) {
    if (token.number() < kEarliestYear) throw UnreadableDate("The year " + token.text + " is too early.");
    return token.number();
}

std::string monthInWords(int year, int month) {
    return std::string(kMonthNames[month - 1]) + " " + std::to_string(year);
}

/// A `day` of -1 is the whole month.
DateRange dayOrMonth(int year, int month, int day = -1) {
    if (month < 1 || month > 12) throw UnreadableDate("There is no month " + std::to_string(month) + ".");
    if (day < 0) return DateRange::ofMonth(year, month);
    if (!(std::chrono::year(year) / month / day).ok())
        throw UnreadableDate(monthInWords(year, month) + " has no day " + std::to_string(day) + ".");
    return DateRange::ofDay(year, month, day);
}

std::optional<DateRange> decadeIn(Tokens words) {
    if (words.size() < 2 || words.size() > 3 || words.back().text != "s") return std::nullopt;
    const Token& number = words[words.size() - 2];
    if (number.isShort() && number.text.ends_with('0'))
        throw UnreadableDate("Give the century too, as in 19" + number.text + "s.");
    if (!number.isYear() || number.number() % 10 != 0) return std::nullopt;
    const int start = yearIn(number);
    if (words.size() == 2) return DateRange::ofYears(start, start + 9);
    if (words[0].text == "early") return DateRange::ofYears(start, start + 3);
    if (words[0].text == "mid") return DateRange::ofYears(start + 3, start + 6);
    if (words[0].text == "late") return DateRange::ofYears(start + 6, start + 9);
    return std::nullopt;
}

/// "1975-06" is a month and "1975-76" is two years.
DateRange yearAndNumber(const Token& first, const Token& second) {
    const int year = yearIn(first);
    const int number = second.number();
    const bool isNextYear = second.text.size() == 2 && number == (year + 1) % 100;
    if (number >= 1 && number <= 12) {
        if (isNextYear && second.before == '/')
            refuseTwoReadings(monthInWords(year, number), first.text + "-" + std::to_string(year + 1));
        return dayOrMonth(year, number);
    }
    if (isNextYear) return DateRange::ofYears(year, year + 1);
    return number > year % 100 ? DateRange::ofYears(year, year - year % 100 + number)
                               : dayOrMonth(year, number);
}

/// A year with up to two other parts.
std::optional<DateRange> dateIn(Tokens words) {
    if (const std::optional<DateRange> decade = decadeIn(words)) return decade;
    if (std::ranges::count_if(words, &Token::isYear) != 1 || words.size() > 3) return std::nullopt;
    const int year = yearIn(*std::ranges::find_if(words, &Token::isYear));
    std::vector<int> numbers;
    int month = 0;
    for (const Token& word : words) {
        if (word.isShort())
            numbers.push_back(word.number());
        else if (month == 0 && monthNamed(word) != 0)
            month = monthNamed(word);
        // A season's months depend on the hemisphere, so it says no more than the year.
        else if (!word.isYear() && (words.size() != 2 || !word.isOneOf({"spring", "summer", "autumn", "fall",
                                                                        "winter", "early", "mid", "late"})))
            return std::nullopt;
    }
    if (month != 0) return dayOrMonth(year, month, numbers.empty() ? -1 : numbers[0]);
    if (numbers.empty()) return DateRange::ofYears(year, year);
    if (numbers.size() == 1)
        return words[0].isYear() ? yearAndNumber(words[0], words[1]) : dayOrMonth(year, numbers[0]);
    if (words[1].isYear()) return std::nullopt;
    const int first = numbers[0];
    const int second = numbers[1];
    if (words[0].isYear() || second > 12 || first == second) return dayOrMonth(year, first, second);
    if (first > 12 || first == 0 || second == 0) return dayOrMonth(year, second, first);
    refuseTwoReadings(std::to_string(first) + " " + monthInWords(year, second),
                      std::to_string(second) + " " + monthInWords(year, first));
}

/// Two dates with "to" or a dash between them. A lone month takes the second one's year.
std::optional<DateRange> spanIn(Tokens words) {
    const bool yearsLead = words[0].isYear();
    for (std::size_t cut = 1; cut < words.size(); ++cut) {
        const bool isWord = words[cut].isOneOf({"to", "until", "till", "through", "and", "or"});
        const bool loneMonth = cut == 1 && monthNamed(words[0]) != 0 && (isWord || monthNamed(words[1]) != 0);
        const bool isDash = (words[cut].before == '-' || words[cut].before == '/') &&
                            (loneMonth || words[yearsLead ? cut : cut - 1].isYear());
        if (!isWord && !isDash) continue;
        const std::optional<DateRange> last = dateIn(words.subspan(isWord ? cut + 1 : cut));
        if (!last) continue;
        const auto first =
            loneMonth ? dayOrMonth(last->firstYear(), monthNamed(words[0])) : dateIn(words.first(cut));
        if (!first) continue;
        if (first->from > last->to) throw UnreadableDate("The earlier date must come first.");
        return DateRange{first->from, last->to};
    }
    return std::nullopt;
}

DateRange readDate(std::string_view text) {
    std::vector<Token> words = tokensOf(std::string(text.size() > kLongestDate ? "" : text));
    const bool approximate = std::erase_if(words, [](const Token& word) {
                                 return word.isOneOf({"about", "around", "abt", "circa", "ca", "c", "approx",
                                                      "approximately", "roughly", "ish", "~", "?"});
                             }) > 0;
    std::erase_if(words, [](const Token& word) {
        return word.isOneOf({"the", "in", "on", "of", "from", "between", "st", "nd", "rd", "th"});
    });
    std::optional<DateRange> date = words.empty() ? std::nullopt : spanIn(words);
    if (!date) date = dateIn(words);
    if (date) return {date->from, date->to, approximate};
    if (std::ranges::any_of(words, [](const Token& word) {
            return word.isOneOf({"before", "after", "since"});
        }))
        throw UnreadableDate("Give both ends, as in 1972-1976.");
    if (std::ranges::any_of(words, &Token::isShort) && std::ranges::none_of(words, &Token::isYear))
        throw UnreadableDate("Give the year with four digits, as in 1975.");
    throw UnreadableDate(
        "That is not a date such as 1975, June 1975, 1975-06-10, 1970s, 1972-1976 or about 1975.");
}

}  // namespace

DateRange parseDate(std::string_view typed) {
    using namespace std::chrono;
    const DateRange date = readDate(typed);
    // A day ahead, since the date is in no time zone.
    if (sys_seconds(seconds(date.from)) > floor<seconds>(system_clock::now()) + days(1))
        throw UnreadableDate("That date is in the future.");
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
