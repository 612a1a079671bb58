#include "core/guests/server/invitation.h"

#include <QNetworkInterface>
#include <QUrl>

#include "core/guests/server/page.h"

namespace likeness::guests {
namespace {

std::shared_ptr<GuestList> guestListFor(const Invitation::Options& options) {
    auto list = std::make_shared<GuestList>(options.limits);
    list->setEarlierNames(options.earlierNames);
    return list;
}

bool isPrivate(const QHostAddress& address) {
    return std::ranges::any_of(
        std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"},
        [&](const char* net) { return address.isInSubnet(QHostAddress::parseSubnet(net)); });
}

}  // namespace

QList<QHostAddress> localNetworkAddresses() {
    QList<QNetworkInterface> networks = QNetworkInterface::allInterfaces();
    // Bridges for containers and virtual machines also call themselves Ethernet, but come later.
    std::stable_partition(networks.begin(), networks.end(), [](const QNetworkInterface& each) {
        return each.type() == QNetworkInterface::Wifi;
    });
    QList<QHostAddress> addresses;
    for (const QNetworkInterface& network : std::as_const(networks)) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning) ||
            network.flags().testFlag(QNetworkInterface::IsPointToPoint))
            continue;
        for (const QNetworkAddressEntry& entry : network.addressEntries())
            if (isPrivate(entry.ip())) addresses << entry.ip();
    }
    return addresses;
}

Invitation::Invitation(Service& service, const Options& options)
    : service_(service),
      address_(options.address),
      page_(livePage()),
      guests_(guestListFor(options)),
      server_(options.address, options.port, options.limits,
              [this](const Request& request, const Respond& respond) { route(request, respond); }) {}

QString Invitation::url() const {
    const bool listensOnAll = address_ == QHostAddress::AnyIPv4 || address_ == QHostAddress::AnyIPv6;
    const QHostAddress host =
        listensOnAll ? localNetworkAddresses().value(0, QHostAddress(QHostAddress::LocalHost)) : address_;
    QUrl url("http:");
    url.setHost(host.toString());
    url.setPort(server_.port());
    url.setPath("/");
    url.setFragment(QString::fromLatin1(key_));
    return url.toString();
}

void Invitation::route(const Request& request, const Respond& respond) {
    if (request.method == "GET" && request.path == "/")
        return respond({Status::Ok, "text/html; charset=utf-8", page_});
    const bool joins = request.method == "POST" && request.path == "/api/join";
    const QString guest = guests_->nameOf(request.bearer);
    if (joins ? digestOf(request.bearer) != digestOf(key_) : guest.isEmpty())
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
