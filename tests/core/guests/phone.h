#pragma once

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

namespace likeness::test {

/// A guest of an invitation on the loopback address. Its calls run an event loop until the reply is there.
class Phone {
public:
    struct Reply {
        int status = 0;  ///< 0 where nothing came
        QByteArray body;

        QJsonObject json() const { return QJsonDocument::fromJson(body).object(); }
    };

    explicit Phone(const QString& url) : url_(url) {
        if (url_.host() != "127.0.0.1") qFatal("Tests keep to the loopback address.");
    }

    QByteArray key() const { return url_.fragment().toLatin1(); }
    void connect(QTcpSocket& socket) const {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress(QHostAddress::LocalHost), url_.port());
    }

    static constexpr int kPatienceMs = 120'000;

    Reply send(const QByteArray& bytes, int patienceMs = kPatienceMs) const {
        QEventLoop loop;
        QTcpSocket socket;
        QObject::connect(&socket, &QTcpSocket::disconnected, &loop, &QEventLoop::quit, Qt::QueuedConnection);
        QObject::connect(&socket, &QTcpSocket::errorOccurred, &loop, &QEventLoop::quit, Qt::QueuedConnection);
        QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
        connect(socket);
        socket.write(bytes);
        loop.exec();
        const QByteArray all = socket.isOpen() ? socket.readAll() : QByteArray();
        return {all.split(' ').value(1).toInt(), all.mid(all.indexOf("\r\n\r\n") + 4)};
    }
    /// A POST where there is a body.
    Reply call(const QString& path, const QByteArray& bearer, const QByteArray& body = {},
               int patienceMs = kPatienceMs) const {
        return send((body.isEmpty() ? "GET /" : "POST /") + path.toUtf8() +
                        " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + bearer +
                        "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body,
                    patienceMs);
    }
    Reply get(const QString& path, int patienceMs = kPatienceMs) const {
        return call(path, token, {}, patienceMs);
    }
    Reply post(const QString& path, const QJsonObject& body) const {
        return call(path, token, QJsonDocument(body).toJson());
    }

    Reply join(const QString& name, const QString& ifTaken = {}) {
        Reply reply = call("api/join", key(),
                           QJsonDocument(QJsonObject{{"name", name}, {"ifTaken", ifTaken}}).toJson());
        token = reply.json().value("token").toString().toLatin1();
        return reply;
    }
    QJsonObject question() const { return get("api/question").json(); }
    int answer(const QJsonObject& question, QJsonObject reply) const {
        reply["id"] = question["id"];
        return post("api/answer", reply).status;
    }
    /// "Not sure", to a question of any kind.
    int shrug(const QJsonObject& question) const {
        const QStringList each(question["faces"].toArray().size(), "unsure");
        return answer(question,
                      {{"answer", each.isEmpty() ? QJsonValue("unsure") : QJsonArray::fromStringList(each)}});
    }

    QByteArray token;

private:
    QUrl url_;
};

}  // namespace likeness::test
