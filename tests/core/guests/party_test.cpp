#include <QProcess>
#include <QTest>
#include <QThread>

#include <set>

#include "core/guests/family/dealer.h"
#include "tests/core/guests/phone.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Phone;
using test::Sofa;

class PartyTest : public QObject {
    Q_OBJECT

    static QJsonValue leftFace(const QJsonObject& question) { return question["left"]["face"]; }

private Q_SLOTS:
    void aGuestSeesOnlyTheirOwnQuestion() {
        Sofa sofa;
        const QString url = sofa.invite({"same"});
        Phone ada(url);
        Phone bo(url);
        ada.join("Ada");
        bo.join("Bo");
        const QJsonObject hers = ada.question();
        const QJsonObject his = bo.question();
        QCOMPARE(ada.question(), hers);
        std::set<int> faces;
        for (const QJsonObject& question : {hers, his})
            for (const char* side : {"left", "right"}) faces.insert(question[side]["face"].toInt());
        QCOMPARE(faces.size(), 4U);
        QCOMPARE(hers["left"].toObject().keys(), QStringList({"face", "picture", "preview", "whole"}));
        for (const auto& [field, side] :
             {std::pair("preview", 160), std::pair("picture", 400), std::pair("whole", 1200)}) {
            const QString path = hers["left"][field].toString();
            const QImage image = QImage::fromData(ada.get(path).body);
            QCOMPARE(std::max(image.width(), image.height()), side);
            QCOMPARE(bo.get(path).status, 403);
        }
    }

    void aSheetThatTestsANewcomerNamesItsPerson() {
        Sofa sofa;
        sofa.with([](album::Album& album) {
            const std::shared_ptr<const people::Result> result = album.engine().result();
            for (const people::Person& person : result->people)
                for (const people::Moment& moment : person.timeline)
                    album.session().name(moment.face, {"Cousin " + std::to_string(person.anchor)});
        });
        Phone ada(sofa.invite({"which"}));
        ada.join("Ada");
        QVERIFY(ada.question().value("name").toString().startsWith("Cousin"));
    }

    void anAnswerCountsOnceAndCanBeUndone() {
        Sofa sofa;
        Phone ada(sofa.invite({"same"}));
        ada.join("Ada");
        const QJsonObject first = ada.question();
        QCOMPARE(ada.answer(first, {{"answer", "maybe"}}), 400);
        QCOMPARE(ada.answer({{"id", 999}}, {{"answer", "yes"}}), 409);
        for (int i = 0; i < 2; ++i) QCOMPARE(ada.answer(first, {{"answer", "yes"}}), 200);
        QCOMPARE(sofa.log().size(), 1U);
        QVERIFY(sofa.log().front().answerer == "Ada");

        QCOMPARE(ada.question().value("undo"), first["id"]);
        for (int i = 0; i < 2; ++i) QCOMPARE(ada.post("api/undo", {{"id", first["id"]}}).status, 200);
        QCOMPARE(ada.answer(first, {{"answer", "yes"}}), 409);  // a late copy
        QVERIFY(sofa.log().empty());
        const QJsonObject again = ada.question();
        QCOMPARE(leftFace(again), leftFace(first));
        QCOMPARE(ada.answer(again, {{"answer", "no"}}), 200);
        QCOMPARE(sofa.log().at(0).kind, "different");
    }

    void theHostUndoesTheirOwnStepsAndWithdrawsAGuest() {
        Sofa sofa;
        const QString url = sofa.invite({"same"});
        const auto answerers = [&] {
            QStringList names;
            for (const library::LogEntry& entry : sofa.log()) names << entry.answerer;
            return names.join(',');
        };
        sofa.with([](album::Album& album) { album.session().name(1, {"Grandma"}); });
        for (const char* name : {"Ada", "Bo", "Ada"}) {
            Phone phone(url);
            phone.join(name, "continue");
            QCOMPARE(phone.shrug(phone.question()), 200);
        }
        sofa.with([](album::Album& album) { album.undo(); });
        QCOMPARE(answerers(), "Ada,Bo,Ada");
        sofa.with([](album::Album& album) { album.redo(); });
        sofa.with([](album::Album& album) { album.withdrawAnswersOf("Ada"); });
        QCOMPARE(answerers(), ",Bo");
        sofa.with([](album::Album& album) { album.undo(); });
        QCOMPARE(answerers(), ",Ada,Bo,Ada");
    }

