#pragma once

#include "core/album/session/album.h"
#include "core/guests/family/words/said_name.h"

namespace likeness::letter {

using library::Letter;

/// What was answered to one number, in the recipient's words. Any part may be empty.
struct Entry {
    QString name = {};
    QString date = {};
    QString story = {};
    bool isTypedByOwner = false;
    bool isGuessed = false;    ///< Likeness took the name or date from words that do not plainly give it
    bool isConfirmed = false;  ///< the owner says that the guess is what was meant
    /// Which of Meaning::bearers the owner has seen and accepted for the name; empty for somebody new.
    std::optional<people::Identity> bearer = {};

    bool isEmpty() const { return (name + date + story).trimmed().isEmpty(); }
    bool operator==(const Entry&) const = default;
};

struct Reply {
    Letter letter;
    std::map<int, Entry> entries = {};  ///< by number
    QStringList passedOver = {};        ///< words that plainly belong to no number
    /// The letter's own page wrote it, and its checksum holds. Any other is Likeness's reading of free text,
    /// which the owner must see before it is stored.
    bool isSealed = false;
    bool hasBrokenSeal = false;  ///< the page wrote it, but it was changed or cut short on its way
    bool isLetterAssumed =
        false;  ///< it does not say which of several letters it answers; this is the latest
};

/// Reads a message that came back, and stores nothing. `code` says which letter an ordinary reply answers; if
/// it is empty, the message must tell. Throws io::Failure, with the cause, for one that gives no answers.
Reply readReply(album::Album& album, const QString& message, const QString& code = {});

}  // namespace likeness::letter
