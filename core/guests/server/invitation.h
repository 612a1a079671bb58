#pragma once

#include <map>

#include "core/guests/server/guest_list.h"
#include "core/guests/server/http_server.h"
#include "core/guests/server/service.h"

namespace likeness::guests {

class WakeLock;

/// The same each time, so that a firewall can have a rule for it.
constexpr quint16 kUsualPort = 18390;

/// Serves the page for phones, lets in those who have the key, and passes their requests to a service.
/// It listens for as long as it lives, and its key and tokens end with it. While other devices can
/// reach it, it keeps the computer awake.
class Invitation {
public:
    struct Options {
        QHostAddress address = QHostAddress(QHostAddress::LocalHost);
        QList<quint16> ports = {0};  ///< the first that is free; 0 is any
        QStringList earlierNames = {};
        Limits limits = {};
    };

    /// The service must outlive it. Throws io::Failure.
    Invitation(Service& service, const Options& options);
    ~Invitation();

    /// With the key after its `#`, which a browser sends to nobody.
    QString url() const;
    quint16 port() const { return server_.port(); }
    GuestList& guestList() { return *guests_; }

private:
    void route(const Request& request, const Respond& respond);
    void pass(const Request& request, Call call, const Respond& respond);

    Service& service_;
    const QHostAddress address_;
    std::map<QString, QByteArray> pages_;  ///< by language; only the server's thread uses them
    std::unique_ptr<WakeLock> wakeLock_;
    const std::shared_ptr<GuestList> guests_;
    HttpServer server_;  ///< last, since its thread uses the rest
};

}  // namespace likeness::guests
