#include "core/explore/files/group_file.h"

#include <QTemporaryDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::explore {

class GroupFileTest : public QObject {
    Q_OBJECT

    using Set = search::PointSet;

    static constexpr char kTowns[] =
        "name,lat,lon,country\nLondon,51,0,GB\nParis,49,2,FR\nParis,34,-96,US\nMünster,52,8,DE\nRome,42,12,"
        "IT\nAda,35,-97,US\n";

    void setData(const QByteArray& content, const QString& columns = {},
                 std::optional<search::Metric> metric = {}) {
        data_ = readData(tables::openPointSource(test::writeFile(folder_.filePath("data"), content)), columns,
                         metric);
    }
    Group group(const QByteArray& content, const QString& columns = {}, const QString& weights = {}) {
        const OtherColumns others(data_.source, data_.columns, data_.labelColumn);
        return readGroup(*tables::openPointSource(test::writeFile(folder_.filePath("query"), content)), data_,
                         {data_.points, data_.labels, others, data_.metric == search::Metric::Globe}, columns,
                         weights);
    }
    template <class Work>
    static bool fails(const QString& message, Work work) {
        try {
            work();
        } catch (const io::Failure& failure) {
            if (QString(failure.what()).contains(message)) return true;
            qWarning() << failure.what();
        }
        return false;
    }
    bool refuses(const QByteArray& content, const QString& message) {
        return fails(message, [&] { group(content); });
    }

    QTemporaryDir folder_;
    DataFile data_;

private Q_SLOTS:
    void theNamesOfTheColumnsChooseTheGlobe() {
        using enum search::Metric;
        for (const auto& [columns, asked, metric, first] :
             {std::tuple{"", std::optional<search::Metric>(), Globe, 0.0},
              {"lat,lon", {}, Globe, 0},
              {"2,3", {}, Euclidean, 51},
              {"2,3", Globe, Globe, 0},
              {"", Euclidean, Euclidean, 0}}) {
            setData(kTowns, columns, asked);
            QCOMPARE(data_.metric, metric);
            QCOMPARE(data_.points[0][0], first);
        }
        setData("EDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 38.24 20.42\n");
        QVERIFY(search::distance(data_.points[0], group("lon,lat\n20.7,38.4\n").points[0], data_.metric) <
                1e-6);
        QCOMPARE(data_.metric, Globe);
        QVERIFY(fails("--globe or --flat", [&] { setData("Teil;Breite;Länge\nBrett;20;80\n"); }));
        QVERIFY(fails("--columns LON,LAT", [&] { setData("52.5,13.4\n", {}, Globe); }));
        setData("x,y\n13,52\n");
        QVERIFY(refuses("lat,lon\n52,13\n", "--globe or --flat"));
    }

    void onTheGlobeOnlyNamesOrTheUserSayWhichIsTheLatitude() {
        setData(kTowns);
        const Set expected{{13.4, 52.5}};
        for (const char* named :
             {"LATITUDE;Longitude\n52,5;13,4\n", "Stadt;Breite;Länge\nBerlin;52,5;13,4\n", "y,x\n52.5,13.4\n",
              "who,latlng\nAnn,\"52.5, 13.4\"\n", "WKT\nPOINT (13.4 52.5)\n"})
            QCOMPARE(group(named).points, expected);
        for (const char* open : {"52.5,13.4\n", "Rome,52.5,13.4\n", "name,Coordinates\nRome,\"52.5, 13.4\"\n",
                                 "Team,Headcount,Budget\nAccounts,14,52\n"})
            QVERIFY2(refuses(open, "--query-columns LON,LAT"), open);
        QCOMPARE(group("52.5,13.4\n", "2,1").points, expected);
        QCOMPARE(group("lat,lon\n52.5,13.4\n", "1,2").points, expected);
        QVERIFY(refuses("lat,lon\n1,2\n113,52\n", "line 3: the latitude 113"));
        setData(kTowns, "lat,lon");
        QCOMPARE(group("52.5,13.4\n", "1,2").points, expected);
    }

