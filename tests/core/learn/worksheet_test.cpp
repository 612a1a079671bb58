#include "core/learn/worksheet.h"

#include <QRegularExpression>
#include <QTest>

#include <ranges>

#include "core/crowd/heats.h"
#include "core/crowd/theory.h"
#include "core/learn/predictions.h"
#include "core/learn/presets.h"
#include "core/learn/wording.h"
#include "tests/support/suite.h"

using namespace likeness;

namespace {

/// Plays an exercise from its two tables, as a student does.
struct Student {
    explicit Student(const lessons::Exercise& exercise)
        : list(exercise.tables[0][0][1].split(", ")), rows(exercise.tables[1]) {}

    /// Whether the next row's vote goes to the left item, or to "same".
    bool vote(const crowd::VoteRule& rule) {
        crowd::Tally tally;
        const QStringList answers = rows.at(++row)[3].split(' ');
        while (rule.missingAnswers(tally) > 0)
            ++(QString("LY").contains(answers.at(tally.total())) ? tally.yes : tally.no);
        questions += tally.total();
        return tally.verdict();
    }

    QStringList playTournament(const crowd::Plan& plan, int k) {
        std::vector<QStringList> levels{list};
        const auto play = [&](std::size_t level, qsizetype node) {
            const QString left = levels[level - 1][2 * node];
            const QString right = levels[level - 1].value(2 * node + 1);
            if (left.isEmpty() || right.isEmpty()) return QString(left + right);
            return vote(plan.levels[level - 1]) ? left : right;
        };
        while (levels.back().size() > 1) {
            QStringList winners;
            for (qsizetype node = 0; 2 * node < levels.back().size(); ++node)
                winners << play(levels.size(), node);
            levels.push_back(winners);
        }
        QStringList ranking = levels.back();
        while (ranking.size() < k) {
            const qsizetype leaf = levels[0].indexOf(ranking.back());
            levels[0][leaf].clear();
            for (std::size_t level = 1; level < levels.size(); ++level)
                levels[level][leaf >> level] = play(level, leaf >> level);
            ranking << levels.back()[0];
        }
        return ranking;
    }

    QStringList sweep(const crowd::VoteRule& rule) {
        QStringList cluster{list.takeFirst()};
        for (const QString& other : std::exchange(list, {})) (vote(rule) ? cluster : list) << other;
        return cluster;
    }

    void playRound(int heats, const crowd::VoteRule& rule) {
        QStringList rest = std::exchange(list, {});
        for (; heats > 0; --heats) {
            const QStringList heat = rest.first((rest.size() + heats - 1) / heats);
            rest.remove(0, heat.size());
            QHash<QString, int> wins;
            for (qsizetype a = 0; a < heat.size(); ++a)
                for (qsizetype b = a + 1; b < heat.size(); ++b) ++wins[heat[vote(rule) ? a : b]];
            list << std::ranges::max(heat, {}, [&](const QString& name) { return wins[name]; });
        }
    }

