#include "core/guests/family/dealer.h"

#include <QtMath>

#include "core/guests/family/guest_answer.h"
#include "core/guests/family/shown_question.h"
#include "core/guests/family/stories.h"

namespace likeness::guests {
namespace {

constexpr std::chrono::seconds kReservedFor{120};
constexpr std::chrono::seconds kSearchAgainAfter{10};
constexpr std::size_t kFewGuests = 12;
/// Times the length of a search in vain.
constexpr int kRest = 6;

bool isInLibrary(const people::Question& question, const library::Catalog& catalog) {
    return std::ranges::all_of(question.faces(),
                               [&](people::FaceId face) { return catalog.faces.contains(face); });
}

/// One pair is the quickest to grasp, and fits a phone's screen, which a sheet does not. The engine opens
/// with a question whose answer is sure, if it has one.
std::vector<people::Aim> forNewcomer(const std::vector<people::Aim>& aims) {
    std::vector<people::Aim> easyFirst = aims;
    for (people::Aim& aim : easyFirst) std::erase(aim.kinds, people::WhichQuestion::kKind);
    std::erase_if(easyFirst, [](const people::Aim& aim) { return aim.kinds.empty(); });
    easyFirst.insert(easyFirst.end(), aims.begin(), aims.end());
    return easyFirst;
}

/// The guest's latest answer.
people::Log lastSaidBy(people::Log log, const std::string& guest) {
    std::size_t end = log.size();
    while (log[end - 1].answerer != guest || log[end - 1].as<people::Story>()) --end;
    std::size_t begin = end - 1;
    while (log[begin].continuesStep) --begin;
    return log.subspan(begin, end - begin);
}

/// With those of letters and earlier invitations, so that the phone agrees with the host's list.
qint64 countOfAnswers(people::Log log, const std::string& guest) {
    return std::ranges::count_if(log, [&](const people::Statement& each) {
        return each.isAnswer() && !each.continuesStep && each.answerer == guest;
    });
}

Response noLongerOpen() {
    return Response::refusal(Status::Conflict, QObject::tr("That question is no longer open."));
}

}  // namespace

Response Dealer::question(album::Album& album, const QString& guest) {
    releaseAbandoned(album);
    Seat& seat = seats_[guest];
    if (seat.open && !isInLibrary(*seat.open, album.catalog())) seat.open.reset();
    if (!seat.open) deal(album, guest, seat);
    QJsonObject json;
    if (seat.open) {
        ShownQuestion shown = ShownQuestion::of(*seat.open, album, guest.toStdString());
        pictures_.allow(guest, std::move(shown.faces));
        json = shown.json;
        if (secondsLeft_ > 0) json["minutesLeft"] = minutesLeft();
        if (seat.self) json["me"] = QString::fromStdString(seat.self->text);
    } else {
        pictures_.allow(guest, {});
        const bool moreMayCome =
            seat.emptyAtLogSize != album.log().size() ||
            std::ranges::any_of(seats_, [](const auto& each) { return each.second.reservation.has_value(); });
        json["type"] = moreMayCome && !seat.isPaused ? "wait" : "done";
        if (seat.isPaused) json["paused"] = true;
    }
    json["answered"] = countOfAnswers(album.log(), guest.toStdString());
    json["won"] = seat.won.json();
    if (seat.lastAnswered) json["undo"] = qint64(seat.lastAnswered->id);
    return Response::json(json);
}

void Dealer::deal(album::Album& album, const QString& guest, Seat& seat) {
    seat.reservation.reset();
    if (seat.emptyAtLogSize == album.log().size() && !seat.emptyUntil.hasExpired()) return;
    if (seat.emptyAtLogSize && seats_.size() > kFewGuests && !restUntil_.hasExpired()) return;
    const auto start = std::chrono::steady_clock::now();
    for (people::Aim aim : seat.answered.empty() ? forNewcomer(aims_) : aims_) {
        aim.answerer = guest.toStdString();
        std::optional<people::Question> question = album.session().next(aim);
        if (!question) continue;
        // A question that only tests the guest was chosen without a search, and knows nothing of what is
        // left.
        if (!question->upcoming.empty()) secondsLeft_ = question->secondsLeft;
        return hand(album, seat, std::move(*question));
    }
    seat.isPaused = !album.engine().believes(guest.toStdString());
    seat.emptyAtLogSize = album.log().size();
    seat.emptyUntil = QDeadlineTimer(kSearchAgainAfter);
    restUntil_ = QDeadlineTimer(kRest * (std::chrono::steady_clock::now() - start), Qt::PreciseTimer);
}

void Dealer::hand(album::Album& album, Seat& seat, people::Question question) {
    seat.facesOfPerson = album.engine().facesOfPersonWith(question.faces().front());
    seat.open = std::move(question);
    seat.emptyAtLogSize.reset();
    seat.reservation.emplace(kReservedFor);
}

int Dealer::minutesLeft() const {
    const auto answering =
        std::ranges::count_if(seats_, [](const auto& each) { return each.second.reservation.has_value(); });
    return qCeil(secondsLeft_ / 60 / std::max(1.0, static_cast<double>(answering)));
}

void Dealer::releaseAbandoned(album::Album& album) {
    for (auto& [guest, seat] : seats_) {
        if (!seat.reservation || !seat.reservation->hasExpired()) continue;
        seat.reservation.reset();
        album.session().close(guest.toStdString());
    }
}

void Dealer::dismissAll(album::Album& album) {
    for (const auto& [guest, seat] : std::exchange(seats_, {}))
        if (seat.reservation) album.session().close(guest.toStdString());
}

std::vector<Response> Dealer::answer(album::Album& album, const std::vector<Call>& answers) {
    std::vector<Response> responses;
    std::vector<album::RemoteAnswer> fresh;
    std::vector<const Call*> givers;
    std::vector<people::Statement> words;
    const bool anyNames =
        std::ranges::any_of(answers, [](const Call& call) { return call.body.contains("name"); });
    const KnownPeople known = anyNames ? album.engine().named() : KnownPeople();
    for (const Call& call : answers) {
        const Seat& seat = seats_[call.guest];
        const qint64 id = call.body["id"].toInteger();
        Response& response = responses.emplace_back(Response::json({{"type", "saved"}, {"id", id}}));
        if (seat.answered.contains(id)) continue;
        if (!seat.open || seat.open->id != id || !isInLibrary(*seat.open, album.catalog())) {
            response = noLongerOpen();
        } else if (std::ranges::count(givers, call.guest, &Call::guest) == 0) {
            try {
                const std::string guest = call.guest.toStdString();
                const GuestAnswer read =
                    guestAnswer(call.body, *seat.open, known, seat.self.value_or(people::Name()));
                fresh.push_back({*seat.open, read.answer, guest});
                const people::PhotoId photo = album.catalog().faces.at(seat.open->faces().front()).photo;
                if (!read.words.isEmpty())
                    words.push_back({people::Story{photo, read.topic, read.words.toStdString(), guest},
                                     people::Origin::Answer, guest});
                givers.push_back(&call);
            } catch (const people::UnfitAnswer& unfit) {
                response = Response::refusal(Status::BadRequest, QString::fromUtf8(unfit.what()));
            }
        }
    }
    if (fresh.empty()) return responses;
    const std::vector<qint64> steps = album.session().answerRemotely(std::move(fresh), {}, words);
    for (std::size_t i = 0; i < givers.size(); ++i) {
        const std::string guest = givers[i]->guest.toStdString();
        Seat& seat = seats_[givers[i]->guest];
        seat.lastSteps = {steps[i]};
        if (const auto told = std::ranges::find(words, guest, &people::Statement::answerer);
            told != words.end())
            seat.lastSteps.push_back(steps[givers.size() + (told - words.begin())]);
        noteAnswer(seat, givers[i]->body, lastSaidBy(album.log(), guest));
        album.session().close(guest);
    }
    return responses;
}

void Dealer::noteAnswer(Seat& seat, const QJsonObject& reply, people::Log said) {
    if (const auto* naming = said.front().as<people::Naming>(); naming && reply["isMe"].toBool()) {
        seat.self = {naming->name, naming->person};
        seat.selfGivenAt = seat.open->id;
    }
    seat.won.add(*seat.open, said, seat.facesOfPerson);
    seat.answered.insert(seat.open->id);
    seat.lastAnswered = std::exchange(seat.open, std::nullopt);
    seat.reservation.reset();
}

Response Dealer::tell(album::Album& album, const Call& call) {
    Seat& seat = seats_[call.guest];
    const qint64 id = call.body["id"].toInteger();
    if (!seat.open || seat.open->id != id || !isInLibrary(*seat.open, album.catalog())) return noLongerOpen();
    const people::FaceId face = call.body["face"].toInteger();
    if (std::ranges::count(seat.open->faces(), face) == 0)
        return Response::refusal(Status::BadRequest, QObject::tr("That face is not in your question."));
    const people::PhotoId photo = album.catalog().faces.at(face).photo;
    try {
        seat.won.noteStory(photo, keepStories(album, call.guest.toStdString(), photo, call.body));
    } catch (const people::UnfitAnswer& unfit) {
        return Response::refusal(Status::BadRequest, QString::fromUtf8(unfit.what()));
    }
    return Response::json({{"type", "saved"}, {"id", id}});
}

Response Dealer::undo(album::Album& album, const QString& guest, qint64 question) {
    Seat& seat = seats_[guest];
    if (seat.undone != question) {
        if (!seat.lastAnswered || seat.lastAnswered->id != question)
            return Response::refusal(Status::Conflict, QObject::tr("Only the last answer can be undone."));
        for (const qint64 step : seat.lastSteps) album.dropRemote(step);
        // It comes back under a new id, so that a late copy of the old answer cannot count again.
        hand(album, seat,
             album.session().reopen(*std::exchange(seat.lastAnswered, std::nullopt), guest.toStdString()));
        seat.won.takeBackLast();
        if (seat.selfGivenAt == question) seat.self.reset();
        seat.answered.erase(question);
        seat.undone = question;
    }
    return Response::json({{"type", "undone"}, {"id", question}});
}

}  // namespace likeness::guests
