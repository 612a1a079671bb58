#pragma once

#include <QCoreApplication>

#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

/// The words for dates and ages. An estimate always has "about" and its range; a stated date never has both.
class DateWords {
    Q_DECLARE_TR_FUNCTIONS(DateWords)

public:
    /// "10 Jun 1975", "June 1975", "1970s", "1972 to 1976", "c. 1975".
    static QString stated(const people::DateRange& range);
    /// That, or "about 1975 (1973 to 1978)", "2001 or earlier", "Undated".
    static QString when(const people::PhotoDate& date);
    /// For a tile: without an estimate's range.
    static QString brief(const people::PhotoDate& date);
    /// "aged 6", "about 6"; empty for none.
    static QString age(const std::optional<people::Age>& age);
    /// "1930 to 2011", "born 1930", "died 2011", or empty.
    static QString life(const Person& person);

    /// "about 1975 (1973 to 1978), Ada about 6"
    static QString summary(const Overview& overview, const library::Photo& photo);
    /// Where the photo's date comes from, in a sentence or two.
    static QString why(const Overview& overview, const library::Photo& photo);

private:
    static QString grounds(const Overview& overview, const people::Grounds& why);
};

}  // namespace likeness::ui::people_workspace
