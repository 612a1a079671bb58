#pragma once

#include "core/guests/letter/reading/reply.h"

namespace likeness::letter {

/// What an entry is read against.
struct Known {
    album::Snapshot album;
    guests::KnownPeople named;

    static Known of(album::Album& album) { return {album.snapshot(), album.engine().named()}; }
};

/// Somebody whom a name may mean.
struct Bearer {
    people::Name name;
    QString description;  ///< "Tom Hale (1938, Bo's father)"
};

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
    static constexpr int kMostBearers = 6;
    /// The likeliest of those whom the name may mean, where it does not plainly say which. It is stored as it
    /// was written unless Entry::bearer picks one.
    std::vector<Bearer> bearers = {};

    /// For the owner: "This is Ada. Taken: 1961. Gran says: “…”".
    QString description(const QString& recipient) const;
};

/// `face` is the one that the entry is about.
Meaning meaningOf(const Entry& entry, people::FaceId face, const QString& recipient, const Known& known);

/// The description of what stands of the recipient's answers to each number, where anything does.
std::map<int, QString> answersSoFar(const album::Album& album, const Letter& letter);

}  // namespace likeness::letter
