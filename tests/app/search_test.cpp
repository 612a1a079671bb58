#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "tests/app/program.h"
#include "tests/support/suite.h"

namespace likeness::test {

class SearchCommandTest : public QObject {
    Q_OBJECT

    static QStringList meeting(const QString& options) {
        return QStringList{"search", "--data", sourcePath("docs/examples/meeting-places.csv"), "--query",
                           sourcePath("docs/examples/meeting-friends.csv")} +
               options.split(u' ', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void everyMethodLeavesOutTheFarFriend() {
        for (const QString method : {"exact", "brute", "approx", "sampled"}) {
            Program program(meeting("--agg max --phi 0.8 --json --method " + method));
            const QJsonObject found = program.readObject();
            QCOMPARE(program.finish(), 0);
            QCOMPARE(found["support"].toArray(), (QJsonArray{0, 1, 2, 3}));
            QVERIFY(found["value"].toDouble() >= std::sqrt(10.0));
            QVERIFY(found["value"].toDouble() <= std::sqrt(10.0) * found["bound"].toDouble());
            QVERIFY(found["ms"].isDouble());
        }
    }

    void theTopAnswersComeInOrderWithTheirLabels() {
        Program json(meeting("--phi 0.8 --top 9 --json"));
        const QJsonArray top = json.readObject()["top"].toArray();
        QCOMPARE(top.size(), 6);
        QCOMPARE(top[0]["label"].toString(), "Library");
        QCOMPARE(top[5]["row"].toInt(), 5);
        Program text(meeting("--agg max"));
        QCOMPARE(text.finish(), 0);
        QVERIFY(text.readAll().contains("row 5 (Motorway stop): max 24.207437 over 5 of 5"));
    }

    void eachQueryFileGetsALineInOrderAndTheGlobeWraps() {
        const QTemporaryDir folder;
        const QString data = writeFile(folder.filePath("p.csv"), "lon,lat\n-179,0\n170,0\n0,0\n");
        const QString east = writeFile(folder.filePath("east.csv"), "lon,lat\n179,0\n");
        const QString middle = writeFile(folder.filePath("middle.csv"), "lat,lon\n1,0\n");
        Program program({"search", "--query", east, middle, "--data", data, "--query", east, "--json"});
        for (const int row : {0, 2, 0}) {
            const QJsonObject found = program.readObject();
            QCOMPARE(found["row"].toInt(-1), row);
            QCOMPARE(qRound(found["value"].toDouble()), row == 0 ? 222 : 111);
        }
        QCOMPARE(program.finish(), 0);
    }

    void aQueryInAnotherOrderIsRefusedUntilItsColumnsAreStated() {
        const QTemporaryDir folder;
        const QStringList call{
            "search",  "--globe",
            "--data",  writeFile(folder.filePath("p.csv"), "name,X,Y\nMill,13.4,52.5\nPark,7.1,48.2\n"),
            "--query", writeFile(folder.filePath("q.csv"), "48.2,7.1\n")};
        Program guessing(call);
        QCOMPARE(guessing.finish(), 1);
        QVERIFY(guessing.readAllStandardError().contains("--query-columns"));
        Program told(call + QStringList{"--query-columns", "2,1"});
        QCOMPARE(told.finish(), 0);
        QVERIFY(told.readAll().contains("(Park): sum 0 km"));
    }

    void fromASpreadsheetToADecision() {
        const QTemporaryDir folder;
        const QStringList call{"search",
                               "--data",
                               writeFile(folder.filePath("p.csv"),
                                         "name,lon,lat,land\nWest,0,0,FR\nMiddle,1,0,DE\nEast,3,0,DE\n"),
                               "--query",
                               writeFile(folder.filePath("q.csv"), "city,weight\nwest,5\nEast,1\n"),
                               "--where",
                               "land=de",
                               "--pin",
                               "West"};
        Program json(call + QStringList{"--flat", "--json"});
        const QJsonObject found = json.readObject();
        QCOMPARE(found["row"].toInt(), 1);
        QCOMPARE(found["value"].toDouble(), 7);
        QCOMPARE(found["columns"]["land"].toString(), "DE");
        QCOMPARE(found["pinned"][0]["value"].toDouble(), 3);
        Program csv(call + QStringList{"--flat", "--format", "csv"});
        QCOMPARE(csv.finish(), 0);
        QVERIFY(csv.readAll().contains(",answer,1,1,Middle,7,1,0,DE\r\n"));
        Program geoJson(call + QStringList{"--format", "geojson"});
        const QJsonValue features = geoJson.readObject().value("features");
        QCOMPARE(qRound(features[0]["properties"]["value_km"].toDouble()), 778);
        QCOMPARE(features[1]["properties"]["land"].toString(), "FR");
    }

    void typedCitiesNeedNoFileAndMakeAReport() {
        const QTemporaryDir folder;
        Program program({"search", "--group", "Bruges, Belgium 7, Rome 2, Oslo", "--phi", "90%", "--top", "2",
                         "--apart", "500", "--report", folder.filePath("r.csv"), "--figure",
                         folder.filePath("f.svg"), "--title", "Offsite"});
        QCOMPARE(program.finish(), 0);
        QVERIFY(program.readAllStandardError().contains("Bruges, Belgium → Brugge, Flanders, Belgium"));
        const QByteArray text = program.readAll();
        QVERIFY2(text.contains(" weighted km over 3 of 3 query points, weight 9 of 10, mean trip 25"), text);
        const QByteArray report = readFile(folder.filePath("r.csv"));
        QVERIFY2(report.contains(
                     "Rank,Place,Mean trip (km),Worst trip (km),Total (weighted km),Worse than the best "
                     "(%),Not served,"
                     "Brugge ×7 (km),Rome ×2 (km),Oslo ×1 (km),lon,lat,country,population\r\n1,Brugge,25"),
                 report);
        QVERIFY(readFile(folder.filePath("f.svg")).contains(">Offsite<"));
    }

    void roadsDependOnTheVehicleAndOfferOnlyBoundedMethods() {
        const auto call = [](const QString& options) {
            return QStringList{"search",   "--roads",         sourcePath("docs/examples/river-town.osm"),
                               "--places", "Cafés",           "--json",
                               "--group",  "Westend, Eastend"} +
                   options.split(u' ');
        };
        for (const auto& [options, label] : {std::pair{"--agg max", "Bridge Café"},
                                             {"--agg max --method brute", "Bridge Café"},
                                             {"--agg max --vehicle foot", "Ferry Café"},
                                             {"--vehicle foot --method approx", "Ferry Café"}}) {
            Program program(call(options));
            const QJsonObject found = program.readObject();
            QCOMPARE(found["label"].toString() + found["unit"].toString(), QString(label) + "min");
        }
        QCOMPARE(Program(call("--agg max --method approx")).finish(), 2);
        Program far(call("--group Oslo"));
        QCOMPARE(far.finish(), 1);
        QVERIFY(far.readAllStandardError().contains("from any road that can be travelled by car: Oslo"));
    }

    void aBadQueryFileIsNamedAndNothingIsPrinted_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "bad.csv";
        QTest::newRow("NaN") << QByteArray("1,2\n3,nan\n") << "line 2";
        QTest::newRow("ragged") << QByteArray("1,2\n3,4\n5\n6,7\n") << "line 3";
        QTest::newRow("dimensions") << QByteArray("1,2,3,4\n5,6,7,9\n") << "dimensions";
    }

    void aBadQueryFileIsNamedAndNothingIsPrinted() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        Program program(meeting({}) << writeFile(folder.filePath("bad.csv"), content));
        QCOMPARE(program.finish(), 1);
        const QString message = program.readAllStandardError();
        QVERIFY2(message.contains("bad.csv") && message.contains(cause), qPrintable(message));
        QCOMPARE(program.readAllStandardOutput(), "");
    }

    void aWrongCallNamesItsOption() {
        for (const QString options :
             {"--phi 0", "--phi 1.5", "--phi nan", "--top 0", "--top 2 --method approx", "--beta 2",
              "--phi 101%", "--apart 5", "--apart -1 --top 2", "--by time", "--figure f.jpg", "--agg min",
              "--where land", "--flat --globe", "--format geojson"}) {
            Program program(meeting(options));
            QCOMPARE(program.finish(), 2);
            QVERIFY(QString(program.readAllStandardError()).contains(options.section(u' ', 0, 0)));
        }
    }
};
LIKENESS_TEST(SearchCommandTest)

}  // namespace likeness::test

#include "search_test.moc"