    void aCrowdThatAnswersAtOnceIsStoredOnce() {
        Sofa sofa;
        const QString url = sofa.invite({"same", "who", "which"});
        std::atomic_int acknowledged = 0;
        std::vector<std::unique_ptr<QThread>> guests(20);
        for (auto& guest : guests) {
            guest.reset(QThread::create([&] {
                Phone phone(url);
                phone.join("Ada");
                for (int turn = 0; turn < 4; ++turn) {
                    const QJsonObject question = phone.question();
                    if (question["type"] == "question" && phone.shrug(question) == 200) ++acknowledged;
                }
            }));
            guest->start();
        }
        for (const auto& guest : guests) guest->wait();
        QVERIFY(acknowledged >= 20);
        QCOMPARE(sofa.with([](album::Album& album) { return album.answers(); }), acknowledged.load());
    }

    void answersThatAreSavedTogetherAreAsIfOneByOne() {
        Sofa sofa;
        guests::PictureDesk pictures(sofa.libraryFile, test::program());
        guests::Dealer dealer({{.kinds = {"who"}}}, pictures);
        const std::vector<guests::Response> responses = sofa.with([&](album::Album& album) {
            const auto answer = [&](const QString& guest, const QString& name) {
                const QJsonValue id = QJsonDocument::fromJson(dealer.question(album, guest).body)["id"];
                return guests::Call{
                    guests::Call::Kind::Answer, guest, {{"id", id}, {"answer", "name"}, {"name", name}}};
            };
            return dealer.answer(album, {answer("Ada", "Grandma"), answer("Ada", "Grandma"), answer("Bo", ""),
                                         answer("Cy", "grandma")});
        });
        QCOMPARE(std::ranges::count(responses, guests::Status::Ok, &guests::Response::status), 3);
        QCOMPARE(responses.at(2).status, guests::Status::BadRequest);
        const std::vector<library::LogEntry> log = sofa.log();
        QCOMPARE(log.size(), 2U);
        QCOMPARE(log[0].identity, log[1].identity);
        QCOMPARE(sofa.with([](album::Album& album) { return album.engine().named().size(); }), 1U);
    }

    void aPictureThatIsNoLongerWantedIsRefused() {
        Sofa sofa;
        guests::PictureDesk pictures(sofa.libraryFile, test::program());
        pictures.stop();
        pictures.allow(
            "Ada",
            {sofa.with([](album::Album& album) { return guests::FaceSource::of(album.catalog(), 1); })});
        std::optional<guests::Status> status;
        pictures.serve({guests::Call::Kind::Picture, "Ada", {}, "1"},
                       [&](const guests::Response& response) { status = response.status; });
        pictures.allow("Bo", {});
        QVERIFY(!status);
        pictures.allow("Ada", {});
        QVERIFY(status == guests::Status::Forbidden);
    }

    void serveKeepsWhatItAcknowledgedThroughAKill() {
        Sofa sofa;
        const QString file = sofa.path("served.likeness");
        sofa.with([&](album::Album& album) { album.backUp(file); });
        QProcess serve;
        serve.start(test::program(), {"serve", "--port", "0", sofa.folder, "--library", file});
        QTRY_VERIFY_WITH_TIMEOUT(serve.canReadLine(), 120'000);
        const QString url = QJsonDocument::fromJson(serve.readLine())["url"].toString();
        for (int guest = 0; guest < 5; ++guest) {
            Phone phone(url);
            phone.join("Ada");
            QCOMPARE(phone.shrug(phone.question()), 200);
        }
        serve.kill();
        serve.waitForFinished();
        album::Album kept(file, sofa.folder);
        QCOMPARE(kept.answers(), 5);
        QCOMPARE(guests::answererNames(*kept.engine().result()).size(), 5);
    }
};

LIKENESS_TEST(PartyTest)
#include "party_test.moc"
