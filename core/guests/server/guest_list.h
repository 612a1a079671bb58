#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <mutex>

#include "core/guests/server/limits.h"
#include "core/guests/server/response.h"

namespace likeness::guests {

/// 128 bits from the system's generator, in hexadecimal.
QByteArray newSecret();
/// Secrets are compared by this, so that the time taken tells nothing about them.
QByteArray digestOf(const QByteArray& secret);

/// One line with composed accents, and without the characters that hide text or turn its direction.
QString tidyName(const QString& typed);

/// The key to an invitation, who has joined it, by their tokens, and how much each may still ask. Any thread
/// may call it.
class GuestList {
public:
    explicit GuestList(const Limits& limits);

    /// Those who answered before this invitation. A new guest does not get one of their names by accident.
    void setEarlierNames(const QStringList& names);
    /// Whoever has it may join.
    QByteArray key() const;
    /// Answers `POST /api/join`.
    Response join(const QJsonObject& body);

    /// Ends the guest's token, and the key too, with which they could join again. The others stay.
    void sendAway(const QString& name);
    bool wasSentAway(const QByteArray& token) const;

    /// Empty for an unknown token.
    QString nameOf(const QByteArray& token) const;
    /// False where the guest asks too much. Otherwise endRequest() must follow.
    bool startRequest(const QString& name);
    void endRequest(const QString& name);

    /// In the order in which they joined, without those who were sent away.
    QStringList guests() const;

private:
    struct Seat {
        QString name;
        QByteArray tokenDigest = {};  ///< empty once they are sent away
        int openRequests = 0;
        double requestsLeft = 0;
        qint64 countedAtMs = 0;
    };

    /// As it is spelt already, in any letter case; empty where it is free.
    QString takenAs(const QString& name) const;
    Seat& seatOf(const QString& name);

    const Limits limits_;
    QElapsedTimer clock_;
    mutable std::mutex mutex_;
    QByteArray key_ = newSecret();
    std::vector<Seat> seats_;
    QByteArrayList endedDigests_;
    QStringList names_;  ///< of the guests now, and of earlier ones
};

}  // namespace likeness::guests
