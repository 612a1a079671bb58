#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/people/resemblance/face_table.h"
#include "core/people/values/statement.h"

namespace likeness::people {

/// What all that was said of one date comes to: a photo's, a birth or a death.
struct SaidDate {
    SaidDate() = default;
    /// `statements` are places in the log, oldest first.
    ///
    /// An edit replaces all that came before it. After that the owner's last word holds, or else the first
    /// guest's, which another guest may only narrow: "1975" after "the 1970s".
    SaidDate(Log log, std::span<const int> statements);

    std::optional<DateRange> date;
    int statement = kNone;        ///< the one that holds, even if it is an edit that gives no date
    std::vector<int> disputedBy;  ///< those whose dates do not fit it
};

/// What was said of one person's life.
struct Life {
    SaidDate birth;
    SaidDate death;
};

}  // namespace likeness::people
