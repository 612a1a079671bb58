#pragma once

#include <QString>

#include <vector>

namespace likeness::dates {

/// What a word can do in a date. One word may have several of these.
enum Role : unsigned {
    Month = 1 << 0,
    Season = 1 << 1,  ///< or a feast
    Early = 1 << 2,
    Mid = 1 << 3,
    Late = 1 << 4,
    About = 1 << 5,
    Before = 1 << 6,
    Until = 1 << 7,
    After = 1 << 8,
    Since = 1 << 9,
    Earlier = 1 << 10,  ///< "1975 or earlier"
    Later = 1 << 11,
    To = 1 << 12,
    DecadePrefix = 1 << 13,
    DecadeSuffix = 1 << 14,
    Ordinal = 1 << 15,
    Of = 1 << 16,
    Filler = 1 << 17,
    Companion = 1 << 18,  ///< a person's name follows it: "Ada and June"
    Not = 1 << 19
};

/// A run of digits, a word, or a phrase of the vocabulary.
struct Token {
    unsigned roles = 0;
    int number = 0;  ///< a month's, or the value of the first eight digits
    int digits = 0;
    int gap = 1;       ///< how many characters lie between it and the token before
    QChar mark = ' ';  ///< the last of those that is not a space

    bool is(unsigned anyOf) const { return (roles & anyOf) != 0; }
    bool isOtherWord() const { return roles == 0 && digits == 0; }
    /// A day, a month, or the last two digits of a year.
    bool isShort() const { return digits == 1 || digits == 2; }
    bool follows(QStringView marks) const { return marks.contains(mark); }
};

std::vector<Token> tokensOf(const QString& text);

}  // namespace likeness::dates
