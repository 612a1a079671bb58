#include <QTest>

#include <numbers>
#include <numeric>

#include "core/search/enclosing_ball.h"
#include "core/search/geometric_median.h"
#include "core/search/principal_axes.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

class CentresTest : public QObject {
    Q_OBJECT

    static PointSet anyPoints(std::uint64_t seed, std::size_t dimension, std::size_t most) {
        cases::Random random(seed);
        const std::size_t size = 1 + random() % most;
        return cases::makePoints(static_cast<cases::Shape>(seed % static_cast<int>(cases::Shape::Count)),
                                 size, dimension, random);
    }

    // The smallest circle is centred between two points or on the circle through three.
    static double smallestRadiusInThePlane(const PointSet& points) {
        double least = qInf();
        const auto tryCentre = [&](double x, double y) {
            if (std::isfinite(x) && std::isfinite(y))
                least = std::min(least, cases::referenceValue(std::array{x, y}, {points, Aggregate::Max},
                                                              Metric::Euclidean));
        };
        for (std::size_t i = 0; i < points.size(); ++i) {
            const double x = points[i][0], y = points[i][1];
            for (std::size_t j = 0; j <= i; ++j) {
                const double ax = points[j][0] - x, ay = points[j][1] - y;
                tryCentre(x + ax / 2, y + ay / 2);
                for (std::size_t k = 0; k < j; ++k) {
                    const double bx = points[k][0] - x, by = points[k][1] - y;
                    const double a = ax * ax + ay * ay, b = bx * bx + by * by, area = 2 * (ax * by - ay * bx);
                    tryCentre(x + (by * a - ay * b) / area, y + (ax * b - bx * a) / area);
                }
            }
        }
        return least;
    }

    // No enclosing ball's squared radius is below the variance of the points under any weights. Frank and
    // Wolfe's pairwise steps look for the weights that prove the most.
    static double provenLeastRadius(const PointSet& points) {
        std::vector<double> weights(points.size()), squares(points.size());
        std::vector<double> mean(points[0].begin(), points[0].end());
        weights[0] = 1;
        for (int step = 0;; ++step) {
            std::size_t far = 0, near = std::ranges::max_element(weights) - weights.begin();
            for (std::size_t row = 0; row < points.size(); ++row)
                squares[row] = std::pow(distance(points[row], mean), 2);
            for (std::size_t row = 0; row < points.size(); ++row) {
                if (squares[row] > squares[far]) far = row;
                if (weights[row] > 0 && squares[row] < squares[near]) near = row;
            }
            if (step == 3000 || squares[far] <= squares[near] * (1 + 1e-5))
                return std::sqrt(std::inner_product(weights.begin(), weights.end(), squares.begin(), 0.0));
            const double shift =
                std::min(weights[near], (squares[far] - squares[near]) / 2 /
                                            std::pow(distance(points[far], points[near]), 2));
            weights[near] -= shift;
            weights[far] += shift;
            for (std::size_t axis = 0; axis < mean.size(); ++axis)
                mean[axis] += shift * (points[far][axis] - points[near][axis]);
        }
    }

private Q_SLOTS:
    void theBallIsTheSmallestInThePlane() {
        for (std::uint64_t seed = 0; seed < 350; ++seed) {
            const PointSet points = anyPoints(seed, 2, 12);
            const double radius = smallestRadiusInThePlane(points);
            QVERIFY2(std::abs(enclosingBall(points).radius - radius) <= 1e-12 * radius,
                     qPrintable(QString::number(seed)));
        }
    }

    void theBallIsTheSmallestInAnyDimension() {
        for (std::uint64_t seed = 0; seed < 105; ++seed) {
            const PointSet points = anyPoints(seed, std::array{1, 3, 4, 9, 50}[seed % 5], 80);
            const Ball ball = enclosingBall(points);
            QVERIFY(ball.support.size() <= points.dimension() + 1);
            QVERIFY(aggregateDistance(ball.centre, {points, Aggregate::Max}) <= ball.radius * (1 + 1e-14));
            for (const std::size_t row : ball.support)
                QVERIFY(distance(points[row], ball.centre) >= ball.radius * (1 - 1e-9));
            QVERIFY2(ball.radius <= provenLeastRadius(points) * (1 + 1e-4),
                     qPrintable(QString::number(seed)));
        }
    }

