#include <QTest>

#include <numeric>

#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/exact_search.h"
#include "core/search/geometric_median.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

/// The reference knows no weights: it gets each point as many times as it weighs.
class WeightsTest : public QObject {
    Q_OBJECT

    struct Pair {
        cases::Case repeated;
        Query weighted;
    };

    static Pair makePair(std::uint64_t seed, std::size_t mostPoints) {
        Pair pair{cases::makeCase(seed, mostPoints), {}};
        pair.weighted = pair.repeated.query;
        cases::Random random(seed);
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < pair.weighted.group.size(); ++row) {
            const std::size_t weight = std::array{0, 1, 1, 2, 3, 14}[random() % 6] + (row == 0);
            pair.weighted.weights.push_back(static_cast<double>(weight));
            rows.insert(rows.end(), weight, row);
        }
        pair.repeated.query.group = pair.weighted.group.subset(rows);
        return pair;
    }

private Q_SLOTS:
    void aWholeWeightCountsAsThatManyRows() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const auto [input, weighted] = makePair(seed, 300);
            const std::vector<double> values = cases::referenceValues(input);
            std::vector<double> sorted = values;
            std::ranges::sort(sorted);
            const auto exact = exactSearch(Index(input.points, input.metric), weighted, {.top = 3}).answers;
            QVERIFY2(exact == bruteForce(input.points, weighted, input.metric, {.top = 3}),
                     qPrintable(input.name));
            for (std::size_t rank = 0; rank < exact.size(); ++rank)
                QVERIFY2(cases::agree(exact[rank].value, sorted[rank], input) &&
                             cases::agree(values[exact[rank].row], sorted[rank], input),
                         qPrintable(input.name));
        }
    }

    void fractionalWeightsScaleASumAndLeaveAMaximum() {
        for (std::uint64_t seed = 300; seed < 500; ++seed) {
            auto [input, weighted] = makePair(seed, 300);
            weighted.phi = countedWeight(weighted) / totalWeight(weighted);
            for (double& weight : weighted.weights) weight *= 0.1;
            const double least = std::ranges::min(cases::referenceValues(input));
            const Answer best = exactSearch(Index(input.points, input.metric), weighted).answers[0];
            QVERIFY2(cases::agree(best.value, weighted.aggregate == Aggregate::Sum ? least * 0.1 : least,
                                  input, 1e-10),
                     qPrintable(input.name));
        }
    }

    void noApproximationExceedsItsBound() {
        for (std::uint64_t seed = 500; seed < 800; ++seed) {
            const auto [input, weighted] = makePair(seed, 8);
            const std::vector<double> values = cases::referenceValues(input);
            const Index index(input.points, input.metric);
            for (const ApproximationOptions& options :
                 {ApproximationOptions{}, {.alwaysFlexible = true}, {.beta = 2}}) {
                const ApproximationResult result = approximate(index, weighted, options);
                const double most = *result.bound * std::ranges::min(values);
                QVERIFY2(cases::agree(result.answer.value, values[result.answer.row], input),
                         qPrintable(input.name));
                QVERIFY2(result.answer.value <= most || cases::agree(result.answer.value, most, input),
                         qPrintable(input.name));
            }
        }
    }

    void theMedianAndTheHeatMapFollowTheWeights() {
        cases::Random random(1);
        for (int round = 0; round < 20; ++round) {
            const PointSet group = cases::makePoints(cases::Shape::Normal, 4, 2, random);
            const Query weighted{group, round % 2 == 0 ? Aggregate::Sum : Aggregate::Max, 0.7, {3, 0, 2, 2}};
            const Query repeated{group.subset(std::vector<std::size_t>{0, 0, 0, 2, 2, 3, 3}),
                                 weighted.aggregate, 0.7};
            QVERIFY(distance(geometricMedian(group, Metric::Euclidean, weighted.weights).point,
                             geometricMedian(repeated.group).point) < 1e-7);
            const std::vector<double> heat = aggregateDistances(group, weighted);
            for (std::size_t row = 0; row < group.size(); ++row)
                QVERIFY(std::abs(heat[row] - aggregateDistance(group[row], repeated)) < 1e-4);
        }
    }

    void aSampleIsDrawnByWeight() {
        const Index index(PointSet{{0}, {1}, {2}});
        const Query query{{{0}, {1}, {2}}, Aggregate::Sum, 1, {1, 0, 9}};
        std::array<int, 3> drawn{};
        for (std::uint64_t seed = 0; seed < 1000; ++seed)
            ++drawn[approximate(index, query, {.sampling = Sampling::InversePhi, .seed = seed}).answer.row];
        QCOMPARE(drawn[1], 0);
        QVERIFY(drawn[0] > 70 && drawn[0] < 130);
    }

    void theLastPointCountsInPart() {
        const Query query{{{5}, {1}, {0}, {9}}, Aggregate::Sum, 0.5, {4, 2, 0, 3}};
        const PointSet origin{{0}};
        QCOMPARE(answerAt(origin, 0, query), (Answer{0, 17, {0, 1}}));
        QCOMPARE(countedWeights(origin[0], query), (std::vector<double>{3, 2, 0, 0}));
    }

    void badWeightsAreRefused() {
        for (const std::vector<double>& weights : {std::vector{1.0}, {0, 0}, {2, -1}, {1, NAN}, {1, 1e16}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                     bruteForce({{0}}, {{{1}, {2}}, Aggregate::Sum, 1, weights}));
    }
};
LIKENESS_TEST(WeightsTest)

}  // namespace likeness::search

#include "weights_test.moc"
