#include "core/search/detail/screen.h"

#include <QTest>

#include "core/search/detail/key_space.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

/// Runs every instruction set that the machine has, not only the one that searches would choose.
class ScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noBoundExceedsTheTruthWhereverTheFocus() {
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const cases::Case input = cases::makeCase(seed, 30);
            const std::vector<double> values = cases::referenceValues(input);
            const detail::KeySpace space(input.points, input.metric);
            const PointSet keys(space.dimension(), space.keysOf(input.points));
            for (const detail::Kernels& kernels : detail::usableKernels()) {
                detail::Screen screen(space.keysOf(input.query.group), input.query, input.metric,
                                      space.error(), kernels);
                screen.focus(keys[0],
                             std::max(values[0], 1e-280) * std::array{1.0, 1.0, 1e-20, 1e12}[seed / 6 % 4]);
                for (std::size_t row = 0; row < keys.size(); ++row) {
                    std::vector<double> low(keys[row].begin(), keys[row].end());
                    std::vector<double> high = low;
                    for (std::size_t axis = 0; axis < low.size(); ++axis) {
                        low[axis] = std::min(low[axis], keys[row / 2][axis]);
                        high[axis] = std::max(high[axis], keys[row / 2][axis]);
                    }
                    for (const double limit : {values[row], values[0], detail::kUnbounded}) {
                        const double* key = keys[row].data();
                        double bound = 0;
                        screen.boundPoints({&key, 1}, limit, &bound);
                        for (const double each : {bound, screen.boundBox(low, high, limit)})
                            QVERIFY2(each <= values[row] || cases::agree(each, values[row], input, 1e-14),
                                     qPrintable(input.name));
                    }
                }
            }
        }
    }

    void boundsAreTightFarFromZero() {
        cases::Random random(1);
        const PointSet points = cases::moved(cases::makePoints(cases::Shape::Normal, 30, 2, random), 1, 1e8);
        const PointSet group = cases::moved(cases::makePoints(cases::Shape::Normal, 203, 2, random), 1, 1e8);
        for (const detail::Kernels& kernels : detail::usableKernels()) {
            for (const Query& query : {Query{group, Aggregate::Sum, 0.3},
                                       {group, Aggregate::Sum, 1},
                                       {group, Aggregate::Max, 0.5}}) {
                detail::Screen screen(group.coordinates(), query, Metric::Euclidean, 0, kernels);
                screen.focus(points[0], 1);
                for (std::size_t row = 0; row < points.size(); ++row)
                    QVERIFY(screen.boundBox(points[row], points[row], detail::kUnbounded) >
                            0.9999 * aggregateDistance(points[row], query));
            }
        }
    }
};
LIKENESS_TEST(ScreenTest)

}  // namespace likeness::search

#include "screen_test.moc"
