#include "core/guests/server/http_server.h"

#include <microhttpd.h>

#include <QNetworkProxy>
#include <QTcpServer>

#include <algorithm>
#include <mutex>
#include <optional>
#include <set>

#include "core/common/io/failure.h"

namespace likeness::guests {

struct Exchange {
    MHD_Connection* connection = nullptr;
    QByteArray body = {};
    std::optional<Response> response = {};
};
using SharedExchange = std::shared_ptr<Exchange>;

namespace {

QByteArray headerOf(MHD_Connection* connection, const char* name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

QByteArray bearerOf(MHD_Connection* connection) {
    const QList<QByteArray> words = headerOf(connection, "Authorization").simplified().split(' ');
    return words.size() == 2 && words.first().toLower() == "bearer" ? words.last() : QByteArray();
}

languages::Language languageOf(MHD_Connection* connection) {
    return languages::Language::named(MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "lang"))
        .value_or(languages::Language::ofBrowser(headerOf(connection, "Accept-Language")));
}

MHD_Result sendResponse(MHD_Connection* connection, Response response) {
    MHD_Response* out =
        MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY);
    if (!out) return MHD_NO;
    MHD_add_response_header(out, "Content-Type", response.type.constData());
    MHD_add_response_header(out, "Cache-Control", "no-store");
    MHD_add_response_header(out, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(out, "X-Frame-Options", "DENY");
    // A browser would keep six connections open, and a hall of them would use up the process's files.
    MHD_add_response_header(out, "Connection", "close");
    const MHD_Result result = MHD_queue_response(connection, static_cast<unsigned>(response.status), out);
    MHD_destroy_response(out);
    return result;
}

Response stoppedResponse() {
    return Response::refusal(Status::Unavailable, QObject::tr("The invitation has ended."));
}

}  // namespace

/// A connection is suspended while its request waits for a response.
struct HttpServer::Daemon : std::enable_shared_from_this<Daemon> {
    static MHD_Result onRequest(void* self, MHD_Connection* connection, const char* path, const char* method,
                                const char* /*version*/, const char* data, size_t* size, void** slot) {
        Daemon& daemon = *static_cast<Daemon*>(self);
        if (!*slot) {
            *slot = new SharedExchange(std::make_shared<Exchange>(Exchange{connection}));
            if (headerOf(connection, "Content-Length").toULongLong() <= daemon.mostBytes) return MHD_YES;
            return sendResponse(connection,
                                Response::refusal(Status::TooLarge, QObject::tr("That is too long.")));
        }
        const SharedExchange& exchange = *static_cast<SharedExchange*>(*slot);
        if (*size > 0) {
            // In the middle of a chunked body, the library can only close the connection.
            if (exchange->body.size() + *size > daemon.mostBytes) return MHD_NO;
            exchange->body.append(data, static_cast<qsizetype>(std::exchange(*size, 0)));
            return MHD_YES;
        }
        if (const std::optional<Response> response = daemon.responseOrSuspend(exchange))
            return sendResponse(connection, *response);
        daemon.handler(
            {method, QString::fromUtf8(path), bearerOf(connection), exchange->body, languageOf(connection)},
            [shared = daemon.shared_from_this(), exchange](const Response& response) {
                const std::scoped_lock lock(shared->mutex);
                if (shared->suspended.erase(exchange) > 0) resume(*exchange, response);
            });
        return MHD_YES;
    }

    static void onEnd(void* /*self*/, MHD_Connection* /*connection*/, void** slot,
                      MHD_RequestTerminationCode /*why*/) {
        delete static_cast<SharedExchange*>(std::exchange(*slot, nullptr));
    }

    static void resume(Exchange& exchange, const Response& response) {
        exchange.response = response;
        MHD_resume_connection(exchange.connection);
    }

    std::optional<Response> responseOrSuspend(const SharedExchange& exchange) {
        const std::scoped_lock lock(mutex);
        if (exchange->response) return exchange->response;
        if (stopping) return stoppedResponse();
        MHD_suspend_connection(exchange->connection);
        suspended.insert(exchange);
        return std::nullopt;
    }

    /// The library aborts the program if it is stopped with a connection still suspended.
    void resumeAll() {
        const std::scoped_lock lock(mutex);
        stopping = true;
        for (const SharedExchange& exchange : std::exchange(suspended, {}))
            resume(*exchange, stoppedResponse());
    }

    Handler handler;
    std::size_t mostBytes = 0;
    MHD_Daemon* handle = nullptr;
    std::mutex mutex;
    std::set<SharedExchange> suspended;
    bool stopping = false;
};

HttpServer::HttpServer(const QHostAddress& address, const QList<quint16>& ports, const Limits& limits,
                       Handler handler)
    : daemon_(std::make_shared<Daemon>()), socket_(std::make_unique<QTcpServer>()) {
    // Qt opens the socket, since it does so on any system and says why it cannot. The library accepts on it.
    socket_->setProxy(QNetworkProxy::NoProxy);
    socket_->setListenBacklogSize(limits.connections);
    if (std::ranges::none_of(ports, [&](quint16 port) { return socket_->listen(address, port); }))
        throw io::Failure(
            QObject::tr("Cannot listen on %1, port %2: %3.")
                .arg(address.toString(), QString::number(ports.first()), socket_->errorString()));
    socket_->pauseAccepting();
    daemon_->handler = std::move(handler);
    daemon_->mostBytes = limits.requestBytes;
    const auto number = [](MHD_OPTION option, qintptr value) {
        return MHD_OptionItem{option, value, nullptr};
    };
    std::array options{number(MHD_OPTION_LISTEN_SOCKET, socket_->socketDescriptor()),
                       number(MHD_OPTION_CONNECTION_LIMIT, limits.connections),
                       number(MHD_OPTION_PER_IP_CONNECTION_LIMIT, limits.connectionsPerAddress),
                       number(MHD_OPTION_CONNECTION_TIMEOUT, limits.idleSeconds), number(MHD_OPTION_END, 0)};
    daemon_->handle =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr,
                         &Daemon::onRequest, daemon_.get(), MHD_OPTION_ARRAY, options.data(),
                         MHD_OPTION_NOTIFY_COMPLETED, &Daemon::onEnd, nullptr, MHD_OPTION_END);
    if (!daemon_->handle) throw io::Failure(QObject::tr("The web server did not start."));
}

HttpServer::~HttpServer() {
    MHD_quiesce_daemon(daemon_->handle);  // which leaves the socket for Qt to close
    daemon_->resumeAll();
    MHD_stop_daemon(daemon_->handle);
    daemon_->handler = {};
}

quint16 HttpServer::port() const {
    return socket_->serverPort();
}

}  // namespace likeness::guests
