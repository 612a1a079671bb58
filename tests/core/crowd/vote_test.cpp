#include <QTest>

#include <bit>
#include <cmath>

#include "core/crowd/plan.h"
#include "core/crowd/run.h"
#include "core/crowd/simulated_crowd.h"
#include "tests/support/suite.h"

using namespace likeness::crowd;

class VoteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void majorityRiskMatchesEnumeration() {
        for (int lead = 1; lead <= 6; ++lead) {
            const int answers = 2 * lead - 1;
            double risk = 0;
            for (unsigned wrong = 0; wrong < 1U << answers; ++wrong)
                if (const int count = std::popcount(wrong); count >= lead)
                    risk += std::pow(0.3, count) * std::pow(0.7, answers - count);
            QCOMPARE(VoteRule::withLead(Stopping::Majority, lead, 0.3).risk(0.3), risk);
        }
    }

    void sequentialLeadMatchesClosedForm() {
        for (const double p : {0.05, 0.2, 0.45})
            for (const double risk : {0.03, 1e-4, 1e-9})
                QCOMPARE(VoteRule::forRisk(Stopping::Sequential, risk, p).lead,
                         static_cast<int>(std::ceil(std::log((1 - risk) / risk) / std::log((1 - p) / p))));
    }

    void extremeRulesStayFinite() {
        const VoteRule rule = VoteRule::forRisk(Stopping::Majority, 1e-24, 0.49);
        QVERIFY(rule.mostAnswers > 100'000 && rule.mostAnswers < 300'000);
    }

    void aVoteOnATieEnds() {
        const Settings settings{.n = 2, .error = ErrorModel::constant(0.2)};
        bool yes = false;
        QVERIFY(solve(settings, [&](const Question&) { return yesIf(yes = !yes); }).questions < 200);
        QCOMPARE(solve(settings, [](const Question&) { return Answer::Unsure; }).questions, 3);
    }

    void reportsWhatNoMajorityDecided() {
        for (const Problem problem :
             {Problem::Max, Problem::TopK, Problem::Cluster, Problem::Correlated, Problem::GroupTopK}) {
            const Settings settings{.problem = problem, .n = 6, .k = 2, .error = ErrorModel::constant(0.1)};
            const Result blind = solve(settings, [](const Question&) { return Answer::Unsure; });
            QVERIFY(blind.nobodyCouldTell() && blind.undecided.size() >= 5);
            const Result sure = solve(settings, [](const Question&) { return Answer::No; });
            QVERIFY(!sure.nobodyCouldTell() && sure.undecided.empty());
        }
    }

    void aShowOfHandsEndsItsVoteAsOneQuestion() {
        Run run({.n = 3, .error = ErrorModel::constant(0.2), .budget = 20});
        const Question first = run.question();
        run.answerByShowOfHands({31, 30});
        QVERIFY(run.question().left == first.left && run.question().right != first.right);
        QCOMPARE(run.answers(), 1);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, run.answerByShowOfHands({}));
        while (!run.done()) run.answer(Answer::Yes);
        QCOMPARE(run.result().questions, 20);
    }

    void xGrowsWithTheModelsSteepness() {
        const auto x = [](const char* model) {
            return 1 << Planner(4096, 1, ErrorModel::parse(model), Stopping::Sequential)
                            .forDelta(0.1)
                            .lowerLevels();
        };
        QCOMPARE(x("constant:0.2"), 1);
        QCOMPARE(x("linear"), 32);
        QCOMPARE(x("exponential"), 256);
        QCOMPARE(x("constant:0"), 4096);
    }

    void plansKeepWithinDelta() {
        for (const char* model : {"constant:0.01", "constant:0.4", "linear", "exponential", "value:3"})
            for (const Stopping stopping : {Stopping::Sequential, Stopping::Majority})
                for (const int n : {2, 3, 37, 1000})
                    for (const int k : {1, 5, n})
                        for (const double delta : {0.9, 0.1, 1e-6}) {
                            const Planner planner(n, k, ErrorModel::parse(model), stopping);
                            QVERIFY(planner.risk(planner.forDelta(delta)) <= delta);
                        }
    }

    void readsErrorModels() {
        QCOMPARE(ErrorModel::parse(" Constant: 0.25"), ErrorModel::constant(0.25));
        for (const char* name : {"constant:0.2", "linear", "exponential", "value:2.5", "human"})
            QCOMPARE(ErrorModel::parse(name).name(), name);
        for (const char* bad : {"", "constant", "constant:0.5", "constant:-1", "constant:nan", "constant:0,2",
                                "value:0", "linear:1"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ErrorModel::parse(bad));
    }

    void humanCrowdFollowsItsCurveAndPersists() {
        const Truth truth({30, 40}, {0, 0});
        const Question question{QuestionKind::Greater, Purpose::UpperMatch, 0, 1};
        constexpr int kPairs = 4000;
        int wrongAnswers = 0;
        int wrongMajorities = 0;
        for (int seed = 0; seed < kPairs; ++seed) {
            SimulatedCrowd crowd(truth, ErrorModel::human(), seed);
            int wrong = 0;
            for (int vote = 0; vote < 21; ++vote) wrong += crowd(question) == Answer::Yes ? 1 : 0;
            wrongAnswers += wrong;
            wrongMajorities += wrong > 10 ? 1 : 0;
        }
        QVERIFY(std::abs(wrongAnswers / (21.0 * kPairs) - (0.089 + 0.822 / (1 + std::exp(10 / 6.9)))) < 0.02);
        QVERIFY(wrongMajorities > 0.15 * kPairs);
    }

    void randomnessIsTheSameEverywhere() {
        // Seed 0 leaves SplitMix64's state at 0, whose first output is a published test vector.
        QCOMPARE(Random(0).next(), 0xe220a8397b1dcdafULL);
    }
};

LIKENESS_TEST(VoteTest)
#include "vote_test.moc"
