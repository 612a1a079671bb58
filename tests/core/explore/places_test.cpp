#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/common/tables/table.h"
#include "core/explore/files/csv_export.h"
#include "core/explore/files/importing.h"
#include "core/explore/files/scene_file.h"
#include "core/explore/results/wording.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::explore {

class PlacesTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const tables::PointSource> open(const QString& name, const QByteArray& content) {
        return tables::openPointSource(test::writeFile(folder_.filePath(name), content));
    }
    static Rows passing(const tables::PointSource& source, const QStringList& texts) {
        std::vector<Condition> conditions;
        for (const QString& text : texts) conditions.push_back(parseCondition(text));
        const Filter filter = applyConditions(source, conditions);
        Rows rows;
        for (std::size_t row = 0; row < source.rowCount; ++row)
            if (filter.admits(row)) rows.push_back(row);
        return rows;
    }
    /// Three of four towns pass the filter, the other is pinned, and Q has weights.
    Scene decision() {
        const auto towns = open("towns.csv",
                                "name,lon,lat,country,zip,value\nLille,3,50,FR,59000,1\nDresden,14,51,DE,"
                                "01067,-2.5\nBonn,7,51,DE,53111,\nKiel,10,54,DE,24103,4\n");
        Scene scene = importPoints({}, towns, {PointRole::Data, {1, 2}, 0, search::Metric::Globe});
        scene = importPoints(scene, open("sales_offices.csv", "lon,lat,weight\n2,49,3\n13,52,1\n"),
                             {PointRole::Query, {0, 1}, -1, search::Metric::Globe, 2});
        scene.filter = std::make_shared<Filter>(applyConditions(*towns, {{"country", "=", "DE"}}));
        scene.answers = 3;
        scene.togglePin(0);
        return scene;
    }
    static Rows bestRows(const Scene& scene, Method method) {
        Findings findings{scene, {}};
        finishMethods(findings, {});
        Rows rows;
        for (const search::Answer& answer : findings.outcome(method)->answers) rows.push_back(answer.row);
        return rows;
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void conditionsKeepTheRightRows() {
        const auto source = open("t", "x;land;people\n0;DE;1.200\n1;fr;2,5\n2;IT;\n3;de;900\n");
        QCOMPARE(passing(*source, {"land=de"}), (Rows{0, 3}));
        QCOMPARE(passing(*source, {"Land = DE", "land=FR", "people<1000"}), (Rows{1, 3}));
        QCOMPARE(passing(*source, {"people>=900"}), (Rows{0, 3}));
        QCOMPARE(passing(*source, {"people=2.5"}), Rows{1});
        QCOMPARE(passing(*source, {"land!=DE", "x<=1"}), Rows{1});
        for (const char* bad : {"land", "land>3", "people>many", "people>1,000", "land=ES", "size=3"})
            QVERIFY_THROWS_EXCEPTION(io::Failure, passing(*source, {bad}));
    }

    void everyMethodKeepsToTheFilterThroughEdits() {
        Scene scene = decision();
        QCOMPARE(questionText(scene),
                 "Which of 3 towns with country = DE has the least total distance to the sales offices, by "
                 "weight?");
        QCOMPARE(bestRows(scene, Method::Brute), (Rows{2, 3, 1}));
        for (const Method method : kMethods) QVERIFY(bestRows(scene, method)[0] != 0);
        scene.erase({{0, 2}, {1}});
        scene.addData({{2, 49}});
        QCOMPARE(scene.candidateCount(), 3U);
        QCOMPARE(bestRows(scene, Method::Exact), (Rows{4, 3, 1}));
        QVERIFY(scene.pinned.empty());
        QCOMPARE(scene.query.weights, std::vector{3.0});
    }

    void searchPutsWholeNamesFirst() {
        const Scene scene = importPoints({}, open("t.csv", "name,x\nNeu-Ulm,1\nUlmen,2\nÜlm,3\nBonn,4\n"),
                                         {PointRole::Data, {1}, 0});
        QCOMPARE(scene.gazetteer().search("ulm", 9), (Rows{2, 1, 0}));
    }

    void exportsKeepTheOtherColumns() {
        const Scene scene = decision();
        const QString path = folder_.filePath("out");
        exportResults(path, {scene, {}});
        const tables::Table table = tables::readTable(path);
        QCOMPARE(table.text(2, *table.findColumn("zip")), "01067");
        QCOMPARE(table.text(2, *table.findColumn("value")), "-2.5");
        QCOMPARE(table.text(3, 0) + table.text(3, *table.findColumn("country")), "PinnedFR");
        QCOMPARE(scene.data->others.appendedTo({"Value"}).last(), "data_value");

        exportPlaces(path, {scene, {}});
        const QJsonArray features = QJsonDocument::fromJson(test::readFile(path))["features"].toArray();
        QCOMPARE(features.size(), 6);
        QCOMPARE(features[0]["geometry"]["coordinates"].toArray(), (QJsonArray{7, 51}));
        QCOMPARE(features[0]["properties"]["zip"].toInt(), 53111);
        QCOMPARE(features[3]["properties"]["role"].toString(), "pinned");
        QCOMPARE(features[4]["properties"]["weight"].toInt(), 3);
    }

    void aSceneKeepsTheWholeDecision() {
        Scene scene = decision();
        scene.backdrop = std::make_shared<Backdrop>(Backdrop{{QPolygonF(QList<QPointF>(20'000, {1, 2}))}});
        scene.togglePin(3);
        scene.erase({{1}, {}});
        saveScene(folder_.filePath("scene"), {scene, {}});
        QVERIFY(isSceneFile(folder_.filePath("scene")));
        const Scene loaded = loadScene(folder_.filePath("scene")).scene;
        QCOMPARE(questionText(loaded), questionText(scene));
        QCOMPARE(loaded.query.weights, scene.query.weights);
        QCOMPARE(loaded.pinned, (Rows{0, 2}));
        QCOMPARE(loaded.candidates(), (Rows{1, 2}));
        QCOMPARE(loaded.data->others.values(2), scene.data->others.values(3));
        QCOMPARE(loaded.backdrop->lines, scene.backdrop->lines);
        QCOMPARE(passing(*loaded.data->others.source(), {"value>2"}), Rows{2});
    }

    void aBackdropIsAnyLinesAndPolygons() {
        const auto read = [&](const QByteArray& text) {
            return readBackdrop(test::writeFile(folder_.filePath("b"), text), true);
        };
        const Backdrop backdrop = read(R"({"type": "FeatureCollection", "features": [
            {"geometry": {"type": "MultiPolygon", "coordinates": [[[[0, 0], [1, 0], [1, 1], [0, 0]], [[5, 5], [6, 5], [5, 5]]]]}},
            {"geometry": null}, {"geometry": {"type": "Point", "coordinates": [1, 2]}},
            {"geometry": {"type": "GeometryCollection", "geometries": [{"type": "LineString", "coordinates": [[7, 8, 100], [9, 9]]}]}}]})");
        QCOMPARE(backdrop.lines.size(), 3U);
        QCOMPARE(backdrop.lines[2], QPolygonF() << QPointF(7, 8) << QPointF(9, 9));
        for (const char* bad : {"x,y", "{}", R"({"type": "LineString", "coordinates": [[1], [2]]})",
                                R"({"type": "LineString", "coordinates": [[478000, 5550000]]})"})
            QVERIFY_THROWS_EXCEPTION(io::Failure, read(bad));
    }
};
LIKENESS_TEST(PlacesTest)

}  // namespace likeness::explore

#include "places_test.moc"
