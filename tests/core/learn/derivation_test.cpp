#include "core/learn/derivation.h"

#include <QRegularExpression>
#include <QTest>

#include "core/learn/presets.h"
#include "core/teaching/formula.h"
#include "tests/support/suite.h"

using namespace likeness;

class DerivationTest : public QObject {
    Q_OBJECT

    static QString workingsOf(const lessons::Scene& scene) {
        const lessons::Recording recording(scene);
        QString text;
        for (const auto& step : lessons::derive(recording).steps)
            text += teaching::markedToPlain(step.working) + '\n';
        return text.remove(',');
    }

private Q_SLOTS:
    void derivesXAndTheBoundOfTheOpeningScene() {
        // By hand: level 1 risks (1/4 + 1/8 + …)/15 = 0.0333. A lead of 3 errs
        // once in 28, after 3 × (26/28) / 0.5 = 5.57 answers.
        const QString text = workingsOf(lessons::openingScene(lessons::Lesson::Max));
        for (const char* part : {"δ/2 = 0.125", "0.0333 + ", "so X = 4", "d = 0.0833", "= 0.0357",
                                 "12 × 1 + 3 × 5.57 = 28.7", "15 × 17 = 255", "n − 1 = 15"})
            QVERIFY2(text.contains(part), qPrintable(part + (" in " + text)));
    }

    void theRiskOfAskingOnceIsItsFormula() {
        const auto choose = [](int n, int k) {
            return k > n ? 0 : std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1));
        };
        for (const char* name : {"constant:0.2", "linear", "exponential", "value:2"})
            for (const int n : {2, 16, 37, 300})
                for (int level = 0; 1 << level < n; ++level) {
                    const auto model = crowd::ErrorModel::parse(name);
                    const int m = 1 << level;
                    double risk = 0;
                    for (int gap = 1; gap < n; ++gap)
                        risk += model.valueError(gap) * choose(n - 1 - gap, m - 1) / choose(n - 1, m);
                    QVERIFY(std::abs(crowd::Planner::riskOfAskingOnce(n, level, model) - risk) < 1e-9);
                }
    }

    void everySumComesOut() {
        static const QRegularExpression sum(R"((?:: |:\n)((?:[\d.]+ × [\d.]+(?: \+ )?)+) = ([\d.]*\d))");
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson)
            for (const char* model : {"constant:0", "constant:0.2", "linear", "value:2"})
                for (const int n : {2, 7, 24}) {
                    lessons::Scene scene = lessons::openingScene(static_cast<lessons::Lesson>(lesson));
                    scene.settings.n = n;
                    scene.settings.error = crowd::ErrorModel::parse(model);
                    scene.settings.stopping =
                        n == 7 ? crowd::Stopping::Majority : crowd::Stopping::Sequential;
                    scene.answers.emplace();  // the plan is enough
                    const QString text = workingsOf(scene);
                    int sums = 0;
                    for (const QRegularExpressionMatch& match : sum.globalMatch(text)) {
                        double total = 0;
                        for (const QString& term : match.captured(1).split(" + "))
                            total += term.section(" × ", 0, 0).toDouble() * term.section(" × ", 1).toDouble();
                        QVERIFY2(std::abs(total - match.captured(2).toDouble()) <= 0.015 * total,
                                 qPrintable(match.captured()));
                        ++sums;
                    }
                    QVERIFY2(sums == (scene.lesson() == lessons::Lesson::Correlated ? 1 : 2) &&
                                 !text.contains("nan") && !text.contains("inf"),
                             qPrintable(text));
                }
    }
};

LIKENESS_TEST(DerivationTest)
#include "derivation_test.moc"
