#include "core/learn/recording.h"

#include <QTest>

#include "core/crowd/run.h"
#include "core/crowd/simulated_crowd.h"
#include "core/learn/lesson_text.h"
#include "core/learn/narration.h"
#include "core/learn/presets.h"
#include "core/learn/run_tables.h"
#include "core/learn/study.h"
#include "core/learn/wording.h"
#include "tests/support/suite.h"

using namespace likeness;

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepHasItsSentenceAndItsLine() {
        for (int index = 0; index < lessons::kLessonCount; ++index) {
            for (const int n : {0, 1, 2, 11}) {
                const auto lesson = static_cast<lessons::Lesson>(index);
                lessons::Scene scene = lessons::openingScene(lesson);
                scene.settings.n = n;
                scene.settings.k = 2;
                scene.crowd = crowd::ErrorModel::constant(0.3);
                const lessons::Recording recording(scene);
                const lessons::LessonText text = lessons::textOf(lesson);
                int answers = 0;
                for (int step = 0; step <= recording.lastStep(); ++step) {
                    const lessons::RunState state = recording.stateAt(step);
                    if (std::get_if<crowd::Answered>(recording.eventAt(step))) ++answers;
                    QCOMPARE(state.questions, answers);
                    QVERIFY(text.lineFor(lessons::kindOfStep(recording.eventAt(step))) >= 0);
                    const QString hidden = lessons::narrate(recording, step, state, false);
                    QVERIFY2(hidden.endsWith('.') && !hidden.contains("wrong") && !hidden.contains("right"),
                             qPrintable(hidden));
                }
                QCOMPARE(answers, recording.result()->questions);
                QCOMPARE(lessons::questionsCsv(recording).count('\n'), answers + 1);
            }
        }
    }

    void seekingAgreesWithTheRun() {
        const lessons::Recording recording(
            {.settings = {
                 .problem = crowd::Problem::Cluster, .n = 200, .error = crowd::ErrorModel::constant(0.2)}});
        const crowd::Truth& truth = recording.items().truth;
        lessons::RunState live(200);
        int step = 0;
        int compared = 0;
        crowd::solve(recording.settings(), crowd::SimulatedCrowd(truth, recording.settings().error, 1),
                     [&](const crowd::Event& event) {
                         live.apply(event, truth);
                         if (step++ % 97 != 0) return;
                         const lessons::RunState sought = recording.stateAt(step - 1);
                         QCOMPARE(sought.list, live.list);
                         QCOMPARE(sought.wrongAnswers, live.wrongAnswers);
                         ++compared;
                     });
        QVERIFY(compared > 50);
    }

    void stepsByRound() {
        const lessons::Recording recording({.settings = {.n = 8}});
        std::vector<int> asked(3);
        int step = 0;
        for (int& questions : asked) {
            step = recording.nextRound(step);
            questions = recording.stateAt(step).questions;
        }
        QCOMPARE(asked, (std::vector{4, 6, 7}));
        QCOMPARE(recording.stateAt(recording.previousRound(step)).questions, 6);
        QCOMPARE(recording.nextRound(step), recording.lastStep());
        QCOMPARE(recording.previousRound(0), 0);
    }

    void failurePresetsFail() {
        int failures = 0;
        for (const lessons::Preset& preset : lessons::presets()) {
            const bool failure = preset.name.startsWith("Failure");
            QVERIFY2(lessons::Recording(preset.scene()).isRight() != failure, qPrintable(preset.name));
            failures += failure ? 1 : 0;
        }
        QVERIFY(failures >= 2);
    }

    void saysWhatWentWrong() {
        const auto ending = [](const lessons::Scene& scene) {
            const lessons::Recording recording(scene);
            return lessons::narrate(recording, recording.lastStep(), recording.stateAt(recording.lastStep()),
                                    true);
        };
        QVERIFY(ending(lessons::presets()[3].scene()).endsWith("left out by the budget."));
        lessons::Scene scene{.settings = {.problem = crowd::Problem::Cluster},
                             .items = lessons::ItemStyle::Rows,
                             .rows = {{"Bosc", "Anjou"}, {}, {"pear", "pear"}},
                             .answers = std::vector{lessons::replyOf(crowd::Answer::No)}};
        QVERIFY(ending(scene).endsWith("Anjou belongs with Bosc."));
        scene.rows.types[1] = "apple";
        scene.answers = {lessons::replyOf(crowd::Answer::Yes)};
        QVERIFY(ending(scene).endsWith("Anjou does not belong with Bosc."));
        scene.answers = {lessons::replyOf(crowd::Answer::Unsure)};
        const lessons::Recording unsure(scene);
        QVERIFY(lessons::narrate(unsure, 1, unsure.stateAt(1), true)
                    .endsWith("counts for “different” by default."));
    }

    void everyCurveHasItsOwnName() {
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson) {
            const lessons::Study study(lessons::openingScene(static_cast<lessons::Lesson>(lesson)));
            for (const lessons::Study::Chart& chart : study.charts()) {
                QStringList names;
                for (const lessons::Study::Curve& curve : chart.curves) {
                    names << curve.name;
                    if (!curve.theoryName.isEmpty()) names << curve.theoryName;
                }
                QVERIFY2(names.removeDuplicates() == 0 && !names.contains("measured"),
                         qPrintable(names.join('|')));
            }
        }
    }

    void theSummaryFollowsThePlan() {
        lessons::Scene scene = lessons::openingScene(lessons::Lesson::Max);
        for (const char* model : {"constant:0", "constant:0.1", "constant:0.2", "linear", "exponential"})
            for (const double delta : {0.01, 0.25, 0.9}) {
                scene.settings.error = crowd::ErrorModel::parse(model);
                scene.settings.delta = delta;
                const lessons::Recording recording(scene);
                const crowd::Plan plan = recording.stateAt(0).plan;
                const QString summary = lessons::summaryOf(recording);
                QCOMPARE(summary.contains("first matches need a vote"), plan.levels.front().lead > 1);
                const bool someVote = plan.lowerLevels() < std::ssize(plan.levels);
                QCOMPARE(summary.contains("far weaker rivals"),
                         model[0] != 'c' && plan.lowerLevels() > 0 && someVote);
            }
    }

    void theBudgetsNarrationAndPodiumFollowTheRun() {
        lessons::Scene scene = lessons::openingScene(lessons::Lesson::Budget);
        scene.settings.k = 3;
        int cutShort = 0;
        int overturned = 0;
        for (scene.settings.seed = 1; scene.settings.seed <= 40; ++scene.settings.seed) {
            const lessons::Recording recording(scene);
            QCOMPARE(recording.stateAt(recording.lastStep()).ranking, recording.result()->ranking);
            for (int step = 0; step < recording.lastStep(); ++step) {
                const auto* event = std::get_if<crowd::Answered>(recording.eventAt(step));
                if (!event || !event->settled || event->tally.isLevel()) continue;
                if (event->question.purpose == crowd::Purpose::Recheck) {
                    overturned += event->tally.verdict() && !event->cutShort ? 1 : 0;
                    continue;
                }
                const lessons::RunState state = recording.stateAt(step);
                const int level = state.meetingOf(event->question.left, event->question.right).first;
                const bool early =
                    std::abs(event->tally.yes - event->tally.no) < state.plan.levels[level - 1].lead;
                QCOMPARE(lessons::narrate(recording, step, state, true).contains("ends the vote early"),
                         early);
                cutShort += early ? 1 : 0;
            }
        }
        QVERIFY(cutShort > 0 && overturned > 0);
    }

    void correlatedOpensOnACaseThatItWins() {
        const lessons::Recording recording(lessons::openingScene(lessons::Lesson::Correlated));
        QVERIFY(static_cast<double>(recording.result()->questions) < 0.9 * recording.bounds().naive);
    }

    void theHeatsCountWinsThatWereNotAskedAgain() {
        const lessons::Recording recording(
            {.settings = {.problem = crowd::Problem::TopK, .n = 18, .k = 3, .rounds = 2}});
        const lessons::RunState state = recording.stateAt(recording.lastStep());
        const auto& finalists = state.tiers.back().groups.front().members;
        QCOMPARE(std::ranges::max(finalists, {}, &lessons::Tier::Member::count).count,
                 std::ssize(finalists) - 1);
        QVERIFY(static_cast<double>(state.questions) < recording.bounds().bound);
    }

    void theBudgetsGuaranteeHolds() {
        lessons::Study study(lessons::openingScene(lessons::Lesson::Budget));
        for (int batch = 0; batch < 3; ++batch) study.advance();
        const lessons::Study::Chart& chart = study.charts().front();
        int checked = 0;
        for (const lessons::Study::Curve& curve : chart.curves)
            for (const lessons::Study::Point& point : curve.points) {
                if (curve.theoryName.isEmpty()) continue;
                QVERIFY(chart.estimate(point).high >= point.theory);
                ++checked;
            }
        QVERIFY(checked > 5);
    }

    void noMajorityFixesThePersistentCrowd() {
        lessons::Scene scene = lessons::presets()[1].scene();
        for (const double delta : {1e-3, 1e-6, 1e-12}) {
            scene.settings.delta = delta;
            QVERIFY(!lessons::Recording(scene).isRight());
        }
    }

    void aStudyShowsNearlyOneQuestionAnItem() {
        lessons::Study study(lessons::openingScene(lessons::Lesson::Max));
        study.advance();
        const lessons::Study::Chart& cost = study.charts().front();
        QVERIFY(cost.estimate(cost.curves[0].points.back()).value > 3);
        QVERIFY(cost.estimate(cost.curves[2].points.back()).value < 1.05);
        QVERIFY(study.trialsDone() > 0 && !study.finished());
        QVERIFY(study.csv().contains("exponential"));
        QVERIFY(study.csv().contains("Algorithm 1") && study.title().contains("Algorithm 1"));
    }

    void aStudyShowsWhatCorrelationSaves() {
        lessons::Scene scene = lessons::openingScene(lessons::Lesson::Correlated);
        scene.crowd = crowd::ErrorModel::constant(0.1);
        lessons::Study study(scene);
        study.advance();
        const lessons::Study::Chart& cost = study.charts().front();
        const auto atMostTypes = [&](int curve) {
            return cost.estimate(cost.curves[curve].points.back()).value;
        };
        QVERIFY(atMostTypes(0) > 2 * atMostTypes(1));
    }
};

LIKENESS_TEST(RecordingTest)
#include "recording_test.moc"
