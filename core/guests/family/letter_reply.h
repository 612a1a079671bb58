#pragma once

#include "core/album/session/album.h"

namespace likeness::guests {

/// Far more than a reply with the whole message that it came in.
constexpr qint64 kMostReplyBytes = 1 << 20;

struct ImportedReply {
    QString answerer;
    int added = 0;
    int known = 0;            ///< imported before
    int gone = 0;             ///< about faces that have left the library
    QStringList unread = {};  ///< why an answer, such as a date, could not be read

    bool isBelieved = true;  ///< otherwise they seem to have been given at random

    QString summary() const;
};

/// Records the answers in the reply to a letter. Other text may stand around it, and a mail program may have
/// wrapped or quoted it. An answer that the recipient has changed replaces their earlier one.
/// Throws io::Failure, and changes nothing, for a reply that is damaged or from another library, or for
/// several different ones.
ImportedReply importReply(album::Album& album, const QString& text);

}  // namespace likeness::guests
