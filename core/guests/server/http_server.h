#pragma once

#include <QHostAddress>

#include <memory>

#include "core/common/languages/language.h"
#include "core/guests/server/limits.h"
#include "core/guests/server/response.h"

class QTcpServer;

namespace likeness::guests {

struct Request {
    QByteArray method;
    QString path;
    QByteArray bearer;
    QByteArray body;
    languages::Language language;  ///< that of `?lang=`, or else the browser's
};

/// libmicrohttpd on a thread of its own. No connection has a thread, so a slow one holds up no other.
class HttpServer {
public:
    /// It gets whole requests on the server's thread, and must not block.
    using Handler = std::function<void(const Request&, const Respond&)>;

    /// It takes the first of the ports that is free, and 0 is any. Throws io::Failure.
    HttpServer(const QHostAddress& address, const QList<quint16>& ports, const Limits& limits,
               Handler handler);
    /// The handler is not called once this has returned.
    ~HttpServer();

    quint16 port() const;

private:
    struct Daemon;
    std::shared_ptr<Daemon> daemon_;
    std::unique_ptr<QTcpServer> socket_;
};

}  // namespace likeness::guests
