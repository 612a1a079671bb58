#pragma once

#include "core/guests/letter/reading/reply.h"

namespace likeness::letter {

/// What is stored for an entry.
struct Meaning {
    std::optional<people::Answer> who = {};   ///< a name, or the choice "unsure" or "ignore"
    std::optional<people::Answer> when = {};  ///< a date, or "unsure"
    QString occasion = {};                    ///< the words in which the date was given
    QString story = {};
    QString unread = {};  ///< words that should have given a name or date; they are part of the story
    /// What she may have meant, as in "This is Ada." It is stored only once the entry is confirmed.
    QString guess = {};
    QString check = {};  ///< why the owner should look at it; empty where it is plain

    /// For the owner: "This is Ada. Taken: 1961. Gran says: “…”".
    QString description(const QString& recipient) const;
};

Meaning meaningOf(const Entry& entry, const QString& recipient, const guests::KnownPeople& known);

/// The description of what stands of the recipient's answers to each number, where anything does.
std::map<int, QString> answersSoFar(const album::Album& album, const Letter& letter);

}  // namespace likeness::letter
