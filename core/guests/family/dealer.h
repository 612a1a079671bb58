#pragma once

#include <QDeadlineTimer>

#include <set>

#include "core/album/session/album.h"
#include "core/guests/family/picture_desk.h"
#include "core/guests/family/winnings.h"

namespace likeness::guests {

/// Keeps each guest's place among an album's questions. It belongs to the album's thread.
class Dealer {
public:
    /// A guest gets a question for the first of the aims that has one for them.
    Dealer(std::vector<people::Aim> aims, PictureDesk& pictures)
        : aims_(std::move(aims)), pictures_(pictures) {}

    // These throw io::Failure.
    Response question(album::Album& album, const QString& guest);
    /// Saves them together, and has a response for each.
    std::vector<Response> answer(album::Album& album, const std::vector<Call>& answers);
    Response undo(album::Album& album, const QString& guest, qint64 question);
    /// Keeps what the guest tells of a photo of their open question, which stays open.
    Response tell(album::Album& album, const Call& call);
    /// Frees the faces of all open questions for the host.
    void dismissAll(album::Album& album);

private:
    struct Seat {
        std::optional<people::Question> open;
        int facesOfPerson = 0;  ///< of the one whom it is about
        /// Until then nobody else is asked about its faces. It can be answered after that too.
        std::optional<QDeadlineTimer> reservation;
        std::optional<people::Question> lastAnswered;
        std::vector<qint64> lastSteps;  ///< the answer, and any words that came with it
        std::set<qint64> answered;
        qint64 undone = 0;
        Winnings won;
        /// Who they are in the album, once they have said "that's me", and the question at which they did.
        std::optional<people::Name> self;
        qint64 selfGivenAt = 0;
        /// After a search that found nothing. It is not repeated at each poll while the log stays this long.
        std::optional<std::size_t> emptyAtLogSize;
        QDeadlineTimer emptyUntil;
        bool isPaused = false;  ///< that search found nothing because their latest answers seem random
    };

    void deal(album::Album& album, const QString& guest, Seat& seat);
    void releaseAbandoned(album::Album& album);
    void hand(album::Album& album, Seat& seat, people::Question question);
    /// `said` is the answer as it was stored.
    static void noteAnswer(Seat& seat, const QJsonObject& reply, people::Log said);
    int minutesLeft() const;

    const std::vector<people::Aim> aims_;
    PictureDesk& pictures_;
    std::map<QString, Seat> seats_;
    double secondsLeft_ = 0;  ///< for one person alone; 0 until the engine has said
    /// Until then, those of a crowd who wait get no new search, so that those who answer keep the thread.
    QDeadlineTimer restUntil_;
};

}  // namespace likeness::guests
