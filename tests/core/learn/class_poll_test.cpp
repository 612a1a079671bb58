#include "core/learn/class_poll.h"

#include <QTest>

#include <random>

#include "core/learn/presets.h"
#include "core/learn/recording.h"
#include "tests/support/suite.h"

using namespace likeness;
using lessons::ClassPoll;

class ClassPollTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Students who are never wrong answer in any order, so an answer that reached another pair would show.
    void everyAnswerReachesItsOwnPair() {
        std::mt19937 random(1);
        for (const auto lesson :
             {lessons::Lesson::Max, lessons::Lesson::Cluster, lessons::Lesson::FewRounds}) {
            lessons::Scene scene = lessons::openingScene(lesson);
            scene.settings.n = 8;
            scene.answers.emplace();
            std::optional<lessons::Recording> recording(scene);
            const crowd::Truth truth = recording->items().truth;
            ClassPoll poll;
            poll.setRound(recording->openRound());
            std::set<std::tuple<QString, crowd::Item, crowd::Item>> given;
            for (int turn = 0; turn < 20'000 && !recording->result(); ++turn) {
                const QString student = QString::number(random() % 60);
                const auto ticket = poll.deal(student, {});
                if (!ticket || random() % 2 == 0) continue;
                QVERIFY(given.emplace(student, ticket->question.left, ticket->question.right).second);
                poll.answer(student, crowd::yesIf(!truth.contradicts(ticket->question, true)));
                const std::vector<lessons::Reply> replies = poll.takeReplies();
                if (replies.empty()) continue;
                scene.answers->insert(scene.answers->end(), replies.begin(), replies.end());
                poll.setRound(recording.emplace(scene).openRound());
            }
            QVERIFY(recording->isRight());
            QCOMPARE(scene.answers->size(), given.size());
            recording->forEachAnswer([&](const crowd::Answered& event, const lessons::Reply& reply) {
                QVERIFY(!truth.contradicts(event.question, reply.verdict()));
            });
        }
    }

    void aSlowStudentHoldsNobodyUpAndAStuckVoteSaysSo() {
        const crowd::Question pair{crowd::QuestionKind::Greater, crowd::Purpose::UpperMatch, 0, 1, 1};
        const ClassPoll::Time start;
        ClassPoll poll;
        poll.setRound({pair});
        QVERIFY(poll.deal("Ada", start));
        QVERIFY(!poll.deal("Bo", start));
        QVERIFY(poll.deal("Bo", start + ClassPoll::kPatience));
        poll.answer("Bo", crowd::Answer::Yes);
        poll.answer("Ada", crowd::Answer::No);
        QCOMPARE(poll.takeReplies(), std::vector{lessons::replyOf(crowd::Answer::Yes)});

        poll.setRound({pair, pair});
        QCOMPARE(poll.takeReplies(), std::vector{lessons::replyOf(crowd::Answer::No)});
        QVERIFY(!poll.deal("Ada", start));
        QVERIFY(poll.votes().at(0).isStuck);
    }
};

LIKENESS_TEST(ClassPollTest)
#include "class_poll_test.moc"
