#include "core/guests/server/invitation.h"

#include <QTest>

#include "core/common/io/failure.h"
#include "core/photos/bare_jpeg.h"
#include "tests/core/guests/phone.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Phone;

namespace {

/// Tells each guest their name, and never replies to a request for a picture.
class EchoService : public guests::Service {
public:
    void serve(const guests::Call& call, const guests::Respond& respond) override {
        ++calls;
        if (call.kind != guests::Call::Kind::Picture)
            return respond(guests::Response::json({{"guest", call.guest}}));
        unanswered = respond;
    }

    std::atomic_int calls = 0;
    guests::Respond unanswered;
};

}  // namespace

class InvitationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesNothingWithoutTheRightSecret() {
        EchoService service;
        guests::Invitation invitation(service, {});
        Phone phone(invitation.url());
        QCOMPARE(phone.key().size(), 32);
        QCOMPARE(phone.join("Ada").status, 200);
        const Phone::Reply page = phone.call("", {});
        QCOMPARE(page.status, 200);
        QVERIFY(!page.body.contains(phone.key()) && !page.body.contains("Ada"));
        for (const QByteArray& secret : {QByteArray(), QByteArray(32, 'x'), phone.key()})
            for (const char* path : {"api/question", "api/picture/1", "page.css", "api/join"})
                QCOMPARE(phone.call(path, secret).status, 401);
        QCOMPARE(phone.call("api/join", phone.token, R"({"name":"Bo"})").status, 401);
        QCOMPARE(service.calls, 0);
        QCOMPARE(phone.question().value("guest"), "Ada");
    }

    void stoppingEndsEveryToken() {
        EchoService service;
        std::optional<guests::Invitation> invitation(std::in_place, service, guests::Invitation::Options());
        const auto port = static_cast<quint16>(QUrl(invitation->url()).port());
        Phone phone(invitation->url());
        phone.join("Ada");
        QTcpSocket waiting;
        phone.connect(waiting);
        waiting.write("GET /api/picture/1 HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + phone.token +
                      "\r\n\r\n");
        QTRY_COMPARE(service.calls, 1);
        QVERIFY_THROWS_EXCEPTION(io::Failure, guests::Invitation(service, {.ports = {port}}));

        invitation.reset();
        service.unanswered(guests::Response::json({}));
        QCOMPARE(phone.get("api/question").status, 0);
        invitation.emplace(service, guests::Invitation::Options{.ports = {port}});
        QCOMPARE(phone.get("api/question").status, 401);
        QCOMPARE(phone.join("Ada").status, 401);
    }

    void thePortIsTheSameEachTimeWhereItIsFree() {
        EchoService service;
        const quint16 usual = guests::Invitation(service, {}).port();
        const guests::Invitation first(service, {.ports = {usual, 0}});
        QCOMPARE(first.port(), usual);
        const guests::Invitation second(service, {.ports = {usual, 0}});
        QVERIFY(second.port() != usual);
        QCOMPARE(Phone(second.url()).join("Ada").status, 200);
    }

    void aGuestWhoIsSentAwayCannotComeBackAndTheOthersStay() {
        EchoService service;
        guests::Invitation invitation(service, {});
        Phone ada(invitation.url());
        Phone bo(invitation.url());
        ada.join("Ada");
        bo.join("Bo");
        invitation.guestList().sendAway("Bo");
        QCOMPARE(invitation.guestList().guests(), QStringList{"Ada"});
        QCOMPARE(bo.get("api/question").status, 403);
        QCOMPARE(bo.join("Somebody else").status, 401);
        QCOMPARE(bo.get("api/question").status, 401);
        QCOMPARE(ada.get("api/question").status, 200);
        QCOMPARE(Phone(invitation.url()).join("Bo", "continue").status, 200);
    }

    void namesakesStayApartUnlessTheySayOtherwise() {
        EchoService service;
        guests::Invitation invitation(service, {.earlierNames = {"Zoë"}});
        Phone first(invitation.url());
        Phone second(invitation.url());
        QCOMPARE(first.join(" Ada\u202e\n").json().value("name"), "Ada");
        QCOMPARE(second.join("ADA", "refuse").status, 409);
        QCOMPARE(second.join("zoe\u0308", "refuse").status, 409);
        QCOMPARE(second.join("ada").json().value("name"), "Ada (2)");
        QCOMPARE(first.question().value("guest"), "Ada");
        QCOMPARE(second.join("ada", "continue").json().value("name"), "Ada");
        QCOMPARE(first.get("api/question").status, 401);
        QCOMPARE(first.join("\u200b ").status, 400);
        QCOMPARE(first.join(QString(41, 'a')).status, 400);
        QCOMPARE(invitation.guestList().guests(), QStringList({"Ada", "Ada (2)"}));
    }

    void refusesPastItsLimits() {
        EchoService service;
        guests::Invitation invitation(service,
                                      {.limits = {.guests = 2, .requestsPerSecond = 0, .requestBurst = 3}});
        Phone ada(invitation.url());
        Phone bo(invitation.url());
        ada.join("Ada");
        bo.join("Bo");
        QCOMPARE(Phone(invitation.url()).join("Cy").status, 429);
        QCOMPARE(ada.send("POST /api/answer HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999\r\n\r\n").status,
                 413);
        for (const QByteArray& body : {QByteArray("{not json"), QByteArray(9000, '['), QByteArray("[1]")})
            QCOMPARE(ada.call("api/answer", ada.token, body).status, 400);
        for (const int status : {200, 200, 200, 429}) QCOMPARE(ada.get("api/question").status, status);
        QCOMPARE(bo.get("api/question").status, 200);
    }

    void slowClientsBlockNobody() {
        EchoService service;
        guests::Invitation invitation(service, {.limits = {.idleSeconds = 600}});
        Phone phone(invitation.url());
        std::array<QTcpSocket, 40> slow;
        for (QTcpSocket& socket : slow) {
            phone.connect(socket);
            socket.write("POST /api/join HTTP/1.1\r\nHost: x\r\nContent-Length: 20\r\n\r\n{");
        }
        QCOMPARE(phone.join("Ada").status, 200);
        QCOMPARE(phone.get("api/question").status, 200);
        for (const QTcpSocket& socket : slow) QCOMPARE(socket.state(), QTcpSocket::ConnectedState);
    }

    void picturesLoseTheirMetadata() {
        QImage image(20, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setText("Comment", "Elm Street");
        const QByteArray jpeg = photos::bareJpeg(image);
        QVERIFY(!jpeg.contains("Elm Street"));
        QCOMPARE(QImage::fromData(jpeg).size(), image.size());
    }
};

LIKENESS_TEST(InvitationTest)
#include "invitation_test.moc"
