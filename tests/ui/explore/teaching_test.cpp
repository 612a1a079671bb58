#include <QDoubleSpinBox>
#include <QSignalSpy>
#include <QTemporaryDir>

#include "core/explore/files/scene_file.h"
#include "core/search_lessons/pseudocode.h"
#include "core/search_lessons/search_study.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/explore/window.h"
#include "ui/explore/canvas/figure.h"
#include "ui/slides/show_view.h"

namespace likeness::ui::explore {

class TeachingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void openExample(Window& window, const QString& name) {
        for (const Preset& preset : presets())
            if (preset.name.startsWith(name)) window.page().opener().openPreset(preset);
        QVERIFY(window.settle());
    }

private Q_SLOTS:
    void presentsTheStepsAndTheirTheorem() {
        Window window;
        QVERIFY(window.settle());
        const QSignalSpy presenting(&window.workspace, &Workspace::presentingChanged);
        const auto& view = *window.workspace.findChild<slides::ShowView*>();
        const auto press = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(&window.workspace, key, modifiers);
            QTRY_VERIFY(!view.isLoading());
        };
        press(Qt::Key_F5);
        QVERIFY(view.accessibleDescription().startsWith("AMAX1 finds the smallest ball"));
        press(Qt::Key_End);
        QCOMPARE(view.page()->claim.heading, "Theorem 1");
        QCOMPARE(view.page()->currentLine, 2);
        QCOMPARE(view.page()->counters[1].value, window.best().value);
        press(Qt::Key_D);
        press(Qt::Key_W, Qt::ShiftModifier);
        QVERIFY(view.accessibleDescription().startsWith("Theorem 5"));
        press(Qt::Key_Escape);
        QVERIFY(window.canvas().isVisible() && presenting.size() == 2);
        QCOMPARE(window.workspace.height(), 680);

        press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        typePath(window, folder_.filePath("steps"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder_.filePath("steps.html")), 60'000);
        QVERIFY(test::readFile(folder_.filePath("steps.html")).contains("AMAX1 answers"));
    }

    void epsilonAndLambdaSetTheSampleAndAreSaved() {
        Window window;
        openExample(window, "ASUM, sampled");
        QCOMPARE(window.findings().outcome(Method::Sampled)->nearestNeighbourCalls, 34U);
        auto* lambda =
            partOf<QDoubleSpinBox>(window.page(), "Lambda, the chance that a sample misses the bound");
        lambda->selectAll();
        QTest::keyClicks(lambda, "0.01\r");
        QVERIFY(window.settle());
        QCOMPARE(window.findings().outcome(Method::Sampled)->nearestNeighbourCalls, 67U);
        QVERIFY(window.page().findChild<QLabel*>("sampleSize")->text().startsWith("Sample: 67 of"));
        QJsonObject saved = sceneToObject({window.scene(), {}});
        QCOMPARE(sceneFromObject(saved).scene.lambda, 0.01);
        saved["epsilon"] = 1;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, sceneFromObject(saved));
    }

    void aWorstCasesFigureNamesItsMethodRatioAndBound() {
        Window window;
        openExample(window, "ASUM1 near 3");
        exportFigure(folder_.filePath("worst.svg"), window.canvas().frame());
        for (const char* part : {"ASUM1 answers", "2.959 times", "most 3"})
            QVERIFY2(test::readFile(folder_.filePath("worst.svg")).contains(part), part);
    }

    void everyStepHasItsLineOfPseudocode() {
        for (const search::Aggregate aggregate : {search::Aggregate::Sum, search::Aggregate::Max}) {
            Findings findings{presets().front().make({}).scene, {.candidates = true}};
            findings.scene.query.aggregate = aggregate;
            finishMethods(findings, {});
            findGeometry(findings);
            for (const Method method : {Method::Single, Method::Flexible, Method::Sampled}) {
                const std::vector<teaching::CodeLine> code = pseudocodeOf(method, findings.scene.query);
                for (const Step& step : stepsOf(findings, method)) {
                    if (step.phase == Step::Phase::Start) continue;
                    const QString line = code.at(lineOf(step, aggregate)).text;
                    QCOMPARE(line.contains("$p ∈ P$ nearest"), step.phase == Step::Phase::Neighbour);
                    QVERIFY(step.phase != Step::Phase::Verdict || line.startsWith("return"));
                }
            }
        }
    }

    void theExperimentsRatiosKeepToTheTheorems() {
        SearchStudy study(generate({Spread::Clustered, 1000}).scene, {});
        QVERIFY(!study.generatesPoints());
        while (study.overGroupSize().back().ratios[0].count() == 0) study.advance();
        for (const SearchStudy::Point& point : study.overPhi()) {
            QVERIFY(point.ratios[0].value() >= 1 && point.ratios[0].value() <= 3);
            QVERIFY(point.ratios[0].value() <= point.ratios[2].value());
            QCOMPARE(point.ratios[3].value(), 1.0);
        }
        QCOMPARE(study.csv().count('\n'), 1 + 5 * study.trialsDone());
    }
};
LIKENESS_TEST(TeachingTest)

}  // namespace likeness::ui::explore

#include "teaching_test.moc"
