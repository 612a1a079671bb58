#include <sys/resource.h>

#include <QScopeGuard>

#include <csignal>

#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/pages/question_page.h"
#include "ui/people/widgets/face_panel.h"

namespace likeness::ui::people_workspace {

class QuestionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rightAnswersSortOutTheDemo() {
        Driver user;
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        const auto answerAll = [&] {
            while (const auto question = user.question()) user.press(rightKey(user.overview(), *question));
        };
        QVERIFY(user.shows("Same person?") && user.shows("useful questions left"));
        answerAll();
        QVERIFY(user.shows("Who is who is settled"));
        user.press(Qt::Key_Return);
        QVERIFY(user.shows("Which is more recent?"));
        answerAll();
        user.press(Qt::Key_Return);
        QCOMPARE(user.screen(), Screen::People);

        const int answers = user.overview().snapshot().answers;
        QVERIFY2(answers >= 24 && answers <= 120, qPrintable(QString::number(answers)));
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

    void unsureIgnoreUndoAndRedo() {
        Driver user;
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
        user.openFreshDemo();
        user.press(Qt::Key_Q);
        user.press(Qt::Key_2);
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
        using people::EntryKind;
        user.document().apply({{EntryKind::Same, {faces[0]}, {faces[1]}, {}, true},
                               {EntryKind::Same, {faces[1]}, {faces[2]}, {}, true},
                               {EntryKind::Different, {faces[2]}, {faces[0]}, {}, true}},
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
};

LIKENESS_TEST(QuestionsTest)

}  // namespace likeness::ui::people_workspace

#include "questions_test.moc"
