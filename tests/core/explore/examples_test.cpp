#include <QTest>

#include "core/explore/results/steps.h"
#include "core/explore/scene/presets.h"
#include "tests/support/suite.h"

namespace likeness::explore {

class ExamplesTest : public QObject {
    Q_OBJECT

    static Findings solvedPreset(const QString& name) {
        const std::vector<Preset> all = presets();
        const auto preset =
            std::find_if(all.begin(), all.end(), [&](const Preset& one) { return one.name == name; });
        Findings findings{all.at(preset - all.begin()).make({}).scene, {.candidates = true}};
        finishMethods(findings, {});
        findGeometry(findings);
        return findings;
    }

private Q_SLOTS:
    void thePublishedFiguresHaveThePublishedAnswers() {
        const auto best = [](const Findings& findings) {
            return findings.outcome(Method::Exact)->answers[0];
        };
        const Findings max = solvedPreset("ANN with max");
        QCOMPARE(max.scene.name(best(max).row), "p3");
        QCOMPARE(best(max).value, search::distance(max.scene.point(2), max.scene.query.group[0]));
        QCOMPARE(best(solvedPreset("ANN with sum")).row, 3U);
        const search::Answer flexible = best(solvedPreset("FANN with sum, φ = 0.4"));
        QCOMPARE(flexible.row, 3U);
        QCOMPARE(flexible.support, (Rows{2, 3}));
    }

    void theNearWorstCasesAreNearTheirBounds() {
        for (const auto& [name, method, ratio] : {std::tuple{"AMAX1 near √2", Method::Single, 1.4135},
                                                  {"ASUM1 near 3", Method::Single, 2.959},
                                                  {"ASUM above 2", Method::Flexible, 2.117},
                                                  {"AMAX near 1 + 2√2", Method::Flexible, 3.826}}) {
            const Findings findings = solvedPreset(name);
            QVERIFY2(std::abs(*findings.ratio(method) - ratio) < 1e-3, name);
            QVERIFY(*findings.ratio(method) <= *findings.outcome(method)->bound);
        }
    }

    void everyStepHasASentenceAndTheLastHasTheAnswer() {
        for (const char* name : {"AMAX1", "ASUM1", "ASUM", "AMAX", "ASUM1 near 3", "A meeting place"}) {
            const Findings findings = solvedPreset(name);
            for (const Method method : kMethods) {
                if (!isApproximation(method) || !applies(method, findings.scene)) continue;
                const std::vector<Step> steps = stepsOf(findings, method);
                QVERIFY(steps.size() >= 4);
                for (const Step& step : steps) {
                    const QString sentence = sentenceFor(findings, step);
                    QVERIFY2(sentence.endsWith(u'.') && !sentence.contains(u'%'), qPrintable(sentence));
                }
                const Outcome& outcome = *findings.outcome(method);
                QCOMPARE(outcome.candidates[steps.back().candidate].answer, outcome.answers[0]);
                QVERIFY(sentenceFor(findings, steps.back())
                            .contains(findings.scene.name(outcome.answers[0].row)));
            }
        }
    }
};
LIKENESS_TEST(ExamplesTest)

}  // namespace likeness::explore

#include "examples_test.moc"