    void aRegularPolygonHasItsCentre() {
        PointSet polygon;
        for (int corner = 0; corner < 1001; ++corner)
            polygon.append({std::cos(corner * 2 * std::numbers::pi / 1001),
                            std::sin(corner * 2 * std::numbers::pi / 1001)});
        QVERIFY(std::abs(enclosingBall(polygon).radius - 1) < 1e-12);
        QCOMPARE(geometricMedian(polygon).sum, 1001.0);
    }

    void noStepFromTheMedianDoesBetter() {
        for (std::uint64_t seed = 0; seed < 420; ++seed) {
            const PointSet points =
                anyPoints(seed, std::array{1, 2, 2, 3, 20}[seed % 5], seed % 2 == 0 ? 6 : 30);
            const Median median = geometricMedian(points);
            QVERIFY2(median.iterates.size() < 60, qPrintable(QString::number(seed)));
            QVERIFY(std::ranges::equal(median.iterates[median.iterates.size() - 1], median.point));
            const PointSet directions = anyPoints(0, points.dimension(), 10);
            for (const PointSet* targets : {&points, &directions}) {
                for (std::size_t row = 0; row < targets->size(); ++row) {
                    for (const double share : {1.0, 1e-2, 1e-5}) {
                        std::vector<double> other = median.point;
                        for (std::size_t axis = 0; axis < other.size(); ++axis)
                            other[axis] += share * ((*targets)[row][axis] - other[axis]);
                        QVERIFY2(aggregateDistance(other, {points}) >= median.sum * (1 - 1e-11),
                                 qPrintable(QString::number(seed)));
                    }
                }
            }
        }
    }

    void aMedianThatIsOneOfThePointsIsExact() {
        QCOMPARE(geometricMedian({{0.1, 0.7}, {-5, 1}, {5, 1}}).point, (std::vector{0.1, 0.7}));
        QCOMPARE(geometricMedian({{0, 0}, {0.3, 0.3}, {0.4, 0.4}, {9, 9}, {900, 900}}).point,
                 (std::vector{0.4, 0.4}));
        QCOMPARE(geometricMedian({{2, 2}, {2, 2}}).iterates.size(), 1U);
    }

    void theMedianLeavesAPointThatTheCentroidLandsOn() {
        const Median median =
            geometricMedian({{0, 0}, {-3, 0}, {1, 0.1}, {1, -0.1}, {1, 0}, {1, 0}, {-1, 0}});
        QCOMPARE(median.point[0], 1 - 0.1 / std::sqrt(3));
    }

    void scaleAndOffsetChangeNothing() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const PointSet points = anyPoints(seed, 2 + seed % 3, 20);
            for (const auto& [scale, offset] : {std::pair(1e-280, 0.0), {1e270, 0.0}, {1.0, 1e8}}) {
                const PointSet moved = cases::moved(points, scale, offset);
                const double radius = enclosingBall(points).radius;
                const double sum = geometricMedian(points).sum;
                QVERIFY(std::abs(enclosingBall(moved).radius / scale - radius) <= 1e-6 * (radius + 1));
                QVERIFY(std::abs(geometricMedian(moved).sum / scale - sum) <= 1e-6 * (sum + 1));
            }
        }
    }

    void centresOnTheGlobeCrossTheDateLine() {
        const PointSet places{{170, 0}, {-170, 0}, {180, 4}, {180, -4}};
        const Ball ball = enclosingBall(places, Metric::Globe);
        QCOMPARE(ball.radius, kEarthRadiusKm * std::numbers::pi / 18);
        QCOMPARE(ball.support, (std::vector<std::size_t>{0, 1}));
        QVERIFY(distance(geometricMedian(places, Metric::Globe).point, ball.centre, Metric::Globe) < 1e-6);
    }

    void principalAxesFindALineAndStayOrthonormal() {
        cases::Random random(1);
        for (const std::size_t dimension : {3, 60}) {
            const PointSet line =
                cases::moved(cases::makePoints(cases::Shape::Line, 50, dimension, random), 1e-200, 1e-198);
            const PrincipalAxes principal = principalAxes(line, 3);
            QCOMPARE(principal.shares[0], 1.0);
            QCOMPARE(std::abs(principal.project(line[0])[0] - principal.project(line[1])[0]),
                     distance(line[0], line[1]));
            for (std::size_t axis = 0; axis < 3; ++axis)
                QCOMPARE(distance(principal.axes[axis], principal.axes[(axis + 1) % 3]), std::numbers::sqrt2);
        }
    }
};
LIKENESS_TEST(CentresTest)

}  // namespace likeness::search

#include "centres_test.moc"
