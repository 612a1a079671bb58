#pragma once

#include <QHostAddress>

#include <memory>

#include "core/guests/server/limits.h"
#include "core/guests/server/response.h"

class QTcpServer;

namespace likeness::guests {

struct Request {
    QByteArray method;
    QString path;
    QByteArray bearer;
    QByteArray body;
};

/// libmicrohttpd on a thread of its own. No connection has a thread, so a slow one holds up no other.
class HttpServer {
public:
    /// It gets whole requests on the server's thread, and must not block.
    using Handler = std::function<void(const Request&, const Respond&)>;

    /// Port 0 is any free one. Throws io::Failure.
    HttpServer(const QHostAddress& address, quint16 port, const Limits& limits, Handler handler);
    /// The handler is not called once this has returned.
    ~HttpServer();

    quint16 port() const;

private:
    struct Daemon;
    std::shared_ptr<Daemon> daemon_;
    std::unique_ptr<QTcpServer> socket_;
};

}  // namespace likeness::guests
