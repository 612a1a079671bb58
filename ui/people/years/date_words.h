#pragma once

#include <QCoreApplication>

#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

/// The words for dates and ages. An estimate always has "about", and a stated date never.
class DateWords {
    Q_DECLARE_TR_FUNCTIONS(DateWords)

public:
    /// "10 Jun 1975", "June 1975", "1970s", "1972 to 1976", "c. 1975".
    static QString stated(const people::DateRange& range);
    /// That, or "about 1975, probably between 1973 and 1978", "2001 or earlier", "Undated".
    static QString when(const people::PhotoDate& date);
    /// For a tile: without an estimate's range.
    static QString brief(const people::PhotoDate& date);
    /// "aged 6", "about 6"; empty for none.
    static QString age(const std::optional<people::Age>& age);
    /// "1930 to 2011", "born 1930", "died 2011", or empty.
    static QString life(const Person& person);

    /// when(), and a line such as "Ada about 6" for each age.
    static QString summary(const Overview& overview, const library::Photo& photo);
    /// Where the photo's date comes from, in a sentence or two.
    static QString why(const Overview& overview, const library::Photo& photo);

private:
    /// "Ada (born 1938)", "somebody (probably Ada)"
    static QString witness(const Overview& overview, FaceId face);
    static QString grounds(const Overview& overview, const people::Grounds& why);
};

}  // namespace likeness::ui::people_workspace
