#include "core/guests/family/dealer.h"

#include <QJsonArray>

#include "core/album/session/protocol.h"
#include "core/guests/family/guest_answer.h"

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

}  // namespace

Response Dealer::question(album::Album& album, const QString& guest) {
    releaseAbandoned(album);
    Seat& seat = seats_[guest];
    if (seat.open && !isInLibrary(*seat.open, album.catalog())) seat.open.reset();
    if (!seat.open) deal(album, guest, seat);
    QJsonObject json;
    if (seat.open) {
        json = present(album.catalog(), guest, *seat.open);
    } else {
        pictures_.allow(guest, {});
        const bool moreMayCome =
            seat.emptyAtLogSize != album.log().size() ||
            std::ranges::any_of(seats_, [](const auto& each) { return each.second.reservation.has_value(); });
        json["type"] = moreMayCome ? "wait" : "done";
    }
    json["answered"] = qint64(seat.answered.size());
    if (seat.lastAnswered) json["undo"] = qint64(seat.lastAnswered->id);
    return Response::json(json);
}

void Dealer::deal(album::Album& album, const QString& guest, Seat& seat) {
    seat.reservation.reset();
    if (seat.emptyAtLogSize == album.log().size() && !seat.emptyUntil.hasExpired()) return;
    if (seat.emptyAtLogSize && seats_.size() > kFewGuests && !restUntil_.hasExpired()) return;
    const auto start = std::chrono::steady_clock::now();
    seat.emptyAtLogSize.reset();
    for (people::Aim aim : aims_) {
        aim.answerer = guest.toStdString();
        seat.open = album.session().next(aim);
        if (!seat.open) continue;
        seat.reservation.emplace(kReservedFor);
        return;
    }
    seat.emptyAtLogSize = album.log().size();
    seat.emptyUntil = QDeadlineTimer(kSearchAgainAfter);
    restUntil_ = QDeadlineTimer(kRest * (std::chrono::steady_clock::now() - start), Qt::PreciseTimer);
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

QJsonObject Dealer::present(const library::Catalog& catalog, const QString& guest,
                            const people::Question& question) {
    std::vector<FaceSource> shown;
    const auto side = [&](people::FaceId face) {
        shown.push_back(FaceSource::of(catalog, face));
        return PictureDesk::sideOf(face);
    };
    QJsonObject json = album::questionJson(question, side);
    if (const auto* who = question.as<people::WhoQuestion>()) {
        QJsonArray suggestions;
        for (const people::NamedPerson& person : who->likeliest) {
            // Only a face tells namesakes apart.
            const bool hasNamesake =
                std::ranges::count(who->likeliest, person.name, &people::NamedPerson::name) > 1;
            QJsonObject suggestion =
                hasNamesake && catalog.faces.contains(person.face) ? side(person.face) : QJsonObject();
            suggestion["name"] = QString::fromStdString(person.name);
            suggestions << suggestion;
        }
        json["suggestions"] = suggestions;
    }
    pictures_.allow(guest, std::move(shown));
    return json;
}

std::vector<Response> Dealer::answer(album::Album& album, const std::vector<Call>& answers) {
    std::vector<Response> responses;
    std::vector<album::RemoteAnswer> fresh;
    QStringList givers;
    for (const Call& call : answers) {
        const Seat& seat = seats_[call.guest];
        const qint64 id = call.body["id"].toInteger();
        Response& response = responses.emplace_back(Response::json({{"type", "saved"}, {"id", id}}));
        if (seat.answered.contains(id)) continue;
        if (!seat.open || seat.open->id != id || !isInLibrary(*seat.open, album.catalog())) {
            response = Response::refusal(Status::Conflict, QObject::tr("That question is no longer open."));
        } else if (!givers.contains(call.guest)) {
            try {
                fresh.push_back({*seat.open, guestAnswer(call.body, *seat.open), call.guest.toStdString()});
                givers << call.guest;
            } catch (const people::UnfitAnswer& unfit) {
                response = Response::refusal(Status::BadRequest, QString::fromUtf8(unfit.what()));
            }
        }
    }
    if (fresh.empty()) return responses;
    const std::vector<qint64> steps = album.session().answerRemotely(std::move(fresh));
    for (qsizetype i = 0; i < givers.size(); ++i) {
        Seat& seat = seats_[givers[i]];
        seat.lastStep = steps[i];
        seat.answered.insert(seat.open->id);
        seat.lastAnswered = std::exchange(seat.open, std::nullopt);
        seat.reservation.reset();
        album.session().close(givers[i].toStdString());
    }
    return responses;
}

Response Dealer::undo(album::Album& album, const QString& guest, qint64 question) {
    Seat& seat = seats_[guest];
    if (seat.undone != question) {
        if (!seat.lastAnswered || seat.lastAnswered->id != question)
            return Response::refusal(Status::Conflict, QObject::tr("Only the last answer can be undone."));
        album.dropRemote(seat.lastStep);
        // It comes back under a new id, so that a late copy of the old answer cannot count again.
        seat.open =
            album.session().reopen(*std::exchange(seat.lastAnswered, std::nullopt), guest.toStdString());
        seat.reservation.emplace(kReservedFor);
        seat.answered.erase(question);
        seat.undone = question;
    }
    return Response::json({{"type", "undone"}, {"id", question}});
}

}  // namespace likeness::guests
