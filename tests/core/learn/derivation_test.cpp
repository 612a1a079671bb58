#include "core/learn/derivation.h"

#include <QRegularExpression>
#include <QTest>

#include "core/learn/presets.h"
#include "tests/support/suite.h"

using namespace likeness;

class DerivationTest : public QObject {
    Q_OBJECT

    static QString workingsOf(const lessons::Scene& scene) {
        const lessons::Recording recording(scene);
        QString text;
        for (const auto& step : lessons::derive(recording, recording.stateAt(0)).steps)
            text += step.working + '\n';
        return text.remove(',');
    }

private Q_SLOTS:
    void derivesXAndTheBoundOfTheOpeningScene() {
        // By hand: level 1 risks (1/4 + 1/8 + …)/15 = 0.0333, which the planner rounds up. A lead of 3 errs
        // once in 28, after 3 × (26/28) / 0.5 = 5.57 answers.
        const QString text = workingsOf(lessons::openingScene(lessons::Lesson::Max));
        for (const char* part : {"δ/2 = 0.125", "0.0334 + ", "so X = 4", "0.125 × 2/3 = 0.0833", "= 0.0357",
                                 "12 × 1 + 3 × 5.57 = 28.7", "15 × 17 = 255", "n − 1 = 15"})
            QVERIFY2(text.contains(part), qPrintable(part + (" in " + text)));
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
                    QVERIFY2(sums == 2 && !text.contains("nan") && !text.contains("inf"), qPrintable(text));
                }
    }
};

LIKENESS_TEST(DerivationTest)
#include "derivation_test.moc"
