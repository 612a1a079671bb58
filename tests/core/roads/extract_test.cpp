#include <QTest>

#include "tests/core/roads/osm_text.h"
#include "tests/support/suite.h"

namespace likeness::roads {

class ExtractTest : public QObject {
    Q_OBJECT

    static double minutes(const std::shared_ptr<const Extract>& extract, Vehicle vehicle, Position from,
                          Position to) {
        const Network network(extract, {vehicle, Measure::Time});
        const search::Query query{{{from[0], from[1]}}};
        return tripsTo({network.anchorOf(to)}, {network, query, memberNumber})[0][0];
    }
    template <class Work>
    static QString failureOf(Work work) {
        try {
            work();
        } catch (const io::Failure& failure) {
            return failure.what();
        }
        return {};
    }

private Q_SLOTS:
    void tagsSayWhoMayGoAndHowFast_data() {
        QTest::addColumn<QString>("speeds");  // along and against the way: car, bicycle, foot
        for (const auto& [tags, speeds] : {
                 std::pair{"highway=primary", "70 70 15 15 5 5"},
                 {"highway=primary oneway=yes", "70 0 15 0 5 5"},
                 {"highway=primary oneway=-1 oneway:bicycle=no", "0 70 15 15 5 5"},
                 {"highway=residential junction=roundabout", "25 0 15 0 5 5"},
                 {"highway=motorway", "115 0 0 0 0 0"},
                 {"highway=trunk motorroad=yes maxspeed=30mph", "41 41 0 0 0 0"},
                 {"highway=primary maxspeed=40", "34 34 15 15 5 5"},
                 {"highway=service access=private foot=yes", "0 0 0 0 5 5"},
                 {"highway=service vehicle=no bicycle=designated", "0 0 15 15 5 5"},
                 {"highway=service motor_vehicle=destination", "15 15 15 15 5 5"},
                 {"highway=footway access=yes", "0 0 5 5 5 5"},
                 {"highway=footway bicycle=yes", "0 0 12 12 5 5"},
                 {"highway=track motor_vehicle=agricultural bicycle=dismount", "0 0 5 5 5 5"},
             })
            QTest::newRow(tags) << speeds;
    }

    void tagsSayWhoMayGoAndHowFast() {
        QFETCH(QString, speeds);
        OsmText map;
        map.addWay({map.addNode({0, 0}), map.addNode({0.01, 0})}, QTest::currentDataTag());
        const auto extract = map.read();
        QStringList found;
        for (const auto [forward, backward] : extract->ways[0].rules.speeds)
            found << QString::number(forward) << QString::number(backward);
        QCOMPARE(found.join(u' '), speeds);
    }

    void aBollardStopsCarsAlone() {
        OsmText map;
        map.addWay({map.addNode({0, 0}), map.addNode({0.01, 0}, "barrier=bollard"), map.addNode({0.02, 0})},
                   "highway=residential");
        QVERIFY(std::isinf(minutes(map.read(), Vehicle::Car, {0, 0}, {0.02, 0})));
        QCOMPARE(qRound(minutes(map.read(), Vehicle::Bicycle, {0, 0}, {0.02, 0}) * 10), 89);
    }

    void aTripDoesNotStartInTheTunnelBelow() {
        OsmText map;
        const int west = map.addNode({0, 0}), east = map.addNode({0.02, 0});
        map.addWay({west, east}, "highway=primary tunnel=yes");
        map.addWay({west, map.addNode({0.01, 0.0005}), east}, "highway=living_street");
        QVERIFY(minutes(map.read(), Vehicle::Car, {0.01, 0}, {0, 0}) > 6);
    }

    void aWayEndsWhereTheExtractLacksItsNodes() {
        OsmText map;
        map.addWay(
            {map.addNode({0, 0}), map.addNode({0.01, 0}), 99, map.addNode({0.1, 0}), map.addNode({0.11, 0})},
            "highway=primary");
        map.addWay({map.addNode({1, 1}), map.addNode({3, 3}), 98}, "amenity=fast_food name=Kiosk");
        map.addNode({5, 5}, "place=village name=Aach");
        const auto extract = map.read();
        QCOMPARE(extract->ways.size(), 2U);
        QCOMPARE(extract->spots[0].kind + extract->spots[1].kind, "townfast food");
        QCOMPARE(extract->spots[1].location.longitude(), 2.0);

        const Network network(extract, {});
        search::Query query{{{0, 0}, {0.01, 0}, {0.1, 0}, {0, 0.01}}};
        const auto message = [&] {
            return failureOf([&] { return TravellingGroup(network, query, memberNumber).members; });
        };
        QVERIFY(message().contains("by car: member 3 (1.11 km)."));
        QVERIFY(message().contains("Cut off from the others by car: member 2."));
        query.weights = {1, 1, 0, 0};
        QCOMPARE(message(), "");
    }

    void aBadFileIsRefusedByName() {
        const QTemporaryDir folder;
        const auto message = [&](const QString& name, const QByteArray& content) {
            return failureOf([&] { readExtract(test::writeFile(folder.filePath(name), content)); });
        };
        QVERIFY(message("a.osm", "<osm version=\"0.6\"></osm>").contains("no roads"));
        QVERIFY(message("a.osm", "<osm").contains("a.osm"));
        QVERIFY(message("a.osm.pbf", "not a map").contains("a.osm.pbf"));
        QVERIFY(message("a.csv", "x,y").contains("ends in .osm.pbf"));
        QVERIFY(QFile::resize(folder.filePath("a.osm.pbf"), kLargestExtractBytes + 1));
        QVERIFY(
            failureOf([&] { readExtract(folder.filePath("a.osm.pbf")); }).contains("the limit is 500 MB"));
    }

    void aRealExtractAgreesWithBruteForce() {
        const QString path = test::dataPath("roads/liechtenstein.osm.pbf");
        if (path.isEmpty()) QSKIP("LIKENESS_TEST_DATA has no roads.");
        const auto extract = std::make_shared<const Extract>(readExtract(path));
        auto spots = std::make_shared<search::PointSet>();
        for (const NamedSpot& spot : extract->spots)
            spots->append({spot.location.longitude(), spot.location.latitude()});
        const search::Query query{
            {{9.5215, 47.1410}, {9.5025, 47.0665}, {9.5262, 47.2385}}, search::Aggregate::Sum, 0.6};
        for (const Vehicle vehicle : kVehicles) {
            const RoadIndex index(std::make_shared<Network>(extract, Travel{vehicle}), spots);
            const TravellingGroup group(*index.network, query, memberNumber);
            QCOMPARE(exactSearch(index, group, {.top = 5, .apart = 1}).answers,
                     bruteForce(index, group, {.top = 5, .apart = 1}).answers);
        }
    }
};
LIKENESS_TEST(ExtractTest)

}  // namespace likeness::roads

#include "extract_test.moc"
