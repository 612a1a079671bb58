#pragma once

#include "core/guests/server/guest_list.h"
#include "core/guests/server/http_server.h"
#include "core/guests/server/service.h"

namespace likeness::guests {

/// Serves the page for phones, lets in those who have the key, and passes their requests to a service.
/// It listens for as long as it lives, and its key and tokens end with it.
class Invitation {
public:
    struct Options {
        QHostAddress address = QHostAddress(QHostAddress::LocalHost);
        quint16 port = 0;  ///< 0 for any free one
        QStringList earlierNames = {};
        Limits limits = {};
    };

    /// The service must outlive it. Throws io::Failure.
    Invitation(Service& service, const Options& options);

    /// With the key after its `#`, which a browser sends to nobody.
    QString url() const;
    GuestList& guestList() { return *guests_; }

private:
    void route(const Request& request, const Respond& respond);
    void pass(const Request& request, Call call, const Respond& respond);

    Service& service_;
    const QHostAddress address_;
    const QByteArray key_ = newSecret();
    const QByteArray page_;
    const std::shared_ptr<GuestList> guests_;
    HttpServer server_;  ///< last, since its thread uses the rest
};

/// This computer's IPv4 addresses on private networks, Wi-Fi first.
QList<QHostAddress> localNetworkAddresses();

}  // namespace likeness::guests
