#include "core/search/exact_search.h"

#include <QTest>

#include <future>

#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/principal_axes.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

class ExactSearchTest : public QObject {
    Q_OBJECT

    static PointSet cloud(std::size_t size, std::size_t dimension, std::uint64_t seed,
                          cases::Shape shape = cases::Shape::Normal) {
        cases::Random random(seed);
        return cases::makePoints(shape, size, dimension, random);
    }

    static std::stop_token alreadyStopped() {
        static std::stop_source source;
        source.request_stop();
        return source.get_token();
    }

    static bool holds(const TracedBox& box, Point point) {
        for (std::size_t axis = 0; axis < 2; ++axis)
            if (point[axis] < box.low[axis] - 1e-9 || point[axis] > box.high[axis] + 1e-9) return false;
        return true;
    }

private Q_SLOTS:
    void answersThatLieApartAreTheGreedyChoiceFromTheWholeRanking() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const auto [points, query, metric, name] = cases::makeCase(seed, 600);
            const double apart =
                distance(points[0], points[points.size() / 2], metric) / static_cast<double>(1 + seed % 5);
            std::vector<Answer> expected;
            for (const Answer& answer : bruteForce(points, query, metric, {.top = points.size()})) {
                const auto isNear = [&, &among = points, by = metric](const Answer& better) {
                    return distance(among[answer.row], among[better.row], by) < apart;
                };
                if (expected.size() < 6 && std::ranges::none_of(expected, isNear)) expected.push_back(answer);
            }
            QVERIFY2(
                exactSearch(Index(points, metric), query, {.top = 6, .apart = apart}).answers == expected,
                qPrintable(name));
            QVERIFY2(bruteForce(points, query, metric, {.top = 6, .apart = apart}) == expected,
                     qPrintable(name));
        }
    }

    void exactAndBruteForceMatchTheReference() {
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const cases::Case input = cases::makeCase(seed, 600);
            const std::vector<double> values = cases::referenceValues(input);
            std::vector<double> sorted = values;
            std::ranges::sort(sorted);
            const std::size_t top = seed % 4 == 1 ? 7 : 1;
            const ExactResult exact =
                exactSearch(Index(input.points, input.metric), input.query, {.top = top, .start = seed});
            QVERIFY(exact.complete);
            QCOMPARE(exact.provenRatio, 1.0);
            QCOMPARE(exact.answers.size(), std::min(top, values.size()));
            for (std::size_t rank = 0; rank < exact.answers.size(); ++rank) {
                const Answer& answer = exact.answers[rank];
                QVERIFY2(cases::agree(answer.value, sorted[rank], input), qPrintable(input.name));
                QVERIFY2(cases::agree(answer.value, values[answer.row], input), qPrintable(input.name));
                const Query counted{input.query.group.subset(answer.support), input.query.aggregate, 1};
                QVERIFY(cases::agree(cases::referenceValue(input.points[answer.row], counted, input.metric),
                                     answer.value, input));
            }
            QVERIFY2(bruteForce(input.points, input.query, input.metric, {.top = top}) == exact.answers,
                     qPrintable(input.name));
        }
    }

    void anEarlyAnswerKeepsItsPromise() {
        int endedEarly = 0;
        for (std::uint64_t seed = 1000; seed < 1150; ++seed) {
            const cases::Case input = cases::makeCase(seed, 1000);
            const Index index(input.points, input.metric);
            const std::vector<Answer> best = exactSearch(index, input.query, {.top = 3}).answers;
            for (const ExactOptions& options : {ExactOptions{.top = 3, .leafBudget = 2},
                                                {.top = 3, .stop = alreadyStopped()},
                                                {.top = 3, .timeBudget = std::chrono::seconds(0)}}) {
                const ExactResult early = exactSearch(index, input.query, options);
                endedEarly += early.complete ? 0 : 1;
                QCOMPARE(early.answers.size(), best.size());
                QVERIFY2(early.lowerBound <= best[0].value, qPrintable(input.name));
                QVERIFY(!early.complete || early.answers == best);
                for (std::size_t rank = 0; rank < best.size() && std::isfinite(early.provenRatio); ++rank)
                    QVERIFY2(early.answers[rank].value <= best[rank].value * early.provenRatio * (1 + 1e-15),
                             qPrintable(input.name));
            }
            QCOMPARE(exactSearch(index, input.query, {.leafBudget = 0, .start = best[0].row}).answers[0],
                     best[0]);
        }
        QVERIFY(endedEarly > 100);
    }

    void fewPointsAreLookedAt() {
        const Index index(cases::moved(cloud(50'000, 2, 1), 1, 1e8));
        QVERIFY(index.bytes() < 16 * index.points().size());
        for (const Aggregate aggregate : {Aggregate::Sum, Aggregate::Max})
            for (const double phi : {0.1, 0.5, 1.0})
                QVERIFY(exactSearch(index, {cases::moved(cloud(200, 2, 2), 1, 1e8), aggregate, phi})
                            .pointsScanned < 2000);
    }

    void aVeryFarQueryPointDoesNotBlindTheSearch() {
        const Index index(cloud(20'000, 2, 1));
        Query query{cloud(10, 2, 2)};
        query.group.append({1e9, 1e9});
        const ExactResult result = exactSearch(index, query);
        QVERIFY(result.answers == bruteForce(index.points(), query));
        QVERIFY(result.pointsScanned < 4000);
    }

    void dataThatDefeatsTheTreeIsSweptWithEachPointOnce() {
        for (const std::size_t dimension : {14, 40}) {
            const Index index(cloud(5000, dimension, 1));
            const Query query{cloud(3, dimension, 2), Aggregate::Max};
            const ExactResult result = exactSearch(index, query, {.top = 300, .start = 4999});
            QVERIFY(result.complete && result.leavesScanned < 30 && result.pointsScanned >= 4999);
            QVERIFY(result.answers == bruteForce(index.points(), query, Metric::Euclidean, {.top = 300}));
        }
    }

    void copiesOfOnePointCostNothingAndTiesGoToEarlierRows() {
        const ExactResult result =
            exactSearch(Index(PointSet(2, std::vector(20'000, 3.0))), {PointSet{{0, 0}}}, {.top = 2});
        QCOMPARE(result.pointsScanned, 2U);
        QCOMPARE(result.answers[0].row, 0U);
        QCOMPARE(result.answers[1].row, 1U);
    }

    void tracedBoxesCoverTheDataAndBoundIt() {
        for (const auto& [dimension, metric] :
             {std::pair(2, Metric::Euclidean), {2, Metric::Globe}, {20, Metric::Euclidean}}) {
            const Index index(cloud(1000, dimension, 1, cases::Shape::Clusters), metric);
            const Query query{cloud(4, dimension, 2, cases::Shape::Clusters), Aggregate::Sum, 0.5};
            const std::vector<TracedBox> boxes = exactSearch(index, query, {.tracedBoxes = 10'000}).boxes;
            QVERIFY(std::ranges::count(boxes, TracedBox::Fate::Pruned, &TracedBox::fate) > 0);
            const PointSet drawn =
                dimension == 2 ? index.points() : principalAxes(index.points(), 2).project(index.points());
            for (std::size_t row = 0; row < drawn.size(); ++row) {
                const double value = aggregateDistance(index.points()[row], query, metric);
                QVERIFY(std::ranges::any_of(boxes, [&](const TracedBox& box) {
                    return box.fate != TracedBox::Fate::Split && holds(box, drawn[row]) && box.bound <= value;
                }));
            }
            QCOMPARE(exactSearch(index, query, {.tracedBoxes = 3}).boxes.size(), 3U);
        }
    }

    void threadsChangeNoAnswer() {
        const Index index(cloud(20'000, 3, 1));
        const Query query{cloud(9, 3, 2), Aggregate::Sum, 0.5};
        const auto search = [&] {
            return std::pair(exactSearch(index, query, {.top = 50}).answers,
                             approximate(index, query).answer);
        };
        auto other = std::async(std::launch::async, search);
        const auto found = search();
        QVERIFY(found == other.get());
        QVERIFY(bruteForce(index.points(), query, Metric::Euclidean, {.top = 50, .threads = 3}) ==
                found.first);
    }

    void workWithoutAnAnswerIsCancelled() {
        const std::stop_token stop = alreadyStopped();
        const PointSet points = cloud(5000, 2, 1);
        const Query query{cloud(5, 2, 2)};
        const Index index(points);
        QVERIFY_THROWS_EXCEPTION(Cancelled, Index(points, Metric::Euclidean, stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 bruteForce(points, query, Metric::Euclidean, {.threads = 2, .stop = stop}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, aggregateDistances(points, query, Metric::Euclidean, stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, index.prepareApproximations(stop));
        QCOMPARE(approximate(index, {PointSet(2, {points[7][0], points[7][1]})}).answer.row, 7U);
        QVERIFY_THROWS_EXCEPTION(Cancelled, approximate(index, query, {.stop = stop}));
    }

    void theHeatMapIsRightToSinglePrecision() {
        for (std::uint64_t seed = 2000; seed < 2200; ++seed) {
            const cases::Case input = cases::makeCase(seed, 60);
            const std::vector<double> expected = cases::referenceValues(input);
            const std::vector<double> values = aggregateDistances(input.points, input.query, input.metric);
            double size = std::ranges::max(expected);
            for (std::size_t row = 0; row < values.size(); ++row)
                size = std::max(size, 25 * distance(input.points[0], input.points[row], input.metric));
            // A chord says little about an angle near the antipode.
            const double tolerance = input.metric == Metric::Globe ? 1e-3 : 1e-5;
            for (std::size_t row = 0; row < values.size(); ++row)
                QVERIFY2(std::abs(values[row] - expected[row]) <= tolerance * size, qPrintable(input.name));
        }
    }
};
LIKENESS_TEST(ExactSearchTest)

}  // namespace likeness::search

#include "exact_search_test.moc"
