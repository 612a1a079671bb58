#pragma once

#include "core/guests/letter/reading/reply.h"

namespace likeness::letter {

struct Filed {
    QString answerer;
    int added = 0;            ///< names and dates
    int stories = 0;          ///< new ones
    int known = 0;            ///< names and dates that were imported before
    int gone = 0;             ///< numbers whose faces have left the library
    QStringList unread = {};  ///< words that gave no name or date, with their photos
    bool isBelieved = true;   ///< otherwise they seem to have been given at random
    // With `gone`, these count each of the reply's numbers once, as its reader does.
    int numbersAnswered = 0;  ///< with a new name or date
    int numbersTold = 0;      ///< with only a new story
    int numbersKnown = 0;     ///< with nothing new

    /// One line.
    QString summary() const;
};

/// Stores all of a reply under its recipient's name, or none of it. An answer that they have changed replaces
/// their earlier one. One that was replaced or withdrawn comes back only if the owner types it. Throws
/// io::Failure.
Filed fileReply(album::Album& album, const Reply& reply);

}  // namespace likeness::letter
