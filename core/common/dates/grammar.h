#pragma once

#include "core/common/dates/date_range.h"
#include "core/common/dates/vocabulary.h"

namespace likeness::dates {

enum class Reading {
    /// Somebody means to give a date. What is doubtful throws UnreadableDate.
    Typed,
    /// A name may hold any number, so fewer forms count. What is doubtful gives its year alone.
    Name
};

struct FoundDate {
    DateRange range;
    int end = 0;  ///< the token after its last
    int begin = 0;
    bool isUnmistakable = false;  ///< No counter looks like it: it has a day, or "June" or "about" leads it.
    bool isSomeOfRange = false;   ///< "Summer 1975" does not fill its year.
    bool lacksCentury = false;    ///< "70s", taken for the 1970s
};

/// Every date among the tokens, in order. docs/reference/dates.md has the grammar.
std::vector<FoundDate> findDates(const std::vector<Token>& tokens, Reading reading);

/// Whether the words around a date may change what it means, as in "not in 1975". A comma ends their reach.
bool isInDoubt(const std::vector<Token>& tokens, int begin, int end);

}  // namespace likeness::dates
