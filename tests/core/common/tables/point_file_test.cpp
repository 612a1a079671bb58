#include "core/common/tables/point_file.h"

#include <QFloat16>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

#include "tests/core/common/tables/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::tables {

class PointFileTest : public QObject {
    Q_OBJECT

    using Set = search::PointSet;

    PointFile data(const QByteArray& content, const QString& columns = {}) {
        return readPoints(test::writeFile(folder_.filePath("data"), content), columns);
    }

    bool refuses(const QByteArray& content, const QString& message, const QString& columns = {}) {
        const QString said = refusal([&] { data(content, columns); });
        if (!said.contains(message)) qWarning() << said;
        return said.contains(message);
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void geoJsonPointsWithoutCoordinatesAreLeftOutWithANote() {
        const QTemporaryDir folder;
        const PointFile file = readPoints(
            test::writeFile(folder.filePath("p.geojson"), R"({"type": "FeatureCollection", "features": [
            {"geometry": {"type": "Point", "coordinates": [1, 2]}}, {"geometry": {"type": "Point", "coordinates": []}},
            {"geometry": {"type": "Point", "coordinates": [null, null]}}, {"geometry": {"type": "Point"}}, {"geometry": null}]})"));
        QCOMPARE(file.points, (search::PointSet{{1, 2}}));
        QCOMPARE(file.notes,
                 QStringList{"Points without coordinates were left out: 4, the first in feature 2."});
    }

    void choosesColumnsByNameNumberAndRange() {
        const QByteArray table = "Id,A,B,C,Name\n7,1,2,3,Mill\n";
        QCOMPARE(data(table, "c, a").points, (Set{{3, 1}}));
        QCOMPARE(data(table, "2-3,1").points, (Set{{1, 2, 7}}));
        QCOMPARE(data(table, "b").labels[0], "Mill");
        QVERIFY(refuses(table, "no column “z”. Its columns are: Id, A, B, C, Name.", "a,z"));
        QVERIFY(refuses(table, "no column “0”", "0"));
        QVERIFY(refuses(table, "no column “4-9”", "4-9"));
        QVERIFY(refuses(table, "twice", "a,2"));
        QVERIFY(refuses("a,a\n1,2\n", "several columns", "a"));
    }

    void findsTheCoordinates() {
        QCOMPARE(data("Latitude,people,Lng (deg)\n52,900,13\n").points, (Set{{13, 52}}));
        QCOMPARE(data("weight,y,x\n5,2,1\n").points, (Set{{1, 2}}));
        QCOMPARE(data("StoreID,a,b,town\n17,1,2,Ely\n").points, (Set{{1, 2}}));
        QCOMPARE(data(",0,1\n0,1.5,2.5\n1,3.5,4.5\n").points, (Set{{1.5, 2.5}, {3.5, 4.5}}));
        QCOMPARE(data("0 0\n1 0\n2 0\n").points, (Set{{0, 0}, {1, 0}, {2, 0}}));
        QVERIFY(refuses("x,y,lon,lat\n1,2,3,4\n", "more than one set"));
        QVERIFY(refuses("a,b\n1,2 km\n3,4 km\n", "Only a"));
    }

    void neverTakesAnIdForACoordinate() {
        QByteArray counted;
        for (int row = 1; row <= 12; ++row) counted += QByteArray::number(row) + " 5 6\n";
        QCOMPARE(data(counted).columns, (std::vector{1, 2}));
        QCOMPARE(data(counted).labels[11], "12");
        QVERIFY(refuses("1 5 6\n2 8 1\n3 0 4\n", "column 1 may be ids"));
        QVERIFY(refuses("907,0.5,1.5\n112,2.5,3.5\n", "column 1 may be ids"));
        QVERIFY(refuses("a,b,people\n0.5,1.5,900\n2.5,3.5,40\n", "people may be ids or counts"));
    }

    void readsEverySpellingOfAPlace() {
        const QByteArrayList spellings{"Venue,Latitude,Longitude,Seats\nMill,52.5,-13.25,40\n",
                                       "X,Y,fid,name\n-13.25,52.5,1,Mill\n",
                                       "long_name,stop_lat,stop_lon\nMill,52.5,-13.25\n",
                                       "Who,Age,HomeLongitude,GPSLatitude\nMill,30,-13.25,52.5\n",
                                       "Stadt;Breite;Länge\nMill;52,5;-13,25\n",
                                       "Ort;Länge;lat;lon\nMill;7;52,500;-13,250\n",
                                       "name,lon,lat\nMill,13 15 00 W,52 30 00 N\n",
                                       "name\tlon\tlat\nMill\t13 15 00 W\t52 30 00 N\n",
                                       "name,\"Lat, Lng\"\nMill,\"52.5, -13.25\"\n",
                                       "Ort;Breitengrad;Längengrad\nMill;52,5;-13,25\n",
                                       "name,POINT_Y,xcoord\nMill,52.5,-13.25\n",
                                       "name,lat,lng\nMill,\"52°30'00\"\"N\",13.25° W\n",
                                       "WKT,name,seats,price\n\"POINT (-13.25 52.5)\",Mill,40,2.5\n",
                                       "Point Z (-13.25 52.5 7),Mill\n"};
        for (const QByteArray& places : spellings) {
            const PointFile file = data(places);
            QVERIFY2(file.points == (Set{{-13.25, 52.5}}) && file.labels[0] == "Mill", places);
        }
        QVERIFY(refuses("from_lat,from_lon,to_lat,to_lon\n1,2,3,4\n", "more than one set"));
        QVERIFY(refuses("home_lon,home_lat\n1,2\n", "no column “work_lon”", "work_lon,lat"));
        QCOMPARE(data("gyro_x,gyro_y,x1\n1,2,3\n").points, (Set{{1, 2, 3}}));
    }

