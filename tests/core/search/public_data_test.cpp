#include <QTest>

#include "core/common/tables/point_file.h"
#include "core/search/approximation.h"
#include "core/search/exact_search.h"
#include "tests/core/search/cases.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::search {

class PublicDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMethodKeepsItsPromise_data() {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<bool>("globe");
        QTest::newRow("geonames_cities1000.csv") << "lon,lat" << true;
        QTest::newRow("california_road_nodes.txt") << "2-3" << false;
        QTest::newRow("usa13509.tsp") << "" << false;
        QTest::newRow("corel_10000x32.txt") << "2-33" << false;
        QTest::newRow("mnist_60000x50.npy") << "" << false;
    }

    void everyMethodKeepsItsPromise() {
        QFETCH(QString, columns);
        QFETCH(bool, globe);
        const QString path = test::dataPath(QString("points/") + QTest::currentDataTag());
        if (path.isEmpty()) QSKIP("Needs LIKENESS_TEST_DATA.");
        cases::Case input{
            tables::readPoints(path, columns).points, {}, globe ? Metric::Globe : Metric::Euclidean, path};
        const Index index(input.points, input.metric);
        cases::Random random(1);
        while (input.query.group.size() < 5)
            input.query.group.append(input.points[random() % input.points.size()]);
        for (const auto& [aggregate, phi] : {std::pair(Aggregate::Sum, 0.6), {Aggregate::Max, 1.0}}) {
            input.query.aggregate = aggregate;
            input.query.phi = phi;
            const double optimum = std::ranges::min(cases::referenceValues(input));
            QVERIFY(cases::agree(exactSearch(index, input.query).answers[0].value, optimum, input));
            const ApproximationResult result = approximate(index, input.query);
            QVERIFY(result.answer.value <= *result.bound * optimum);
        }
    }
};
LIKENESS_TEST(PublicDataTest)

}  // namespace likeness::search

#include "public_data_test.moc"
