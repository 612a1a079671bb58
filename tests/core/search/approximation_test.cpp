#include "core/search/approximation.h"

#include <QTest>

#include <numbers>

#include "core/search/exact_search.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

class ApproximationTest : public QObject {
    Q_OBJECT

    static void verifyRatio(const PointSet& points, const Query& query, Approximation method, double ratio,
                            double bound) {
        const Index index(points);
        const ApproximationResult result =
            approximate(index, query, {.alwaysFlexible = method == Approximation::Asum});
        QCOMPARE(result.method, method);
        QCOMPARE(*result.bound, bound);
        QVERIFY(std::abs(result.answer.value / exactSearch(index, query).answers[0].value - ratio) < 1e-3);
    }

private Q_SLOTS:
    void noAnswerExceedsItsBound() {
        for (std::uint64_t seed = 3000; seed < 3400; ++seed) {
            // Few points are what brings an approximation near its bound.
            const cases::Case input = cases::makeCase(seed, seed % 2 == 0 ? 8 : 200);
            const std::vector<double> values = cases::referenceValues(input);
            const Index index(input.points, input.metric);
            for (const ApproximationOptions& options :
                 {ApproximationOptions{}, {.alwaysFlexible = true}, {.beta = 2.5}}) {
                const ApproximationResult result = approximate(index, input.query, options);
                const double most = *result.bound * std::ranges::min(values);
                QCOMPARE(result.confidence, 1.0);
                QVERIFY2(cases::agree(result.answer.value, values[result.answer.row], input),
                         qPrintable(input.name));
                QVERIFY2(result.answer.value <= most || cases::agree(result.answer.value, most, input),
                         qPrintable(input.name));
            }
        }
    }

    void theBoundsAreNearlyReached() {
        const double root2 = std::numbers::sqrt2;
        verifyRatio({{0, 1}, {0.999, 0}}, {{{1, 0}, {-1, 0}}, Aggregate::Max}, Approximation::Amax1, 1.4135,
                    root2);
        PointSet twoCamps;
        for (int member = 0; member < 101; ++member) twoCamps.append({member < 51 ? 0.0 : 1.0, 0});
        verifyRatio({{1, 0}, {-0.999, 0}}, {twoCamps}, Approximation::Asum1, 2.959, 3);
        verifyRatio({{0, 0}, {1.999, 0}, {-1.999, 0}, {0, 1.999}, {0, -1.999}},
                    {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, Approximation::Asum, 2.117, 3);
        const PointSet decoyed{{1, 0},         {1, 0},          {-1, 0},         {-1, 0},
                               {2.413, 1.414}, {-2.413, 1.414}, {2.413, -1.414}, {-2.413, -1.414}};
        verifyRatio({{0, 0}, {2.413, -2.412}, {-2.413, -2.412}}, {decoyed, Aggregate::Max, 0.5},
                    Approximation::Amax, 3.826, 1 + 2 * root2);
    }

    void samplesFollowTheTheorems() {
        cases::Random random(1);
        const Index index(cases::makePoints(cases::Shape::Normal, 100, 2, random));
        const PointSet group = cases::makePoints(cases::Shape::Normal, 1000, 2, random);
        const ApproximationResult sum =
            approximate(index, {group, Aggregate::Sum, 0.4}, {.sampling = Sampling::Theorem});
        QCOMPARE(sum.nearestNeighbourCalls, 34U);
        QCOMPARE(*sum.bound, 3.5);
        QCOMPARE(sum.confidence, 0.9);
        const Query max{group, Aggregate::Max, 0.1};
        QCOMPARE(sampleSize(max, {.sampling = Sampling::Theorem}), 22U);
        QCOMPARE(sampleSize({group, Aggregate::Max, 1}, {.sampling = Sampling::Theorem}), 1U);
        const ApproximationResult few = approximate(index, max, {.sampling = Sampling::InversePhi});
        QCOMPARE(few.nearestNeighbourCalls, 10U);
        QVERIFY(!few.bound);
    }

    // Only a source among the coincident tenth of Q leads to the optimum of 0.
    void aSampleMissesNoMoreOftenThanPromised() {
        cases::Random random(2);
        PointSet group = cases::makePoints(cases::Shape::Sphere, 90, 2, random);
        while (group.size() < 100) group.append({50, 50});
        const Index index(group);
        int misses = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const ApproximationOptions options{.sampling = Sampling::Theorem, .lambda = 0.3, .seed = seed};
            misses += approximate(index, {group, Aggregate::Max, 0.1}, options).answer.value > 0 ? 1 : 0;
        }
        QVERIFY(misses > 20 && misses <= 70);
    }

    void theTraceTellsEachStep() {
        for (const Metric metric : {Metric::Euclidean, Metric::Globe}) {
            cases::Random random(3);
            const Index index(cases::makePoints(cases::Shape::Normal, 500, 2, random), metric);
            const Query query{cases::makePoints(cases::Shape::Normal, 12, 2, random), Aggregate::Max, 0.25};
            const ApproximationResult result = approximate(index, query, {.trace = true});
            QCOMPARE(result.candidates.size(), 12U);
            Answer best;
            for (const Candidate& step : result.candidates) {
                QCOMPARE(step.subset, supportOf(query.group[*step.source], query, metric));
                QCOMPARE(step.ball->centre, step.target);
                for (const std::size_t row : step.ball->support)
                    QVERIFY(std::abs(distance(query.group[row], step.target, metric) / step.ball->radius -
                                     1) < 1e-6);
                QCOMPARE(step.answer, answerAt(index.points(), index.nearest(step.target), query, metric));
                if (step.improves) best = step.answer;
                QVERIFY(step.answer.value >= best.value);
            }
            QCOMPARE(result.answer, best);
        }
    }
};
LIKENESS_TEST(ApproximationTest)

}  // namespace likeness::search

#include "approximation_test.moc"
