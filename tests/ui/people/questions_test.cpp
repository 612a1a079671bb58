#include <sys/resource.h>

#include <QAbstractButton>
#include <QScopeGuard>

#include <csignal>

#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/questions/question_page.h"
#include "ui/people/widgets/face_panel.h"

namespace likeness::ui::people_workspace {

class QuestionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rightAnswersSortOutTheDemo_data() {
        QTest::addColumn<bool>("pairsOnly");
        QTest::newRow("one sitting") << false;
        QTest::newRow("pairs, one goal after the other") << true;
    }

    void rightAnswersSortOutTheDemo() {
        QFETCH(bool, pairsOnly);
        Driver user;
        if (pairsOnly) user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        bool allPairs = true;
        const auto answerAll = [&] {
            while (const auto question = user.question()) {
                allPairs = allPairs && question->pair();
                user.answerRightly(*question);
            }
        };
        QCOMPARE(user.visible<PageStack>()->place().goal, people::Goal::Everything);
        QVERIFY(user.shows("minute"));
        if (pairsOnly) {
            user.press(Qt::Key_1, Qt::AltModifier);
            answerAll();
            QVERIFY(user.shows("Who is who is settled"));
            QCOMPARE(user.primaryButtons(), QStringList{"Go on to the dates"});
            user.press(Qt::Key_L);
            QCOMPARE(user.visible<PageStack>()->place().goal, people::Goal::Latest);
        }
        answerAll();
        QCOMPARE(user.shows("That is all that is worth asking"), !pairsOnly);
        user.clickButton("See the result");
        QCOMPARE(user.screen(), Screen::People);

        const int answers = user.overview().snapshot().answers;
        QCOMPARE(allPairs, pairsOnly);
        QVERIFY2(answers >= 10 && answers <= 120, qPrintable(QString::number(answers)));
        QCOMPARE(user.overview().totals().seenAgain, drawings::kFamilySize);
        for (const Person& person : user.everybody())
            for (const FaceId face : facesOf(person)) {
                const drawings::DrawnFace& latest = truthOf(user.overview(), person.latest);
                QCOMPARE(truthOf(user.overview(), face).person, latest.person);
                QVERIFY(truthOf(user.overview(), face).age <= latest.age);
            }
    }

    void aKeyAnswersOnlyTheQuestionOnTheScreen() {
        Driver user;
        user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        user.press(Qt::Key_Left);  // belongs to the other kind of question
        QCOMPARE(user.overview().snapshot().answers, 0);
        auto* page = user.visible<QuestionPage>();
        for (QAction* action : page->findChildren<QAction*>())
            if (action->text() == "Yes" || action->text() == "No") action->trigger();
        user.settle();
        QCOMPARE(user.overview().snapshot().answers, 1);
    }

    void aHeldKeyOrADoubleClickAnswersOnce() {
        Driver user;
        user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        user.press(Qt::Key_Y);
        user.repeat(Qt::Key_Y);
        user.repeat(Qt::Key_Down);
        user.repeat(Qt::Key_Left, Qt::ShiftModifier);
        user.repeat(Qt::Key_Z, Qt::ControlModifier);
        for (QAbstractButton* button : user.window().findChildren<QAbstractButton*>()) {
            if (!button->isVisible() || button->text() != "Yes") continue;
            QTest::mouseDClick(button, Qt::LeftButton);
            QTest::mouseRelease(button, Qt::LeftButton);
        }
        user.press(Qt::Key_2, Qt::AltModifier);
        QVERIFY(user.question()->as<people::GreaterQuestion>());
        user.repeat(Qt::Key_Left);
        user.repeat(Qt::Key_Right);
        QCOMPARE(user.log().size(), 1);
    }

    void eitherFaceOfAPairCanBeNamed() {
        Driver user;
        user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        for (const auto& [key, name] : {std::pair(Qt::Key_L, "Yan"), std::pair(Qt::Key_R, "Nils")}) {
            const people::Pair pair = user.goOnTo<people::SameQuestion>();
            user.press(key);
            user.type(name);
            user.press(Qt::Key_Return);
            QCOMPARE(user.log().back().kind, "recognised");
            QCOMPARE(user.log().back().faces, Faces{key == Qt::Key_L ? pair.left : pair.right});
            QCOMPARE(user.log().back().text, name);
        }
        QCOMPARE(user.log().size(), 2);
    }

