#include <QLineEdit>

#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"

namespace likeness::ui::people_workspace {

/// The questions that are no pairs: names, sheets and dates.
class CardsTest : public QObject {
    Q_OBJECT

    using Who = people::WhoQuestion;
    using Which = people::WhichQuestion;

    std::unique_ptr<Driver> user_;

    QString typed() { return user_->visible<QLineEdit>()->text(); }
    library::LogEntry lastEntry() { return user_->log().back(); }
    TileView& sheet() { return user_->view("Faces that may be this person"); }

    void enter(const QString& text) {
        user_->type(text);
        user_->press(Qt::Key_Return);
    }

    Which findMore() {
        user_->press(Qt::Key_Escape);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Return, Qt::Key_F}) user_->press(key);
        return std::get<Which>(user_->question().value().prompt);
    }

private Q_SLOTS:
    void init() {
        user_ = std::make_unique<Driver>();
        user_->openFreshDemo();
        user_->press(Qt::Key_Q);
    }

    void cleanup() { user_.reset(); }

    void theQuestionsOpenOnAFaceThatIsEasyToKnow() {
        const Who who = std::get<Who>(user_->question().value().prompt);
        const drawings::DrawnFace truth = truthOf(user_->overview(), who.face);
        QVERIFY(truth.age > 6);
        enter("Ada");
        QVERIFY(user_->shows("Ada: ") && user_->shows("1 person named"));
    }

    void typingSetsOffNoShortcut() {
        const Who who = user_->goOnTo<Who>();
        user_->type("ynswlraxq 120?");
        QCOMPARE(typed(), "ynswlraxq 120?");
        user_->press(Qt::Key_Home);
        for (int times = 0; times < 17; ++times) user_->press(Qt::Key_Delete);
        QVERIFY(typed().isEmpty() && user_->log().empty());
        user_->type("x");
        user_->press(Qt::Key_Escape);
        QVERIFY(typed().isEmpty());
        user_->press(Qt::Key_Return);
        QVERIFY(user_->log().empty());

        user_->press(Qt::Key_Delete);
        QCOMPARE(user_->overview().result().ignored, Faces{who.face});
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user_->log().empty());
        user_->press(Qt::Key_Escape);
        QCOMPARE(user_->screen(), Screen::People);
    }

    void aNumberKeyOrAClickChoosesANamedPerson() {
        Who who{user_->everybody()[2].anchor};
        const Faces known{user_->everybody()[0].anchor, user_->everybody()[1].anchor};
        for (const FaceId face : known) {
            const std::string name = "Person " + std::to_string(face);
            user_->document().name(face, {name});
            user_->settle();
            who.likeliest.push_back({name, user_->overview().personOf(face)->identity, face});
        }
        for (const bool byKey : {true, false}) {
            user_->ask(who);
            QCOMPARE(user_->view("Named people").tile(1).face, who.likeliest[1].face);
            byKey ? user_->press(Qt::Key_2) : user_->clickTile(user_->view("Named people"), 1);
            QCOMPARE(lastEntry().faces, Faces{who.face});
            QCOMPARE(lastEntry().identity.toStdString(), who.likeliest[1].identity);
            user_->press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void aNameIsCompletedOnlyOnRequest_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("down");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isAnna");
        QTest::newRow("the start of a name") << "Ann" << false << "Ann" << false;
        QTest::newRow("completed") << "ann" << true << "Anna" << true;
        QTest::newRow("the whole name") << "anna" << false << "Anna" << true;
        QTest::newRow("a namesake") << "Anna" << true << "Anna" << false;
    }

    void aNameIsCompletedOnlyOnRequest() {
        QFETCH(QString, text);
        QFETCH(bool, down);
        QFETCH(QString, name);
        QFETCH(bool, isAnna);
        const FaceId anna = user_->goOnTo<Who>().face;
        enter("Anna");
        const FaceId face = user_->goOnTo<Who>().face;
        user_->type(text);
        if (down) user_->press(Qt::Key_Down);
        user_->press(Qt::Key_Return);
        QCOMPARE(lastEntry().faces, Faces{face});
        QCOMPARE(lastEntry().text, name);
        QCOMPARE(lastEntry().identity.toStdString() == user_->overview().personOf(anna)->identity, isAnna);
    }

    void unknownFacesAreKeptForSomebodyElse() {
        const FaceId face = user_->goOnTo<Who>().face;
        user_->press(Qt::Key_Question);
        QCOMPARE(lastEntry().kind, "unrecognised");
        user_->press(Qt::Key_Escape);
        user_->press(Qt::Key_U);
        QCOMPARE(user_->view("Faces to ask somebody else").ids(), Faces{face});

        user_->clickButton("Ask somebody else");
        enter("Aunt  May");
        QVERIFY(user_->shows("Aunt May has the keyboard"));
        user_->answerRightly(user_->question().value());
        QCOMPARE(lastEntry().answerer, "Aunt May");
        user_->clickButton("Hand back");
        user_->answerRightly(user_->question().value());
        QCOMPARE(lastEntry().answerer, "");
    }

    void aSheetCountsOnlyWhatWasMarked() {
        const Which which = findMore();
        QVERIFY(which.items.size() > 4);
        for (int row = 0; row < std::ssize(which.items); ++row) {
            QCOMPARE(sheet().tile(row).badge, Badge::Blank);
            QVERIFY(sheet().viewport()->rect().contains(sheet().visualRect(sheet().model()->index(row, 0))));
        }
        user_->press(Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_N, Qt::Key_S, Qt::Key_Delete}) user_->press(key);
        user_->repeat(Qt::Key_Y);
        user_->press(Qt::Key_Return);
        QVERIFY(user_->log().empty());

        user_->press(Qt::Key_X);
        user_->press(Qt::Key_Return);
        std::vector<QString> expected{"same", "different", "unsure", "ignore"};
        expected.resize(which.items.size(), "different");
        const std::vector<library::LogEntry> log = user_->log();
        QCOMPARE(log.size(), expected.size());
        for (std::size_t i = 0; i < log.size(); ++i) {
            QCOMPARE(log[i].kind, expected[i]);
            QCOMPARE(log[i].faces, Faces{which.items[i].face});
        }
        QCOMPARE(user_->overview().snapshot().answers, 1);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user_->log().empty());
    }

    void aSheetIsAnsweredWithTheMouse() {
        const Which which = findMore();
        user_->clickButton("Yes to all");
        user_->clickTile(sheet(), 1);
        user_->chooseFromMenu(sheet(), 2, "Not sure");
        user_->clickButton("Done");
        const std::vector<library::LogEntry> log = user_->log();
        QCOMPARE(log.size(), which.items.size());
        for (std::size_t i = 0; i < log.size(); ++i)
            QCOMPARE(log[i].kind, QString(i == 1 ? "different" : i == 2 ? "unsure" : "same"));
    }

    void yearsAreAskedForAndEstimatesLookLikeEstimates() {
        user_->press(Qt::Key_1, Qt::AltModifier);
        while (const auto question = user_->question()) user_->answerRightly(*question);
        user_->press(Qt::Key_D);
        const auto born = user_->goOnTo<people::BornQuestion>();
        const std::size_t entries = user_->log().size();
        enter("3/4/1950");
        QCOMPARE(user_->log().size(), entries);
        QCOMPARE(typed(), "3/4/1950");
        user_->press(Qt::Key_Escape);
        user_->answerRightly(user_->question().value());
        QCOMPARE(lastEntry().kind, "born");

        user_->visible<PageStack>()->go({Screen::Person, born.person.front()});
        QVERIFY(user_->shows("born 19"));
        const TileView& timeline = user_->view("Timeline");
        int estimates = 0;
        for (int row = 0; row < std::ssize(timeline.ids()); ++row) {
            const Tile tile = timeline.tile(row);
            if (user_->overview().dateOf(*user_->overview().photoOf(tile.face)).isStated()) continue;
            QVERIFY2(tile.title.startsWith("about") && tile.quietTitle, qPrintable(tile.title));
            QVERIFY(!tile.detail.startsWith("aged"));
            ++estimates;
        }
        QVERIFY(estimates > 0);
    }
};

LIKENESS_TEST(CardsTest)

}  // namespace likeness::ui::people_workspace

#include "cards_test.moc"
