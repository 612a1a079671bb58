#include "core/faces/models/install.h"

#include <bzlib.h>

#include <QCryptographicHash>
#include <QDir>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

#include "core/common/io/failure.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::models {
namespace {

QByteArray packed(QByteArray content) {
    QByteArray result(content.size() + 1000, '\0');
    auto length = static_cast<unsigned>(result.size());
    BZ2_bzBuffToBuffCompress(result.data(), &length, content.data(), static_cast<unsigned>(content.size()), 1,
                             0, 0);
    return result.left(length);
}

QByteArray response(const QByteArray& body, const QByteArray& status = "200 OK") {
    return "HTTP/1.1 " + status +
           "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

/// A stand-in for the publishers, on the loopback address.
class Publisher : public QTcpServer {
public:
    Publisher() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (!socket->peek(4096).contains("\r\n\r\n")) return;
                requests << socket->readAll().split(' ').value(1);
                socket->write(responses.value(requests.last(), response("", "404 Not Found")));
                if (hangsUp) socket->disconnectFromHost();
            });
        });
    }

    QUrl address(const QString& path) const {
        return {QString("http://127.0.0.1:%1%2").arg(serverPort()).arg(path)};
    }

    QHash<QByteArray, QByteArray> responses;
    QByteArrayList requests;
    bool hangsUp = true;
};

QString failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const io::Failure& failure) {
        return failure.what();
    }
    return "no failure";
}

class InstallTest : public QObject {
    Q_OBJECT

    ModelFile published(const QString& name, const QByteArray& content, const QString& path) const {
        const QByteArray hash = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
        return {name, {}, {}, content.size(), hash, publisher_->address(path)};
    }

    QString folder() const { return scratch_->filePath("not yet/models"); }
    QString source(const QString& name = {}) const { return scratch_->filePath("source/" + name); }
    QStringList installed() const { return QDir(folder()).entryList(QDir::Files | QDir::Hidden); }
    bool run() const { return download(folder(), {}, {}, options_); }
    QString downloadFailure() const {
        return failureOf([&] { run(); });
    }
    QString copyFailure() const {
        return failureOf([&] { copyFrom(source(), folder(), options_.files); });
    }
    State state(int file) const { return status(folder(), options_.files)[file].state; }

    const QByteArray plain_ = QByteArray("plain ").repeated(5000),
                     large_ = QByteArray("large ").repeated(9000);
    std::unique_ptr<QTemporaryDir> scratch_;
    std::unique_ptr<Publisher> publisher_;
    DownloadOptions options_;

private Q_SLOTS:
    void init() {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        scratch_ = std::make_unique<QTemporaryDir>();
        publisher_ = std::make_unique<Publisher>();
        QVERIFY(publisher_->isListening());
        publisher_->responses = {{"/a", response("", "302 Found\r\nLocation: /store/a")},
                                 {"/store/a", response(plain_)},
                                 {"/b.bz2", response(packed(large_))}};
        options_ = {.files = {published("a", plain_, "/a"), published("b", large_, "/b.bz2")}};
    }

    void downloadsThroughRedirectsAndUnpacks() {
        QCOMPARE(state(0), State::Missing);
        QVERIFY(!looksComplete(folder(), options_.files));
        std::vector<double> fractions;
        QVERIFY(download(
            folder(), [&](const Progress& now) { fractions.push_back(now.fraction); }, {}, options_));
        QCOMPARE(test::readFile(folder() + "/a"), plain_);
        QCOMPARE(test::readFile(folder() + "/b"), large_);
        QVERIFY(looksComplete(folder(), options_.files));
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.front() == 0 && fractions.back() == 1);
    }

    void fetchesOnlyWhatIsMissingOrDamaged() {
        test::writeFile(folder() + "/a", plain_);
        test::writeFile(folder() + "/b", large_.toUpper());
        QCOMPARE(state(1), State::Damaged);
        QVERIFY(run() && run());
        QCOMPARE(publisher_->requests, QByteArrayList{"/b.bz2"});
        QCOMPARE(state(1), State::Ready);
    }

    void aBadResponseKeepsNothing_data() {
        QTest::addColumn<QByteArray>("sent");
        QTest::addColumn<QString>("cause");
        QTest::newRow("other bytes") << response(packed(large_.toUpper())) << "SHA-256";
        QTest::newRow("a log-in page") << response("<html>") << "SHA-256";
        QTest::newRow("unpacks to more") << response(packed(large_.repeated(3))) << "SHA-256";
        QTest::newRow("too long") << response(large_.repeated(3)) << "more than";
        QTest::newRow("cut short") << response(large_).chopped(500) << "Cannot download";
        QTest::newRow("gone") << response("", "404 Not Found") << "error 404";
    }

    void aBadResponseKeepsNothing() {
        QFETCH(QByteArray, sent);
        QFETCH(QString, cause);
        publisher_->responses["/b.bz2"] = sent;
        std::ranges::reverse(options_.files);
        const QString message = downloadFailure();
        QVERIFY2(message.contains(cause) && message.contains("/b.bz2"), qPrintable(message));
        QCOMPARE(installed(), QStringList{"a"});
    }

    void aSilentServerTimesOut() {
        publisher_->responses = {{"/a", ""}, {"/b.bz2", response(large_).chopped(500)}};
        publisher_->hangsUp = false;
        options_.patience = std::chrono::milliseconds(100);
        QCOMPARE(downloadFailure().count("does not answer"), 2);
        QVERIFY(installed().isEmpty());
    }

    void stopsWhenAnotherThreadAsks() {
        publisher_->responses = {{"/a", response(plain_)}, {"/b.bz2", ""}};
        publisher_->hangsUp = false;
        std::stop_source stop;
        connect(publisher_.get(), &QTcpServer::newConnection, this, [&] {
            if (!publisher_->requests.isEmpty()) std::jthread([&] { stop.request_stop(); }).join();
        });
        QVERIFY(!download(folder(), {}, stop.get_token(), options_));
        QCOMPARE(installed(), QStringList{"a"});
    }

    void aFolderThatCannotBeMadeIsNamed() {
        test::writeFile(scratch_->filePath("not yet"), "a file");
        QVERIFY(downloadFailure().contains(folder()));
        QVERIFY(publisher_->requests.isEmpty());
    }

    void copiesPlainAndPackedFiles() {
        test::writeFile(source("a"), plain_);
        QCOMPARE(copyFrom(source(), folder(), options_.files), QStringList{"a"});
        test::writeFile(source("b"), large_.left(10));
        test::writeFile(source("b.bz2"), packed(large_));
        QCOMPARE(copyFrom(source(), folder(), options_.files), QStringList{"b"});
        QCOMPARE(readModel(folder(), options_.files[1]), large_);
        QVERIFY(copyFrom(folder(), folder(), options_.files).isEmpty());
    }

    void copyingSaysWhatIsWrong() {
        QVERIFY(copyFailure().contains("is not a folder"));
        test::writeFile(source("notes.txt"), "");
        QVERIFY(copyFailure().contains("needed: a, b"));
        test::writeFile(source("a"), plain_.toUpper());
        test::writeFile(source("b"), large_);
        QVERIFY(copyFailure().contains(source("a") + " is not the published model"));
        QCOMPARE(installed(), QStringList{"b"});
    }
};

LIKENESS_TEST(InstallTest)

}  // namespace
}  // namespace likeness::models

#include "install_test.moc"
