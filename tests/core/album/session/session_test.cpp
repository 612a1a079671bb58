#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include "core/album/session/names.h"
#include "core/album/session/protocol.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/suite.h"

namespace likeness::album {

class SessionTest : public QObject {
    Q_OBJECT

    Shelf shelf_;

    static people::Aim who(const char* answerer) { return {.kinds = {"who"}, .answerer = answerer}; }

private Q_SLOTS:
    void initTestCase() {
        for (int photo = 0; photo < 16; ++photo)
            shelf_.put(QString("%1.png").arg(10 + photo), photo + 1, {photo / 3 % 2});
        shelf_.scan();
        Album album(shelf_.file, shelf_.folder);
        for (const people::FaceId first : {1, 4})
            album.apply(
                {{people::Regrouping{people::Regrouping::Kind::Move, {first + 1, first + 2}, {first}}}},
                "Move");
    }

    void openQuestionsAreAboutDifferentFacesAndAnsweredInAnyOrder() {
        Album album(shelf_.file, shelf_.folder);
        Session& session = album.session();
        const people::Question first = session.next(who("Ada")).value();
        const people::Question second = session.next(who("Bo")).value();
        QVERIFY(first.id != second.id && first.faces() != second.faces());

        QVERIFY_THROWS_EXCEPTION(people::UnfitAnswer, session.answer(second.id, people::Choice::Yes));
        QVERIFY(session.answer(second.id, people::Name{"Zoë"}));
        QVERIFY(!session.answer(second.id, people::Name{"Zoë"}));
        QVERIFY(session.answer(first.id, people::Name{" ZOE\u0308 "}));

        const std::vector<people::Statement> stored =
            Album(shelf_.file, shelf_.folder, 1, Album::Access::Read).log();
        QCOMPARE(stored.size(), 4U);
        QCOMPARE(stored[2].answerer, "Bo");
        QCOMPARE(stored[3].answerer, "Ada");
        QCOMPARE(stored[3].as<people::Naming>()->name, "Zoë");
        QCOMPARE(stored[3].as<people::Naming>()->person, stored[2].as<people::Naming>()->person);
    }

    void whatIsOnlySpellingMakesNoSecondPerson() {
        const std::vector<people::NamedPerson> named{{"Zoë O'Hara-Roe", "zoe", 0, "zoe ohara roe"},
                                                     {"Rene", "him", 0, "rene"},
                                                     {"René", "her", 0, "rene"}};
        for (const char* typed : {"Zoe O’Hara Roe", "zoë  ohara-roe.", "ZOË O´HARA–ROE"})
            QCOMPARE(personMeantBy({typed}, named).identity, "zoe");
        QCOMPARE(personMeantBy({"René"}, named).identity, "her");
        QCOMPARE(personMeantBy({"Zoë"}, named).identity, "");
    }

    void aSheetIsOneAnswerAndOneUndo() {
        Album album(shelf_.file, shelf_.folder);
        const int before = album.answers();
        const std::vector<people::Statement> log = album.log();
        const people::Question sheet = album.session().next({.focus = 1, .kinds = {"which"}}).value();
        const std::size_t faces = sheet.as<people::WhichQuestion>()->items.size();
        QVERIFY(faces > 1 && album.session().answer(sheet.id, people::Ticks(faces, people::Choice::Yes)));
        QCOMPARE(album.answers(), before + 1);
        album.undo();
        QVERIFY(album.log() == log);
    }

    void aReplyMustFitItsQuestion_data() {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<int>("fitting");
        QTest::newRow("ticks") << QByteArray(R"({"answer":["Yes"," ignore"]})") << 0;
        QTest::newRow("a name") << QByteArray(R"({"answer":"name","name":"Ada"})") << 1;
        QTest::newRow("a year as a number") << QByteArray(R"({"answer":"date","date":1975})") << 2;
        for (const char* unfit :
             {R"({"answer":["yes"]})", R"({"answer":["yes","left"]})", R"({"answer":"name","name":" "})",
              R"({"answer":"date","date":"soon"})", R"({"answer":7})", "{}"})
            QTest::newRow(unfit) << QByteArray(unfit) << -1;
    }
    void aReplyMustFitItsQuestion() {
        QFETCH(QByteArray, reply);
        QFETCH(int, fitting);
        const std::vector<people::Question> questions{{people::WhichQuestion{{1}, "Ada", {{2}, {3}}}},
                                                      {people::WhoQuestion{1}},
                                                      {people::WhenQuestion{1}}};
        for (int kind = 0; kind < std::ssize(questions); ++kind) {
            const auto read = [&] { answerFrom(QJsonDocument::fromJson(reply).object(), questions[kind]); };
            if (kind == fitting)
                QVERIFY_THROWS_NO_EXCEPTION(read());
            else
                QVERIFY_THROWS_EXCEPTION(people::UnfitAnswer, read());
        }
    }
};
LIKENESS_TEST(SessionTest)

}  // namespace likeness::album

#include "session_test.moc"
