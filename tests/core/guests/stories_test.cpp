#include <QTest>

#include "core/guests/family/guest_answer.h"
#include "core/guests/family/picture_desk.h"
#include "tests/core/guests/phone.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Phone;
using test::Sofa;

/// What a guest is told of a photo and of their own work, and what they tell.
class StoriesTest : public QObject {
    Q_OBJECT

    static int tell(const Phone& phone, const QJsonObject& question, QJsonObject texts) {
        texts["id"] = question["id"];
        if (!texts.contains("face")) texts["face"] = question["left"]["face"];
        return phone.post("api/tell", texts).status;
    }
    static QStringList storiesIn(Sofa& sofa) {
        QStringList all;
        for (const auto& [photo, stories] :
             sofa.with([](album::Album& album) { return album.engine().result()->stories; }))
            for (const people::Statement& each : stories)
                all << QString::fromStdString(each.as<people::Story>()->teller + ": " +
                                              each.as<people::Story>()->text);
        return all;
    }

private Q_SLOTS:
    void aStoryIsKeptOnceAndCanBeChanged() {
        Sofa sofa;
        Phone ada(sofa.invite({"same"}));
        ada.join("Ada");
        const QJsonObject question = ada.question();
        for (int i = 0; i < 2; ++i)
            QCOMPARE(tell(ada, question, {{"place", " Whitby\u202e "}, {"story", "One\r\n\r\n=Two\n"}}), 200);
        QCOMPARE(storiesIn(sofa), (QStringList{"Ada: Whitby", "Ada: One\n\n=Two"}));
        QCOMPARE(ada.question().value("id"), question["id"]);
        QCOMPARE(ada.question().value("left")["told"]["place"], "Whitby");

        QCOMPARE(tell(ada, question, {{"place", ""}, {"occasion", "A wedding"}}), 200);
        const QStringList kept{"Ada: One\n\n=Two", "Ada: A wedding"};
        QCOMPARE(storiesIn(sofa), kept);
        QCOMPARE(tell(ada, question, {{"place", "York"}, {"story", QString(4001, 'a')}}), 400);
        QCOMPARE(tell(ada, question, {{"story", 7}}), 400);
        QCOMPARE(tell(ada, question, {{"face", 99'999}, {"story", "Another photo"}}), 400);
        QCOMPARE(tell(ada, {{"id", 999}}, {{"face", 1}, {"story", "Another question"}}), 409);
        QCOMPARE(storiesIn(sofa), kept);
        // The longest texts fit in a request in any script.
        QCOMPARE(tell(ada, question,
                      {{"place", QString(200, u'李')},
                       {"occasion", QString(200, u'李')},
                       {"story", QString(4000, u'李')}}),
                 200);
    }

    void aGuestsStoriesAreWithdrawnWithTheirAnswers() {
        Sofa sofa;
        Phone ada(sofa.invite({"same"}));
        ada.join("Ada");
        QCOMPARE(tell(ada, ada.question(), {{"story", "Hers"}}), 200);
        sofa.with([](album::Album& album) {
            const people::PhotoId photo = album.log().back().as<people::Story>()->photo;
            album.apply({{people::Story{photo, people::Story::Topic::Place, "Edited", "Ada", true}},
                         {people::Story{photo, people::Story::Topic::Story, "The owner's"}}},
                        "Edit");
            album.withdrawAnswersOf("Ada");
        });
        QCOMPARE(storiesIn(sofa), QStringList{": The owner's"});
        sofa.with([](album::Album& album) { album.undo(); });
        QCOMPARE(storiesIn(sofa).size(), 3);
    }

    void thatsMeMeansTheSamePersonEachTimeAndCountsAsFound() {
        Sofa sofa;
        Phone ada(sofa.invite({"who"}));
        ada.join("Granny");
        QCOMPARE(ada.answer(ada.question(), {{"answer", "me"}}), 400);
        const QJsonObject self{{"answer", "name"}, {"name", "Ada Roe"}, {"isMe", true}};
        const QJsonObject first = ada.question();
        QVERIFY(first["minutesLeft"].toInt() > 0);
        QCOMPARE(ada.answer(first, self), 200);
        QCOMPARE(ada.post("api/undo", {{"id", first["id"]}}).status, 200);
        QVERIFY(!ada.question().contains("me"));
        QCOMPARE(ada.question().value("won")["people"], QJsonArray());

        QCOMPARE(ada.answer(ada.question(), self), 200);
        QCOMPARE(ada.question().value("me"), "Ada Roe");
        const QJsonValue found = ada.question().value("won")["people"][0];
        QVERIFY(found["name"] == "Ada Roe" && found["photos"] == 1 && found["inAlbum"].toInt() > 1);
        QCOMPARE(ada.answer(ada.question(), {{"answer", "me"}}), 200);
        const std::vector<library::LogEntry> log = sofa.log();
        QVERIFY(log.at(1).identity == log[0].identity && log[1].answerer == "Granny");
        QCOMPARE(ada.question().value("won")["people"][0]["photos"], 2);
    }

    void wordsInTheNameFieldMakeNoPersonAndGoWithAnUndo() {
        Sofa sofa;
        Phone hilde(sofa.invite({"who"}));
        hilde.join("Hilde");
        QJsonObject last;
        for (const char* words : {"Ada", "vielleicht Ada", "Schulfreundin", "meine Nichte Ada"}) {
            last = hilde.question();
            QCOMPARE(hilde.answer(last, {{"answer", "name"}, {"name", words}}), 200);
        }
        QCOMPARE(sofa.with([](album::Album& album) { return album.engine().named().size(); }), 1U);
        QCOMPARE(hilde.question().value("won")["people"][0]["photos"], 2);
        QCOMPARE(sofa.log().back().text, "meine Nichte Ada");
        QCOMPARE(hilde.post("api/undo", {{"id", last["id"]}}).status, 200);
        QStringList stories = storiesIn(sofa);
        stories.sort();
        QCOMPARE(stories, (QStringList{"Hilde: Schulfreundin", "Hilde: vielleicht Ada"}));
    }

    void aPhoneTakesTheDatesThatALetterDoes() {
        const people::Question question{people::WhenQuestion{1}};
        for (const auto& [words, meant] :
             std::map<QString, QString>{{"3.5.1968", "1968-05-03 "},
                                        {"3.5.68", "1968-05-03 "},
                                        {"Anfang der 70er", "1970-1973 "},
                                        {"Ostern 76", "1976 Ostern 76"},
                                        {"Weihnachten 1975", "1975 Weihnachten 1975"}}) {
            const guests::GuestAnswer read =
                guests::guestAnswer({{"answer", "date"}, {"date", words}}, question);
            QCOMPARE(
                QString::fromStdString(std::get<people::DateRange>(read.answer).text()) + ' ' + read.words,
                meant);
        }
    }

    void aQuestionHasTheCaptionButNoPartOfTheFilesName() {
        Sofa sofa;
        Phone ada(sofa.invite({"same"}));
        ada.join("Ada");
        const qint64 face = ada.question().value("left")["face"].toInteger();
        sofa.with([&](album::Album& album) {
            album.apply({{people::Caption{{album.catalog().faces.at(face).photo}, "summer 1934"}}},
                        "Caption");
        });
        const QJsonValue side = ada.question().value("left");
        QCOMPARE(side["caption"], "summer 1934");
        QCOMPARE(side.toObject().keys(), QStringList({"caption", "face", "picture", "preview", "whole"}));
    }

    void aPrintIsTurnedOverAndSeenOnItsPage() {
        Sofa sofa;
        QImage page(400, 200, QImage::Format_RGB32);
        page.fill(Qt::blue);
        QVERIFY(page.save(sofa.path("page.png")));
        page.fill(Qt::green);
        QVERIFY(page.save(sofa.path("back.png")));
        // The print lies on its side.
        const photos::Part print = photos::turned({0, {{0.1, 0.1}, {0.4, 0.1}, {0.4, 0.9}, {0.1, 0.9}}}, 1);
        library::Catalog catalog{sofa.home.path(), {}, {}, {}};
        catalog.faces[1] = {1, 1, {60, 60, 40, 40}};
        catalog.photos[1].paths = {"page.png"};
        catalog.photos[1].size = page.size();
        catalog.photos[2].paths = {"back.png"};
        const auto fields = [&] {
            return guests::PictureDesk::sideOf(guests::FaceSource::of(catalog, 1)).keys().join(' ');
        };
        catalog.photos[1].part = photos::turned({}, 1);
        QCOMPARE(fields(), "face picture preview whole");
        catalog.photos[1].part = print;
        catalog.photos[1].back = 2;
        QCOMPARE(fields(), "back face page picture preview whole");

        guests::PictureDesk desk(sofa.libraryFile, test::program());
        desk.allow("Ada", {guests::FaceSource::of(catalog, 1)});
        const auto fetch = [&](const QString& name) {
            const auto jpeg = std::make_shared<std::promise<QByteArray>>();
            desk.serve({guests::Call::Kind::Picture, "Ada", {}, name},
                       [jpeg](const guests::Response& response) { jpeg->set_value(response.body); });
            return QImage::fromData(jpeg->get_future().get());
        };
        QVERIFY(fetch("1/back").pixelColor(9, 9).green() > 240);
        const QImage shown = fetch("1/page");
        QCOMPARE(shown.size(), QSize(1000, 2000));
        QVERIFY(shown.pixelColor(500, 1500).red() < 20 && shown.pixelColor(500, 200).red() > 200);
    }
};

LIKENESS_TEST(StoriesTest)
#include "stories_test.moc"
