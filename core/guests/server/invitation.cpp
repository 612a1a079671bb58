#include "core/guests/server/invitation.h"

#include <QUrl>

#include "core/guests/server/networks.h"
#include "core/guests/server/page.h"
#include "core/guests/server/wake_lock.h"

namespace likeness::guests {
namespace {

std::shared_ptr<GuestList> guestListFor(const Invitation::Options& options) {
    auto list = std::make_shared<GuestList>(options.limits);
    list->setEarlierNames(options.earlierNames);
    return list;
}

}  // namespace

Invitation::Invitation(Service& service, const Options& options)
    : service_(service),
      address_(options.address),
      guests_(guestListFor(options)),
      server_(options.address, options.ports, options.limits,
              [this](const Request& request, const Respond& respond) { route(request, respond); }) {
    if (!address_.isLoopback())
        wakeLock_ =
            std::make_unique<WakeLock>(QDBusConnection::sessionBus(), QObject::tr("Guests are answering"));
}

Invitation::~Invitation() = default;

QString Invitation::url() const {
    const bool listensOnAll = address_ == QHostAddress::AnyIPv4 || address_ == QHostAddress::AnyIPv6;
    const QHostAddress host = listensOnAll ? defaultNetwork(networksOfThisComputer()).address : address_;
    QUrl url("http:");
    url.setHost(host.toString());
    url.setPort(server_.port());
    url.setPath("/");
    url.setFragment(QString::fromLatin1(guests_->key()));
    return url.toString();
}

void Invitation::route(const Request& request, const Respond& respond) {
    if (request.method == "GET" && request.path == "/") {
        QByteArray& page = pages_[request.language.code()];
        if (page.isEmpty()) page = livePage(request.language);
        return respond({Status::Ok, "text/html; charset=utf-8", page});
    }
    if (guests_->wasSentAway(request.bearer))
        return respond(Response::refusal(Status::Forbidden, QObject::tr("The host has ended your visit.")));
    const bool joins = request.method == "POST" && request.path == "/api/join";
    const QString guest = guests_->nameOf(request.bearer);
    if (joins ? digestOf(request.bearer) != digestOf(guests_->key()) : guest.isEmpty())
        return respond(
            Response::refusal(Status::Unauthorised,
                              QObject::tr("This invitation is not valid. Ask the host for the new code.")));
    if (joins) return respond(guests_->join(QJsonDocument::fromJson(request.body).object()));

    const QString pictures = QString('/') + kPicturePath;
    if (request.method == "GET" && request.path == "/api/question")
        return pass(request, {Call::Kind::Question, guest}, respond);
    if (request.method == "GET" && request.path == "/api/question/awaited")
        return pass(request, {.guest = guest, .mayBeHeld = true}, respond);
    if (request.method == "GET" && request.path.startsWith(pictures))
        return pass(request, {Call::Kind::Picture, guest, {}, request.path.mid(pictures.size())}, respond);
    if (request.method == "POST" && request.path == "/api/answer")
        return pass(request, {Call::Kind::Answer, guest}, respond);
    if (request.method == "POST" && request.path == "/api/undo")
        return pass(request, {Call::Kind::Undo, guest}, respond);
    if (request.method == "POST" && request.path == "/api/tell")
        return pass(request, {Call::Kind::Tell, guest}, respond);
    respond(Response::refusal(Status::NotFound, QObject::tr("There is no such request.")));
}

void Invitation::pass(const Request& request, Call call, const Respond& respond) {
    if (request.method == "POST") {
        call.body = QJsonDocument::fromJson(request.body).object();
        if (call.body.value("id").toInteger() <= 0)
            return respond(Response::refusal(Status::BadRequest,
                                             QObject::tr("Expected a JSON object with the question's id.")));
    }
    if (!guests_->startRequest(call.guest))
        return respond(Response::refusal(Status::TooManyRequests, QObject::tr("That was too fast.")));
    service_.serve(call, [guests = guests_, guest = call.guest, respond](const Response& response) {
        guests->endRequest(guest);
        respond(response);
    });
}

}  // namespace likeness::guests
