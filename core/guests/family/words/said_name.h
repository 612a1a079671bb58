#pragma once

#include <QString>

#include "core/people/values/question.h"

namespace likeness::guests {

using KnownPeople = std::vector<people::NamedPerson>;

/// What a relative's words say of who somebody is.
struct SaidName {
    enum class Kind {
        Unread,
        Guess,  ///< the words hold `name`, but do not plainly say that it is this person
        Name,
        Me,
        Stranger,
        Unknown,
    };

    Kind kind = Kind::Unread;
    QString name = {};      ///< for Me and Stranger, the words that say so
    QString rest = {};      ///< what follows the name
    bool namesKin = false;  ///< as in "my niece Ada"

    /// Nothing unless it is plain. `self` is whoever speaks.
    std::optional<people::Answer> answer(const people::Name& self) const;
    bool isPlain() const { return kind != Kind::Unread && kind != Kind::Guess; }
    /// Whether storing the name alone would lose something.
    bool saysMore() const { return !isPlain() || namesKin || !rest.isEmpty(); }
};

/// Reads a field or a sentence, the same for an e-mail, the letter's page and a phone.
SaidName readName(const QString& words, const KnownPeople& known);

/// Whether one of them goes by the name, in any spelling.
bool isKnownName(const QString& name, const KnownPeople& known);

}  // namespace likeness::guests
