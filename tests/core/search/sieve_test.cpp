#include "core/search/sieve.h"

#include <QTest>

#include "core/search/approximation.h"
#include "core/search/brute_force.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

class SieveTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t kPoints = 200'000;

private Q_SLOTS:
    void theRowsThatPassHoldEveryAnswer() {
        int narrowed = 0;
        for (std::uint64_t seed = 0; seed < 14; ++seed) {
            cases::Random random(seed);
            const auto shape = static_cast<cases::Shape>(seed % static_cast<int>(cases::Shape::Count));
            const Metric metric = seed == 0 || seed == 8 ? Metric::Globe : Metric::Euclidean;
            const PointSet points = cases::moved(cases::makePoints(shape, kPoints, 2, random), 1,
                                                 seed % 3 == 1             ? 1e8
                                                 : metric == Metric::Globe ? 60
                                                                           : 0);
            Query query{{},
                        seed % 2 == 0 ? Aggregate::Sum : Aggregate::Max,
                        0.3 + 0.35 * static_cast<double>(seed % 3) - 1e-9};
            for (int member = 0; member < 6; ++member) {
                query.group.append(points[random() % kPoints]);
                if (seed % 4 == 0) query.weights.push_back(member * 0.7);
            }
            const BruteForceOptions options{
                .top = 3, .apart = seed % 5 < 2 ? distance(points[1], points[2], metric) / 20 : 0};
            const auto rows = sieve(points, {&query, 1}, metric, options.top, options.apart);
            if (!rows) continue;
            narrowed += rows->size() < kPoints / 4;
            std::vector<Answer> answers = bruteForce(points.subset(*rows), query, metric, options);
            for (Answer& answer : answers) answer.row = (*rows)[answer.row];
            QVERIFY2(answers == bruteForce(points, query, metric, options),
                     qPrintable(QString::number(seed)));
        }
        QVERIFY(narrowed >= 5);
    }

    void anApproximationLooksUpOnlyItsTargets() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const cases::Case input = cases::makeCase(seed, 50);
            const ApproximationOptions options{
                .sampling = seed % 3 == 0 ? Sampling::InversePhi : Sampling::All, .trace = true};
            const ApproximationResult result =
                approximate(Index(input.points, input.metric), input.query, options);
            const PointSet targets = approximationTargets(input.query, input.metric, options);
            QCOMPARE(targets.size(), result.candidates.size());
            for (std::size_t at = 0; at < targets.size(); ++at)
                QVERIFY(std::ranges::equal(targets[at], result.candidates[at].target));
        }
    }
};
LIKENESS_TEST(SieveTest)

}  // namespace likeness::search

#include "sieve_test.moc"
