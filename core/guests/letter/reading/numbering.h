#pragma once

#include "core/album/library/letters.h"

namespace likeness::letter {

/// Some words of a reply, and the numbers that they follow.
struct Passage {
    std::vector<int> numbers;  ///< none for a greeting; several for "3 and 5 are Ada"
    QString label;             ///< the numbers as they were written
    QString words;
    bool isStory = false;  ///< by "[3+]", as the letter's page writes one
};

/// Cuts a reply at the numbers that start an answer, and not at others: "aged 5", "10 June 1975".
std::vector<Passage> passagesOf(const QString& text, const library::Letter& letter);

/// Where a later sentence turns to a picture without starting an answer, as "Ada is in 13 too" does; or else
/// the end of the words.
qsizetype sentenceAboutNumber(const QString& words, const library::Letter& letter);

}  // namespace likeness::letter