    void onAPlaneAFileWithoutAHeaderIsReadByPlace() {
        setData("id,x,y\n1,13.4,52.5\n2,7.1,48.2\n");
        for (const char* query : {"8,50\n", "9 8 50\n", "8,50,Ann\n", "y,x\n50,8\n"})
            QCOMPARE(group(query).points, (Set{{8, 50}}));
        QVERIFY(refuses("# four\n1,2,3,4\n", "line 2: mismatched dimensions"));
        for (const char* query : {"50.1,8.7\n", "a,b\n8,50\n", "Team,Headcount,Budget\nAccounts,8,50\n"})
            QVERIFY2(refuses(query, "--query-columns"), query);
        QVERIFY(group("x,y\n478000,5550000\n").notes.value(0).contains("same units"));
        setData("1.5,2.5\n");
        QCOMPARE(group("name,x1,x2\nAnn,3,4\n").points, (Set{{3, 4}}));
        QVERIFY(refuses("y,x\n3,4\n", "--query-columns"));
    }

    void weightsComeFromTheirColumn() {
        setData(kTowns);
        const QByteArray team = "lat,lon,Weight,staff\n1,2,14,3\n3,4,0.5,0\n";
        QCOMPARE(group(team).weights, (std::vector{14.0, 0.5}));
        QCOMPARE(group(team, {}, "staff").weights, (std::vector{3.0, 0.0}));
        QVERIFY(group(team, {}, "none").weights.empty());
        QVERIFY(refuses(team + "5,6,-1,1\n", "line 4: the weight -1 is negative"));
        QVERIFY(refuses(team + "5,6,,1\n", "line 4: column “Weight” is empty"));
        QVERIFY(refuses("London,14\nRome,2\n", "--weights 2"));
        QCOMPARE(group("London,14\nRome,2\n", {}, "2").weights, (std::vector{14.0, 2.0}));
        setData("height,weight\n1.7,60.5\n");
        QVERIFY(group("weight,height\n70,1.8\n").weights.empty());
    }

    void aQueryMayNamePlaces() {
        setData(kTowns);
        const Set expected{{0, 51}, {8, 52}};
        for (const char* query :
             {"london\nMUNSTER\n", "Town\n London \nMünster\n", "who,city\nAda,London\nAda,Münster\n",
              "Bo,London\nCy,Münster\n", "City,Headcount,Budget\nLondon,14,52\nMünster,3,19\n"})
            QCOMPARE(group(query).points, expected);
        QVERIFY(refuses("Lodnon\nRome\n", "line 1 (if it is a header"));
        QVERIFY(refuses("city\nRome\nLodnon\n", "line 3: there is no place called “Lodnon”"));
        QVERIFY(refuses("Ada,Rome\n", "--query-columns"));
        QCOMPARE(group("Ada,Rome\n", "2").points, (Set{{12, 42}}));
    }

    void namesakesNeedAChoice() {
        setData(kTowns, {}, search::Metric::Euclidean);
        QVERIFY(refuses("city\nParis\n", "Paris #2 (country: US; -96, 34)"));
        for (const char* query : {"city,country\nParis,us\n", "Paris,US\n", "city\n\"Paris, US\"\n",
                                  "city\nParis #2\n", "Paris (US)\n"})
            QCOMPARE(group(query).points, (Set{{-96, 34}}));
        QVERIFY(
            refuses("city,country\nParis,FR\nLondon,CA\n", "line 3: there is no place called “London, CA”"));
        QVERIFY(refuses("city\n\"London, CA\"\n", "Is it one of these?"));
        QCOMPARE(group("city,country\nRome,Italy\n").points, (Set{{12, 42}}));
    }
};
LIKENESS_TEST(GroupFileTest)

}  // namespace likeness::explore

#include "group_file_test.moc"