    QStringList list;
    teaching::Table rows;
    std::size_t row = 0;
    std::int64_t questions = 0;
};

QString sheetText(const lessons::Scene& scene) {
    QString text;
    for (const lessons::Exercise& exercise : lessons::exercisesOf(lessons::Recording(scene)))
        text += exercise.given + exercise.task;
    return text;
}

}  // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStudentReachesTheKeyFromTheSheetAlone() {
        using enum lessons::Lesson;
        for (const lessons::Lesson lesson : {Max, TopK, Cluster, FewRounds})
            for (int seed = 1; seed <= 12; ++seed) {
                lessons::Scene scene = lessons::openingScene(lesson);
                scene.settings.seed = seed;
                scene.settings.n = 5 + seed;
                scene.settings.stopping = static_cast<crowd::Stopping>(seed % 2);
                const lessons::Recording run(scene);
                const lessons::Exercise exercise = lessons::exercisesOf(run).back();
                QCOMPARE(exercise.tables.size(), 2U);
                const teaching::Table& key = exercise.answerTables[0];
                const crowd::VoteRule rule = crowd::boundTerms(run.settings(), 1)[0].rule;
                Student student(exercise);
                if (lesson == Cluster) {
                    for (std::size_t cluster = 1; !student.list.isEmpty(); ++cluster)
                        QCOMPARE(student.sweep(rule).join(", "), key.at(cluster)[1]);
                } else if (lesson == FewRounds) {
                    for (const crowd::HeatStage& stage : crowd::planHeats(scene.settings.n, 1, 3))
                        student.playRound(stage.heats, rule);
                    QCOMPARE(student.list.join(", "), key[0][1]);
                } else {
                    QCOMPARE(student.playTournament(run.stateAt(0).plan, scene.settings.wanted()).join(", "),
                             key[0][1]);
                }
                QCOMPARE(student.questions, run.result()->questions);
                QVERIFY(student.row + 1 < student.rows.size());
                for (const QStringList& cells : student.rows | std::views::drop(1)) {
                    QCOMPARE(cells[1] + cells[2] + cells[4] + cells[5], QString());
                    QCOMPARE(cells[3].size(), student.rows[1][3].size());
                }
            }
    }

    void givesTheFormulasAndNoneOfTheAnswers() {
        const QString text = sheetText(lessons::openingScene(lessons::Lesson::Max));
        QVERIFY(text.contains(R"(\binom{n−1−g}{m−1})") && text.contains("ln((1−d)/d)"));
        for (const char* answer : {"X = 4", "lead by", "0.0333", "28.7", "255", "Cleo"})
            QVERIFY2(!text.contains(answer), answer);
    }

    void everyLessonHasARunToPlay() {
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson)
            QVERIFY(sheetText(lessons::openingScene(static_cast<lessons::Lesson>(lesson)))
                        .contains(QRegularExpression("Play the|Sweep until")));
    }

    void predictionsAgreeWithTheRun() {
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson) {
            const lessons::Recording run(lessons::openingScene(static_cast<lessons::Lesson>(lesson)));
            const teaching::Predictions predictions = lessons::predictionsOf(run);
            QVERIFY(!predictions.empty() && predictions.begin()->first > 0);
            for (const auto& [step, asked] : predictions) {
                const QString right = asked.choices.at(asked.right);
                if (asked.question.contains("end the vote"))
                    QCOMPARE(right == "Yes", std::get<crowd::Answered>(*run.eventAt(step)).settled);
                if (asked.question.contains("next pivot"))
                    QCOMPARE(right, run.items().names[run.stateAt(step).list[0]]);
            }
        }
    }

    void theOpeningPredictionCountsWhatTheRunAsks() {
        int aboutXTrees = 0;
        for (int n = 3; n <= 40; ++n)
            for (const auto& error :
                 {crowd::ErrorModel(), crowd::ErrorModel::constant(0.2), crowd::ErrorModel::exponential()}) {
                const lessons::Recording run(
                    {.settings = {
                         .n = n, .delta = 0.25, .error = error, .stopping = crowd::Stopping::Majority}});
                const teaching::Prediction asked = lessons::predictionsOf(run).at(1);
                const bool ofXTrees = asked.question.contains("X-trees");
                int questions = 0;
                for (int step = 1; step < run.lastStep(); ++step) {
                    const auto* answered = std::get_if<crowd::Answered>(run.eventAt(step));
                    if (answered &&
                        (ofXTrees ? answered->question.purpose == crowd::Purpose::LowerMatch
                                  : run.stateAt(step - 1)
                                            .meetingOf(answered->question.left, answered->question.right)
                                            .first == 1))
                        ++questions;
                }
                QCOMPARE(asked.choices.at(asked.right), QString::number(questions));
                aboutXTrees += ofXTrees ? 1 : 0;
            }
        QVERIFY(aboutXTrees > 0);
    }

    void fewRoundsOpensOnACaseThatItWins() {
        lessons::Scene scene = lessons::openingScene(lessons::Lesson::FewRounds);
        const lessons::Recording heats(scene);
        QVERIFY(static_cast<double>(heats.result()->questions) < heats.bounds().naive);
        scene.settings.rounds.reset();
        QVERIFY(heats.result()->rounds < lessons::Recording(scene).result()->rounds);
    }
};

LIKENESS_TEST(WorksheetTest)
#include "worksheet_test.moc"
