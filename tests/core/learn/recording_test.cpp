#include "core/learn/recording.h"

#include <QTest>

#include "core/crowd/run.h"
#include "core/crowd/simulated_crowd.h"
#include "core/learn/lesson_text.h"
#include "core/learn/narration.h"
#include "core/learn/presets.h"
#include "core/learn/study.h"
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
                QCOMPARE(recording.questionsCsv().count('\n'), answers + 1);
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
                             .answers = std::vector{crowd::Answer::No}};
        QVERIFY(ending(scene).endsWith("Anjou belongs with Bosc."));
        scene.rows.types[1] = "apple";
        scene.answers = {crowd::Answer::Yes};
        QVERIFY(ending(scene).endsWith("Anjou does not belong with Bosc."));
        scene.answers = {crowd::Answer::Unsure};
        const lessons::Recording unsure(scene);
        QVERIFY(lessons::narrate(unsure, 1, unsure.stateAt(1), true).endsWith("falls to “different”."));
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
