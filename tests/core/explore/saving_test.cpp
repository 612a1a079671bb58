#include <QTemporaryDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/common/tables/point_file.h"
#include "core/common/tables/table.h"
#include "core/explore/files/csv_export.h"
#include "core/explore/files/scene_file.h"
#include "core/explore/scene/generators.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::explore {

class SavingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void aSavedSceneComesBackExactly() {
        for (const int size : {50, 60'000}) {
            DisplayedScene shown = generate({Spread::Clustered, size, Spread::Ring, 5});
            shown.scene.erase({{3}, {}});
            shown.scene.query.aggregate = search::Aggregate::Max;
            shown.scene.queryLabels = {"Zoë", "<b>"};
            shown.display = {{Layer::Boxes, Layer::Median}, Method::Sampled};
            saveScene(folder_.filePath("saved"), shown);
            QVERIFY(isSceneFile(folder_.filePath("saved")));
            const auto [scene, display] = loadScene(folder_.filePath("saved"));
            QCOMPARE(*scene.data->points, shown.scene.gather(shown.scene.rows()));
            QCOMPARE(scene.query.group, shown.scene.query.group);
            QCOMPARE(scene.queryLabels, shown.scene.queryLabels);
            QVERIFY(scene.query.aggregate == search::Aggregate::Max && scene.query.phi == 0.5);
            QVERIFY(display.layers == shown.display.layers && display.method == Method::Sampled);
        }
    }

    void versionTwoOpensWhole() {
        const Scene scene =
            loadScene(test::writeFile(folder_.filePath("two"), R"({"format": "likeness-scene", "version": 2,
            "dimension": 2, "metric": "globe", "answers": 2, "pinned": [2], "filter": {"conditions": [["land", "=", "DE"]], "excluded": [2]},
            "columns": [{"name": "land", "numeric": false, "cells": ["DE", "DE", "FR"]}],
            "p": {"name": "towns", "points": [[7, 51], [7.01, 51], [2, 49]]}, "q": {"points": [[7, 51], [20, 51]], "weights": [3, 1]}})"))
                .scene;
        Findings findings{scene, {}};
        finishExact(findings);
        QCOMPARE(findings.outcome(Method::Exact)->answers.size(), 2U);  // they need not lie apart
        QCOMPARE(scene.candidates(), (Rows{0, 1}));
        QCOMPARE(scene.pinned, Rows{2});
        QCOMPARE(scene.query.weights, (std::vector{3.0, 1.0}));
    }

    void versionOneOpensAndBadScenesAreRefused() {
        const QString path = test::sourcePath("docs/examples/depots.likeness-scene");
        const Scene scene = loadScene(path).scene;
        QCOMPARE(scene.metric(), search::Metric::Globe);
        QCOMPARE(scene.name(1), "Harbour");
        QCOMPARE(scene.query.group.size(), 3U);
        for (const auto& [good, bad, message] :
             {std::tuple{"\"version\": 1", "\"version\": 4", "newer version"},
              {"0.6", "1.5", "φ must be"},
              {"[4.9, 52.37]", "[4.9]", "“p.points[1]” must be a list of 2"},
              {"\"sum\"", "\"mean\"", "sum, max"},
              {"48.86", "148.86", "latitude"},
              {"}", "", "not valid JSON"}}) {
            try {
                loadScene(test::writeFile(folder_.filePath("bad"), test::readFile(path).replace(good, bad)));
                QFAIL(message);
            } catch (const io::Failure& failure) {
                QVERIFY2(QString(failure.what()).contains(message), failure.what());
            }
        }
    }

    void exportedTablesReadBack() {
        Scene scene = generate({Spread::Uniform, 3000, Spread::Uniform, 4}).scene;
        scene.queryLabels = {"=1+1"};
        const QString path = folder_.filePath("table.csv");
        exportData(path, scene);
        QCOMPARE(tables::readPoints(path).points, *scene.data->points);
        const std::vector<double> values = tables::readPoints(path, "value").points.coordinates();
        exportResults(path, {scene, {}});
        const tables::Table results = tables::readTable(path);
        QCOMPARE(results.rowCount(), 5);
        QCOMPARE(results.numbers(*results.findColumn("value"))[0],
                 *std::min_element(values.begin(), values.end()));
        exportQuery(path, {scene, {}});
        const tables::Table trips = tables::readTable(path);
        const std::vector<double> distances = trips.numbers(*trips.findColumn("distance"));
        double counted = 0;
        for (int row = 0; row < trips.rowCount(); ++row)
            if (trips.text(row, *trips.findColumn("counts")) == "yes") counted += distances[row];
        QCOMPARE(counted, *std::min_element(values.begin(), values.end()));
        QCOMPARE(tables::readPoints(path).points, scene.query.group);
        QCOMPARE(tables::readPoints(path).labels[0], "'=1+1");
    }
};
LIKENESS_TEST(SavingTest)

}  // namespace likeness::explore

#include "saving_test.moc"