    void unsureIgnoreUndoAndRedo() {
        Driver user;
        user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        const people::Question first = user.question().value();
        const QRect faceArea = user.visible<FacePanel>()->pictureArea();
        user.press(Qt::Key_W);
        QVERIFY(user.visible<FacePanel>()->pictureArea() != faceArea);
        QVERIFY(user.shows(user.overview().photoOf(first.pair()->left)->paths.first()));
        user.press(Qt::Key_S);
        const people::Question second = user.question().value();
        QVERIFY(second.pair()->left != first.pair()->left || second.pair()->right != first.pair()->right);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(user.overview().result().ignored, Faces{second.pair()->right});
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.overview().result().ignored.empty());
        QCOMPARE(user.question()->pair()->right, second.pair()->right);
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.overview().result().ignored, Faces{second.pair()->right});
    }

    void anOrderQuestionCanPartTwoPeople() {
        Driver user;
        user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        user.press(Qt::Key_2, Qt::AltModifier);
        const people::Question question = user.question().value();
        const auto areOne = [&] {
            return user.overview().personOf(question.pair()->left) ==
                   user.overview().personOf(question.pair()->right);
        };
        QVERIFY(question.as<people::GreaterQuestion>() && areOne());
        user.press(Qt::Key_N);
        QVERIFY(!areOne());
        QVERIFY(!user.question() || user.question()->prompt != question.prompt);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(areOne());
    }

    void aFullDiskKeepsTheQuestion() {
        Driver user;
        user.keepToPairs();
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        const people::Question question = user.question().value();
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            const rlimit none{0, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &none);
            user.press(Qt::Key_Y);
        }
        QVERIFY(user.shows("Your answer was not saved."));
        user.press(Qt::Key_Return);
        QCOMPARE(user.overview().snapshot().answers, 0);
        QCOMPARE(user.question().value().prompt, question.prompt);
        user.press(Qt::Key_Y);
        QCOMPARE(user.overview().snapshot().answers, 1);
    }

    void aContradictionIsShownAndSettled() {
        Driver user;
        user.openFreshDemo();
        const Faces faces = facesOf(user.everybody().front());
        const auto compared = [&](int left, int right, bool same) {
            return people::answered(people::Comparison{faces[left], faces[right], same}).front();
        };
        user.document().apply({compared(0, 1, true), compared(1, 2, true), compared(2, 0, false)},
                              "Three answers", {});
        user.settle();
        QVERIFY(user.shows("contradict each other"));
        user.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(user.screen(), Screen::Conflicts);
        for (int turns = 0; turns < 3 && !user.shows("different people"); ++turns) user.press(Qt::Key_Right);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.screen(), Screen::People);
        QVERIFY(!user.shows("contradict each other"));
        QCOMPARE(user.overview().personOf(faces[0]), user.overview().personOf(faces[2]));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.shows("contradict each other"));
    }

    void aNameCanBeTheSlipInAContradiction() {
        Driver user;
        user.openFreshDemo();
        const Faces faces = facesOf(user.everybody().front());

        user.document().name(faces[0], {"Ada"});
        user.document().name(faces[1], {"Ada"});
        user.document().apply(people::answered(people::Comparison{faces[0], faces[1], false}), "An answer",
                              {});
        user.settle();
        user.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(user.screen(), Screen::Conflicts);
        for (int turns = 0; turns < 3 && !user.shows("this is Ada"); ++turns) user.press(Qt::Key_Right);
        QVERIFY(user.shows("You said that this is Ada"));
        user.press(Qt::Key_Delete);
        QVERIFY(user.overview().result().conflicts.empty());
        QVERIFY(user.overview().personOf(faces[0]) != user.overview().personOf(faces[1]));
    }
};

LIKENESS_TEST(QuestionsTest)

}  // namespace likeness::ui::people_workspace

#include "questions_test.moc"
