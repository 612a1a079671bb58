#pragma once

#include <QString>

#include <optional>

#include "core/common/dates/date_range.h"

namespace likeness::guests {

/// What a relative's words say of when something was.
struct SaidDate {
    std::optional<dates::DateRange> date = {};
    /// All of the words, where they say more than the date does: "Christmas 1975", but not "it was 1975".
    QString occasion = {};
    /// Whether the date is a clause of its own. In "the house was built in 1920" it may be another thing's.
    bool standsAlone = false;
    bool isOnlyDate = false;  ///< a season or a feast may be part of it
};

/// Reads a field or a sentence, the same for an e-mail, the letter's page and a phone.
SaidDate readDate(const QString& words);

}  // namespace likeness::guests
