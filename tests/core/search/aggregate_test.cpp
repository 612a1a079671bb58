#include "core/search/aggregate.h"

#include <QTest>

#include <numbers>

#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "core/search/exact_search.h"
#include "core/search/geometric_median.h"
#include "tests/support/suite.h"

namespace likeness::search {

class AggregateTest : public QObject {
    Q_OBJECT

    template <class Work>
    static QString refusal(const Work& work) {
        try {
            work();
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
        return {};
    }

private Q_SLOTS:
    void supportSizeForgivesRounding() {
        for (std::size_t percent = 1; percent <= 100; ++percent)
            QCOMPARE(supportSize(static_cast<double>(percent) / 100, 100), percent);
        QCOMPARE(supportSize(0.071, 100), 8U);
        QCOMPARE(supportSize(1e-12, 100), 1U);
    }

    void onlyTheNearestCount() {
        const PointSet group{{0, 9}, {3, 4}, {0, -5}, {1, 0}, {5, 0}};
        const PointSet origin{{0, 0}};
        QCOMPARE(answerAt(origin, 0, {group, Aggregate::Sum, 0.6}), (Answer{0, 11, {1, 2, 3}}));
        QCOMPARE(answerAt(origin, 0, {group, Aggregate::Max, 0.4}), (Answer{0, 5, {1, 3}}));
        QCOMPARE(aggregateDistance(origin[0], {group, Aggregate::Max, 1}), 9.0);
    }

    void theGlobeMeasuresGreatCircles() {
        const PointSet places{{179.5, 0}, {-179.5, 0}, {-0.5, 0}, {12, 90}, {-70, 90}};
        const double degree = kEarthRadiusKm * std::numbers::pi / 180;
        QCOMPARE(distance(places[0], places[1], Metric::Globe), degree);
        QCOMPARE(distance(places[0], places[2], Metric::Globe), 180 * degree);
        QCOMPARE(distance(places[0], places[3], Metric::Globe), 90 * degree);
        QCOMPARE(distance(places[3], places[4], Metric::Globe), 0.0);
    }

    void aSetCanAppendItsOwnPoint() {
        PointSet points{{1, 2}};
        for (int copy = 0; copy < 20; ++copy) points.append(points[0]);
        points.set(3, PointSet{{5, 6}}[0]);
        const std::size_t rows[] = {20, 3};
        QCOMPARE(points.subset(rows), (PointSet{{1, 2}, {5, 6}}));
    }

    void badInputNamesItsCause() {
        const PointSet points{{0, 0}, {1, 1}};
        const Index index(points);
        QVERIFY(refusal([] {
                    return PointSet{{0, 0}, {1, qQNaN()}};
                }).contains("Point 2 has a coordinate that is not"));
        QVERIFY(refusal([] { return PointSet{{qInf()}}; }).contains("beyond"));
        QVERIFY(refusal([] { return PointSet{{0, 0}, {1}}; }).contains("Point 2 has 1"));
        QVERIFY(refusal([] { return PointSet(2, {1, 2, 3}); }).contains("3 numbers"));
        QVERIFY(refusal([] { return Index(PointSet()); }).contains("no points in the data"));
        QVERIFY(refusal([] { return Index(PointSet{{40, 120}}, Metric::Globe); }).contains("latitude"));
        QVERIFY(refusal([] { return Index(PointSet{{1, 2, 3}}, Metric::Globe); }).contains("3 coordinates"));
        QVERIFY(refusal([] { return enclosingBall({}); }).contains("no points"));
        QVERIFY(refusal([] { return geometricMedian({}); }).contains("no points"));
        QVERIFY(refusal([&] { return exactSearch(index, {}); }).contains("no points in the query"));
        QVERIFY(refusal([&] { return exactSearch(index, {points}, {.top = 0}); }).contains("at least one"));
        QVERIFY(refusal([&] { return bruteForce(points, {PointSet{{1, 2, 3}}}); }).contains("3 dimensions"));
        QVERIFY(refusal([&] { return approximate(index, {points}, {.beta = 0.5}); }).contains("β"));
        for (const double phi : {0.0, -1.0, 1.01, qQNaN()})
            QVERIFY(refusal([&] { return approximate(index, {points, Aggregate::Max, phi}); }).contains("φ"));
    }
};
LIKENESS_TEST(AggregateTest)

}  // namespace likeness::search

#include "aggregate_test.moc"
