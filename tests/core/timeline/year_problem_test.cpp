#include "core/people/timeline/year_problem.h"

#include <QTest>

#include <numbers>

#include "core/crowd/random.h"
#include "core/people/timeline/precedence.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// The sparse solver against plain methods.
class YearProblemTest : public QObject {
    Q_OBJECT

    using Matrix = std::vector<std::vector<double>>;

    /// By Gauss and Jordan. The matrix must be positive definite.
    static Matrix inverseOf(Matrix matrix) {
        const std::size_t size = matrix.size();
        for (std::size_t pivot = 0; pivot < size; ++pivot) {
            const double scale = std::exchange(matrix[pivot][pivot], 1);
            for (double& value : matrix[pivot]) value /= scale;
            for (std::size_t row = 0; row < size; ++row) {
                if (row == pivot) continue;
                const double factor = std::exchange(matrix[row][pivot], 0);
                for (std::size_t column = 0; column < size; ++column)
                    matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
        return matrix;
    }

private Q_SLOTS:
    void readingsThatAgreeGiveTheTruthAndTheDenseVariances() {
        constexpr int kUnknowns = 14;
        for (int seed = 1; seed <= 20; ++seed) {
            crowd::Random random(seed);
            YearProblem problem;
            std::vector<double> truth(kUnknowns);
            for (double& year : truth) problem.addUnknown(year = 1900 + 100 * random.unit());
            Matrix information(kUnknowns, std::vector<double>(kUnknowns));
            std::vector<YearProblem::Difference> terms;
            for (int term = 0; term < 2 * kUnknowns; ++term) {
                // Each unknown hangs on one before it, and the first on the calendar.
                const int later = term % kUnknowns;
                const int earlier = random.below(later + 1) - 1;
                const double variance = 0.5 + 9 * random.unit();
                problem.addReading(terms.emplace_back(later, earlier),
                                   {truth[later] - (earlier < 0 ? 0 : truth[earlier]), variance});
                const double precision = robustWeight(0) / variance;
                information[later][later] += precision;
                if (earlier < 0) continue;
                information[earlier][earlier] += precision;
                information[later][earlier] = information[earlier][later] -= precision;
            }
            problem.solve();
            const Matrix covariance = inverseOf(information);
            for (const auto [later, earlier] : terms) {
                const double variance =
                    covariance[later][later] +
                    (earlier < 0 ? 0 : covariance[earlier][earlier] - 2 * covariance[later][earlier]);
                QVERIFY(std::abs(problem.of({later, earlier}).variance - variance) < 0.01 * variance);
                QVERIFY(std::abs(problem.of({later}).mean - truth[later]) < 0.001);
            }
        }
    }

    void aBoundAgreesWithSampling() {
        YearProblem problem;
        for (const double year : {1970, 1971}) problem.addReading({problem.addUnknown(year)}, {year, 4});
        problem.addBound({1, 0}, {0, 0.01});
        problem.solve();

        crowd::Random random(1);
        const auto draw = [&](double mean) {
            const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
            return mean + 2 * radius * std::cos(2 * std::numbers::pi * random.unit());
        };
        std::array<double, 2> sums{};
        int kept = 0;
        while (kept < 5000) {
            const std::array years{draw(1970), draw(1971)};
            if (years[1] < years[0]) continue;
            for (const int unknown : {0, 1}) sums[unknown] += years[unknown];
            ++kept;
        }
        for (const int unknown : {0, 1})
            QVERIFY(std::abs(problem.of({unknown}).mean - sums[unknown] / kept) < 0.15);
    }

    void anArrowIsRefusedExactlyWhereItClosesACircle() {
        constexpr int kPhotos = 8;
        crowd::Random random(2);
        for (int trial = 0; trial < 100; ++trial) {
            Precedence order;
            std::array<std::array<bool, kPhotos>, kPhotos> leadsTo{};
            for (int photo = 0; photo < kPhotos; ++photo) leadsTo[photo][photo] = true;
            for (int turn = 0; turn < 15; ++turn) {
                const int older = random.below(kPhotos);
                const int newer = (older + 1 + random.below(kPhotos - 1)) % kPhotos;
                QCOMPARE(order.add({older, newer}), !leadsTo[newer][older]);
                if (leadsTo[newer][older]) continue;
                for (auto& from : leadsTo)
                    for (int to = 0; to < kPhotos; ++to)
                        from[to] = from[to] || (from[older] && leadsTo[newer][to]);
            }
            std::unordered_map<int, double> times;
            for (const int photo : order.photos()) times[photo] = 1e6 * random.unit();
            order.makeRising(times);
            for (const Precedence::Arrow& arrow : order.arrows())
                QVERIFY(times[arrow.older] < times[arrow.newer]);
        }
    }
};

LIKENESS_TEST(YearProblemTest)

}  // namespace likeness::people

#include "year_problem_test.moc"
