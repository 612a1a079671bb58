#include <QTest>

#include <map>
#include <set>

#include "core/crowd/detail/forgetful_run.h"
#include "core/crowd/simulated_crowd.h"
#include "core/crowd/theory.h"
#include "core/crowd/trials.h"
#include "tests/support/suite.h"

using namespace likeness::crowd;

namespace {

constexpr std::array kProblems{Problem::Max, Problem::TopK, Problem::Cluster, Problem::Correlated,
                               Problem::GroupTopK};

Result solveHonestly(const Settings& settings, const Truth& truth) {
    return solve(settings, SimulatedCrowd(truth, {}, settings.seed));
}

TrialSummary trialsOf(Settings settings, const char* model, int trials, const Population& population = {4}) {
    settings.error = ErrorModel::parse(model);
    return runTrials({settings, settings.error, population}, trials);
}

}  // namespace

class AlgorithmsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void judgesResults() {
        const Truth truth({5, 9, 9, 1}, {0, 1, 0, 1});
        const auto ranks = [&](const Items& items) {
            return truth.accepts({.problem = Problem::TopK, .n = 4, .k = 3}, {items, {}});
        };
        QVERIFY(ranks({1, 2, 0}) && ranks({2, 1, 0}));
        QVERIFY(!ranks({1, 1, 0}) && !ranks({1, 0, 2}) && !ranks({1, 2}));
        const auto groups = [&](Problem problem, const std::vector<Items>& items) {
            return truth.accepts({.problem = problem, .n = 4}, {{}, items});
        };
        QVERIFY(groups(Problem::Cluster, {{3, 1}, {0, 2}}) && groups(Problem::GroupTopK, {{2}, {1}}));
        QVERIFY(!groups(Problem::Cluster, {{3, 2}, {0, 1}}) && !groups(Problem::Cluster, {{3, 1}, {0}, {2}}));
        QVERIFY(!groups(Problem::Cluster, {{3, 1}}) && !groups(Problem::GroupTopK, {{0}, {1}}));
    }

    void alwaysRightWithAnHonestCrowd() {
        Random random(7);
        for (const Problem problem : kProblems) {
            for (int n = 0; n <= 70; ++n) {
                const Settings settings{.problem = problem,
                                        .n = n,
                                        .k = 1 + random.below(n + 3),
                                        .error = ErrorModel::constant(n % 3 == 0 ? 0.1 : 0),
                                        .stopping = n % 2 == 0 ? Stopping::Sequential : Stopping::Majority,
                                        .seed = random.next()};
                const Truth truth =
                    Truth::generate(n, {1 + random.below(9), random.below(3) / 2.0}, random.next());
                QVERIFY(truth.accepts(settings, solveHonestly(settings, truth)));
            }
        }
    }

    void tiesMayBeAnsweredAnyWay() {
        Random random(8);
        for (int trial = 0; trial < 150; ++trial) {
            std::vector<double> values;
            std::vector<int> types;
            for (int item = 0; item < 30; ++item) {
                values.push_back(random.below(1 + trial % 4));
                types.push_back(random.below(3));
            }
            const Truth truth(values, types);
            const Settings settings{.problem = kProblems[trial % 5], .n = 30, .k = 12, .seed = random.next()};
            SimulatedCrowd honest(truth, {}, 1);
            const auto crowd = [&](const Question& question) {
                const bool tie = !truth.contradicts(question, true) && !truth.contradicts(question, false);
                return tie ? static_cast<Answer>(random.below(3)) : honest(question);
            };
            QVERIFY(truth.accepts(settings, solve(settings, crowd)));
        }
    }

    void rightWithinDelta() {
        for (const Problem problem : kProblems)
            for (const char* model : {"constant:0.2", "linear", "exponential", "value:2"})
                for (const Stopping stopping : {Stopping::Sequential, Stopping::Majority}) {
                    const Settings settings{.problem = problem, .n = 13, .k = 3, .stopping = stopping};
                    const TrialSummary summary = trialsOf(settings, model, isRanking(problem) ? 200 : 25);
                    QVERIFY2(summary.successRate().high >= 0.9, model);
                }
    }

    void maxIsCheap() {
        for (const auto& [model, most] :
             {std::pair{"constant:0.2", 6.0}, {"linear", 2.1}, {"exponential", 1.15}}) {
            const Settings settings{.n = 1024, .error = ErrorModel::parse(model)};
            const double mean = trialsOf(settings, model, 20).questions().value;
            QVERIFY(mean <= most * 1024);
            QVERIFY(mean <= questionBound(settings, 1) * 1.02);
        }
        QCOMPARE(trialsOf({.n = 1000}, "constant:0", 3).mostQuestions(), 999);
        QVERIFY(trialsOf({.problem = Problem::TopK, .n = 1024, .k = 5}, "exponential", 20).mostQuestions() <=
                2048);
    }

    void correlationSavesQuestions() {
        const auto cost = [](Problem problem) {
            return trialsOf({.problem = problem, .n = 4096}, "constant:0", 1, {256, 1}).mostQuestions();
        };
        QVERIFY(3 * cost(Problem::Correlated) <= cost(Problem::Cluster));
    }

    void neverExceedsABudget() {
        Random random(9);
        for (int trial = 0; trial < 400; ++trial) {
            const int n = 1 + random.below(40);
            const Settings settings{.problem = Problem::TopK,
                                    .n = n,
                                    .k = 1 + random.below(4),
                                    .error = ErrorModel::constant(0.3),
                                    .stopping = trial % 2 == 0 ? Stopping::Sequential : Stopping::Majority,
                                    .budget = random.below(8 * n),
                                    .seed = random.next()};
            const Result noisy = solve(settings, [&](const Question&) { return yesIf(random.chance(0.5)); });
            QVERIFY(noisy.questions <= *settings.budget);
            QCOMPARE(std::ssize(std::set(noisy.ranking.begin(), noisy.ranking.end())), settings.wanted());
            const Truth truth = Truth::generate(n, {}, settings.seed);
            if (*settings.budget >= Planner::mostMatches(n, settings.k))
                QVERIFY(truth.accepts(settings, solveHonestly(settings, truth)));
        }
    }

    void spendsWhatABudgetLeavesOver() {
        for (const auto& [model, k, budget] : {std::tuple{"human", 1, 36},
                                               {"exponential", 3, 50},
                                               {"constant:0.2", 16, 200},
                                               {"constant:0", 3, 7}})
            QCOMPARE(trialsOf({.problem = Problem::TopK, .n = 16, .k = k, .budget = budget}, model, 30)
                         .fewestQuestions(),
                     budget);
        const Settings settings{
            .problem = Problem::TopK, .n = 30, .k = 3, .error = ErrorModel::exponential(), .budget = 100};
        int rightWithoutRechecks = 0;
        for (Settings seeded = settings; seeded.seed <= 1200; ++seeded.seed) {
            const Truth truth = Truth::generate(settings.n, {}, seeded.seed);
            SimulatedCrowd crowd(truth, settings.error, seeded.seed);
            Run run = detail::ForgetfulRun::start(seeded, {});
            while (!run.done()) run.answer(crowd(run.question()));
            rightWithoutRechecks += truth.accepts(settings, run.result()) ? 1 : 0;
        }
        QVERIFY(trialsOf(settings, "exponential", 1200).successRate().low >
                shareOf(rightWithoutRechecks, 1200).high);
        QCOMPARE(trialsOf({.n = 16, .budget = 1'000'000}, "constant:0", 3).mostQuestions(), 15);
    }

    void asksACrowdWithoutErrorsNoPairTwice() {
        Random random(11);
        for (int trial = 0; trial < 140; ++trial) {
            Settings settings{.problem = trial % 7 < 5 ? kProblems[trial % 7] : Problem::TopK,
                              .n = 2 + random.below(40),
                              .k = 1 + random.below(6),
                              .seed = random.next()};
            if (trial % 7 == 5) settings.rounds = 1 + random.below(4);
            if (trial % 7 == 6) settings.budget = random.below(100);
            const Truth truth = Truth::generate(settings.n, {3, random.below(3) / 2.0}, settings.seed);
            SimulatedCrowd honest(truth, {}, 1);
            std::set<std::tuple<QuestionKind, Item, Item>> pairs;
            const Result result = solve(settings, [&](const Question& question) {
                pairs.emplace(question.kind, std::min(question.left, question.right),
                              std::max(question.left, question.right));
                return honest(question);
            });
            QCOMPARE(std::ssize(pairs), result.questions);
        }
    }

    void aLargerBudgetIsRightMoreOften() {
        double before = 0;
        for (const int budget : {40, 100, 160, 400}) {
            const double rate =
                trialsOf({.n = 64, .budget = budget}, "constant:0.2", 300).successRate().value;
            QVERIFY(rate > before);
            before = rate;
        }
        QVERIFY(before > 0.9);
    }

    void longVotesLeaveABudgetForTheFinal() {
        const Settings settings{.n = 16, .error = ErrorModel::constant(0.2), .budget = 128};
        Run run(settings);
        int inTheFinal = 0;
        std::map<std::pair<Item, Item>, int> asked;
        // A crowd that alternates keeps every vote open for as long as it may.
        while (!run.done()) {
            inTheFinal = ++asked[{run.question().left, run.question().right}];
            run.answer(yesIf(inTheFinal % 2 == 0));
        }
        QVERIFY(inTheFinal >= 5);
    }

    void keepsToALimitOnRounds() {
        for (const int rounds : {1, 2, 3, 50, 2000})
            for (const int n : {0, 1, 2, 9, 50})
                for (const int k : {1, 3, 60}) {
                    const Settings settings{.problem = Problem::TopK, .n = n, .k = k, .rounds = rounds};
                    const Truth truth = Truth::generate(n, {}, rounds);
                    const Result result = solveHonestly(settings, truth);
                    QVERIFY(truth.accepts(settings, result));
                    QVERIFY(result.rounds <= rounds);
                    QVERIFY(static_cast<double>(result.questions) <= questionBound(settings, 1));
                    if (k == 1) QCOMPARE(static_cast<double>(result.questions), questionBound(settings, 1));
                }
        const TrialSummary noisy =
            trialsOf({.problem = Problem::TopK, .n = 20, .k = 2, .rounds = 2}, "constant:0.2", 200);
        QVERIFY(noisy.successRate().high >= 0.9);
        QCOMPARE(noisy.meanRounds(), 2.0);
    }

    void aRoundIsKnownBeforeItsAnswers() {
        Random random(10);
        for (const Problem problem : kProblems) {
            Run run({.problem = problem, .n = 12, .k = 2, .error = ErrorModel::constant(0.1)});
            int round = 0;
            while (!run.done()) {
                ++round;
                for (const Question& announced : run.restOfRound()) {
                    QCOMPARE(run.question(), announced);
                    QCOMPARE(announced.round, round);
                    run.answer(yesIf(random.chance(0.3)));
                }
            }
            QCOMPARE(run.result().rounds, round);
        }
    }

    void trialsDoNotDependOnBatching() {
        const Experiment experiment{{.n = 30, .error = ErrorModel::linear()}, ErrorModel::linear()};
        QCOMPARE(runTrials(experiment, 7, runTrials(experiment, 13)).questions().value,
                 runTrials(experiment, 20).questions().value);
    }

    void refusesBadSettingsAndMisuse() {
        for (const Settings& settings : std::vector<Settings>{{.n = -1},
                                                              {.n = 5, .k = 0},
                                                              {.n = 5, .delta = 0},
                                                              {.n = 5, .delta = 1},
                                                              {.n = 5, .error = ErrorModel::valueGap(1e6)},
                                                              {.problem = Problem::Cluster, .budget = 5},
                                                              {.n = 100'000, .rounds = 1}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Run{settings});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Run({.n = 1}).answer(Answer::Yes));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Run({.n = 9}).result());
        Run run({.n = 2}, [](const Event& event) {
            if (std::holds_alternative<WinnerTaken>(event)) throw std::runtime_error("stop");
        });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, run.answer(Answer::Yes));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, run.result());
    }
};

LIKENESS_TEST(AlgorithmsTest)
#include "algorithms_test.moc"
