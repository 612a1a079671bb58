#pragma once

#include "core/guests/letter/reading/reply.h"

namespace likeness::letter {

/// What is stored for an entry.
struct Meaning {
    std::optional<people::Answer> who = {};   ///< a name, or the choice "unsure" or "ignore"
    std::optional<people::Answer> when = {};  ///< a date, or "unsure"
    QString occasion = {};                    ///< the words in which the date was given
    QString story = {};
    bool hasUnreadName = false;  ///< her words for it are part of the story
    bool hasUnreadDate = false;

    /// For the owner to check: "This is Ada. Taken: 1961. Gran says: “…”".
    QString description(const QString& recipient) const;
};

Meaning meaningOf(const Entry& entry, const QString& recipient);

struct Filed {
    QString answerer;
    int added = 0;            ///< names and dates
    int stories = 0;          ///< new ones
    int known = 0;            ///< names and dates that were imported before
    int gone = 0;             ///< numbers whose faces have left the library
    QStringList unread = {};  ///< words that gave no name or date, with their photos
    bool isBelieved = true;   ///< otherwise they seem to have been given at random

    /// One line.
    QString summary() const;
};

/// Stores all of a reply under its recipient's name, or none of it. An answer that they have changed replaces
/// their earlier one. One that was replaced or withdrawn comes back only if the owner types it. Throws
/// io::Failure.
Filed fileReply(album::Album& album, const Reply& reply);

}  // namespace likeness::letter