    void splitsAColumnOfPositions() {
        const QByteArray pasted = "name,Where\nMill,\"52.5, 13.4\"\nPark,\"-33.9,151\"\n";
        QCOMPARE(data(pasted).points, (Set{{52.5, 13.4}, {-33.9, 151}}));
        QCOMPARE(data("n,Where\n7,\"52.5, 13.4\"\n", "Where 2,n").points, (Set{{13.4, 7}}));
        QCOMPARE(data("price,Where\n7.5,\"52.5, 13.4\"\n").points, (Set{{52.5, 13.4}}));
        QVERIFY(refuses(pasted + "Inn,unknown\n", "line 4: “unknown” in Where is not a position"));
        QVERIFY(refuses("WKT,a\nPOINT (1 2),b\n\"MULTIPOINT (1 2, 3 4)\",c\n", "line 3"));
    }

    void neverSplitsAnAngle() {
        QVERIFY(refuses("name,lon,lat\nFar,12 29 00,41 54 00\nNear,13 01 41,38 07 01\n",
                        "“12 29 00” in column “lon” is not a number"));
        QVERIFY(refuses("lon\tlat\n12 29 00\t41 54 00\n13 01 41\t38 07 01\n", "is not a number"));
        QVERIFY(refuses("Far 12 29 00 E 41 54 00 N\n", "spread over several columns"));
        QVERIFY(refuses("lat,ns,lon,ew\n33.9,S,70.6,W\n", "spread over several columns"));
    }

    void aCommaInDegreesIsADecimalMark() {
        QCOMPARE(data("Ort;lat;lon\nMünchen;48,137;11,582\n").points, (Set{{11.582, 48.137}}));
        QCOMPARE(samplePoints(*openPointSource(folder_.filePath("data")), {2, 1}), (Set{{11.582, 48.137}}));
    }

    void aListOfNamesKeepsItsFirstLine() {
        for (const auto& [content, rows] :
             {std::pair{"London\nRome\n", 2U}, {"City\nLondon\nRome\n", 2U}, {"Ada,London\n", 1U}})
            QCOMPARE(openPointSource(test::writeFile(folder_.filePath("list"), content))->rowCount, rows);
    }

    void readsTsplib() {
        QCOMPARE(data(kTsplibFile).points, (Set{{10, 20}, {35, 40}, {50, -60}}));
        QCOMPARE(data(kTsplibFile).labels[2], "3");
        QCOMPARE(data(QByteArray(kTsplibFile).replace("\n", "\r")).points.size(), 3U);
        QVERIFY(refuses(QByteArray(kTsplibFile).replace("40", "nan"), "line 7"));
        QVERIFY(refuses(QByteArray(kTsplibFile).replace(" 3 50 -60\n", ""), "DIMENSION says 3"));
        QVERIFY(refuses("EDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_SECTION\n0 1\n", "no coordinates"));
        const auto geo = data("EDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 16.30 -96.45\n").points;
        QCOMPARE(geo[0][0], -96.75);
        QCOMPARE(geo[0][1], 16.5);
    }

    void readsGeoJson() {
        const PointFile file = data(kGeoJsonFile);
        QCOMPARE(file.points, (Set{{13.4, 52.5}, {2, 48}, {3, 49}}));
        QCOMPARE(file.labels[2], "Twins");
        QVERIFY(file.notes.value(0).contains("left out: 1"));
        QVERIFY(refuses(kGeoJsonFile, "feature 3: “altitude” is not a number", "1-3"));
        QVERIFY(refuses(QByteArray(kGeoJsonFile).replace("13.4", "NaN"), "line 3"));
        QVERIFY(refuses(QByteArray(kGeoJsonFile).replace("13.4", "true"), "feature 1"));
        QVERIFY(refuses(R"({"type": "FeatureCollection", "features": []})", "empty"));
    }

    void readsNumPyArrays() {
        const Set expected{{1, 2}, {3, 4}, {5, 6}};
        QCOMPARE(data(npyFile<double>("<f8", "(3, 2)", {1, 2, 3, 4, 5, 6})).points, expected);
        QCOMPARE(data(npyFile<float>("<f4", "(3, 2)", {1, 3, 5, 2, 4, 6}, true)).points, expected);
        QCOMPARE(data(npyFile<quint8>("|u1", "(3, 2)", {1, 2, 3, 4, 5, 6})).points, expected);
        QCOMPARE(data(npyFile<quint8>(">i2", "(1, 2)", {1, 0, 255, 254})).points, (Set{{256, -2}}));
        QCOMPARE(data(npyFile<quint16>("<f2", "(2,)", {0x3e00, 0xc000})).points, (Set{{1.5}, {-2}}));
        QVERIFY(refuses(npyFile<double>("<f8", "(2, 1)", {1, NAN}), "row 1 (from 0): column 1 is NaN"));
        QVERIFY(refuses(npyFile<double>("<f8", "(1, 1)", {1e300}), "beyond the limit"));
        QVERIFY(refuses(npyFile<double>("<f8", "(999999999999999, 99)", {1}), "cut short"));
        QVERIFY(refuses(npyFile<double>("<f8", "(0, 2)", {}), "empty"));
        QVERIFY(refuses(npyFile<double>("<f8", "(1, 1, 1)", {1}), "shape"));
        QVERIFY(refuses(npyFile<double>("<c8", "(1, 1)", {1}), "complex"));
    }
};
LIKENESS_TEST(PointFileTest)

}  // namespace likeness::tables

#include "point_file_test.moc"
