#include "core/search/batch_search.h"

#include <QTest>

#include "core/search/brute_force.h"
#include "tests/core/search/cases.h"
#include "tests/support/suite.h"

namespace likeness::search {

class BatchSearchTest : public QObject {
    Q_OBJECT

    struct Batch {
        std::shared_ptr<const PointSet> points;
        Metric metric;
        std::vector<Query> queries;
    };

    /// Just too many points to be indexed without a thought, of every shape, in 1 to 22 dimensions.
    static Batch makeBatch(std::uint64_t seed) {
        cases::Random random(seed);
        const auto shape = static_cast<cases::Shape>(seed % static_cast<int>(cases::Shape::Count));
        const std::size_t dimension = std::array{2, 2, 3, 1, 22}[seed % 5],
                          size = (dimension > 3 ? 130'000 : 100'000) / dimension;
        const bool globe = seed % 5 == 1 && shape != cases::Shape::Outlier;
        PointSet points = cases::makePoints(shape, size, dimension, random);
        if (globe) {
            // Across the date line, and up to the pole.
            for (std::size_t row = 0; row < size; ++row)
                points.set(row, std::array{std::remainder(180 + 9 * points[row][0], 360),
                                           std::clamp(70 + 9 * points[row][1], -90.0, 90.0)});
        } else {
            points =
                cases::moved(points, std::array{1.0, 1e-200, 1.0, 1e200}[seed % 4], seed % 4 == 2 ? 1e8 : 0);
        }
        Batch batch{
            std::make_shared<PointSet>(std::move(points)), globe ? Metric::Globe : Metric::Euclidean, {}};
        for (const Aggregate aggregate : {Aggregate::Sum, Aggregate::Max}) {
            Query query{{}, aggregate, std::array{0.3, 0.7, 1.0}[random() % 3]};
            const bool weighted = random() % 3 == 0;
            for (int member = 0; member < 6; ++member) {
                query.group.append((*batch.points)[random() % size]);
                if (weighted) query.weights.push_back(member * 0.7);
            }
            batch.queries.push_back(query);
        }
        return batch;
    }

    static constexpr std::uint64_t kBatches = 35;

private Q_SLOTS:
    void exactAnswersAreThoseOfBruteForce() {
        int sifted = 0;
        for (std::uint64_t seed = 0; seed < kBatches; ++seed) {
            auto [points, metric, queries] = makeBatch(seed);
            if (seed % 4 != 0) queries.erase(queries.begin() + seed % 2);
            const std::size_t top = 1 + seed % 6 / 2;
            const double apart = seed % 3 == 0 ? distance((*points)[1], (*points)[2], metric) / 30 : 0;
            const ExactBatch batch(points, metric, queries, {.top = top, .apart = apart, .threads = 2});
            sifted += batch.shortlist().points->size() < points->size() / 3;
            for (const Query& query : queries)
                QVERIFY2(batch.answer(query).answers ==
                             bruteForce(*points, query, metric, {.top = top, .apart = apart}),
                         qPrintable(QString::number(seed)));
        }
        QVERIFY2(sifted >= 10, qPrintable(QString::number(sifted)));
    }

    void approximationsFindTheTrueNeighbours() {
        for (std::uint64_t seed = 0; seed < kBatches; ++seed) {
            const auto [points, metric, queries] = makeBatch(seed);
            const ApproximateBatch batch(
                points, metric, queries,
                {.sampling = seed % 3 == 0 ? Sampling::InversePhi : Sampling::All, .trace = true});
            QVERIFY(batch.shortlist().points->size() <= 12);
            const ApproximationResult result = batch.answer(queries[seed % 2]);
            QCOMPARE(result.answer, answerAt(*points, result.answer.row, queries[seed % 2], metric));
            for (const Candidate& candidate : result.candidates) {
                const Query target{PointSet(points->dimension(), candidate.target)};
                QVERIFY2(distance((*points)[candidate.answer.row], candidate.target, metric) <=
                             bruteForce(*points, target, metric)[0].value * (1 + 1e-9) +
                                 (metric == Metric::Globe ? 1e-9 : 0),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void nearestRowsAreTheEarliestOfTheNearest() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const cases::Case input = cases::makeCase(seed, seed % 50 == 0 ? 6000 : 200);
            const std::vector<std::size_t> rows =
                nearestRows(input.points, input.query.group, input.metric, 2);
            for (std::size_t at = 0; at < rows.size(); ++at) {
                const std::vector<double> distances =
                    distancesToGroup(input.query.group[at], {input.points}, input.metric);
                QVERIFY2(std::cmp_equal(rows[at], std::ranges::min_element(distances) - distances.begin()),
                         qPrintable(input.name));
            }
        }
    }

    void aSweepOnSeveralThreadsLosesNoAnswer() {
        cases::Random random(1);
        const Index index(cases::makePoints(cases::Shape::Normal, 9000, 40, random));
        const Query query{cases::makePoints(cases::Shape::Normal, 9, 40, random), Aggregate::Sum, 0.5};
        const ExactResult result = exactSearch(index, query, {.top = 50, .threads = 3});
        QVERIFY(result.complete);
        QCOMPARE(result.pointsScanned, index.points().size());
        QVERIFY(result.answers ==
                bruteForce(index.points(), query, Metric::Euclidean, {.top = 50, .threads = 1}));
    }

    void badInputIsRefused() {
        const auto [points, metric, queries] = makeBatch(0);
        const Query inSpace{{{1, 2, 3}}};
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ExactBatch(points, metric, {&inSpace, 1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ExactBatch(points, metric, queries, {.top = 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ApproximateBatch(points, metric, {}));
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 ExactBatch(points, metric, queries, {.stop = stopped.get_token()}));
    }
};
LIKENESS_TEST(BatchSearchTest)

}  // namespace likeness::search

#include "batch_search_test.moc"
