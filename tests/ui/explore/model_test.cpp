#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <map>

#include "core/common/io/failure.h"
#include "core/common/tables/point_file.h"
#include "core/common/tables/table.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/point_layer.h"
#include "ui/explore/model/csv_export.h"
#include "ui/explore/model/generators.h"
#include "ui/explore/model/presets.h"
#include "ui/explore/model/scene_file.h"
#include "ui/explore/model/solver.h"
#include "ui/explore/model/steps.h"

namespace likeness::ui::explore {

class ModelTest : public QObject {
    Q_OBJECT

    static Findings solvedPreset(const QString& name) {
        const std::vector<Preset> all = presets();
        const auto preset =
            std::find_if(all.begin(), all.end(), [&](const Preset& one) { return one.name == name; });
        Findings findings{all.at(preset - all.begin()).make({}).scene, {.candidates = true}};
        finishMethods(findings, {});
        findGeometry(findings);
        return findings;
    }

    static View viewOf(const Scene& scene) {
        View view{.size = {400, 300}};
        view.fit(scene.extent());
        return view;
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void editedScenesAnswerLikeAPlainList() {
        QRandomGenerator chance(3);
        Scene scene = generate({Spread::Uniform, 60, Spread::Uniform, 7}).scene;
        scene.answers = 3;
        std::map<std::size_t, std::vector<double>> plain;
        for (const std::size_t row : scene.rows()) plain[row] = {scene.point(row)[0], scene.point(row)[1]};
        for (int round = 0; round < 90; ++round) {
            Selection some;
            for (const auto& [row, point] : plain)
                if (chance.bounded(25) == 0) some.data.push_back(row);
            if (round % 3 == 0) {
                scene.erase(some);
                for (const std::size_t row : some.data) plain.erase(row);
            } else if (round % 3 == 1) {
                scene.move(some, {0.125, -0.0625});
                for (const std::size_t row : some.data)
                    plain[row] = {plain[row][0] + 0.125, plain[row][1] - 0.0625};
            } else {
                const double x = chance.generateDouble();
                scene.addData({{x, 0.5}});
                QVERIFY(plain.emplace(scene.edits->rows.back(), std::vector{x, 0.5}).second);
            }
            std::map<std::size_t, std::vector<double>> drawn;
            scene.forEachPlace([&](std::size_t row, double x, double y) { drawn[row] = {x, y}; });
            QCOMPARE(drawn, plain);
            QCOMPARE(scene.size(), plain.size());

            std::multimap<double, std::size_t> ranked;
            for (const auto& [row, point] : plain)
                ranked.emplace(search::aggregateDistance(point, scene.query), row);
            Findings indexed{scene, {}}, beside{scene, {}};
            finishMethods(indexed, {});
            runExactBesideEdits(beside, {}, {});
            for (const Outcome* outcome : {indexed.outcome(Method::Exact), indexed.outcome(Method::Brute),
                                           beside.outcome(Method::Exact)})
                for (int rank = 0; rank < 3; ++rank)
                    QCOMPARE(outcome->answers.at(rank).row, std::next(ranked.begin(), rank)->second);
            const search::Answer& approximate = indexed.outcome(Method::Flexible)->answers[0];
            QCOMPARE(approximate.value, search::aggregateDistance(plain.at(approximate.row), scene.query));
        }
    }

    void theSolverEndsOnTheLastOfManyChanges() {
        Scene scene = generate({Spread::Ring, 25'000, Spread::Ring, 40}).scene;
        Solver solver;
        for (std::size_t change = 0; change < 30; ++change) {
            scene.move(change % 4 == 0 ? Selection{{change}, {}} : Selection{{}, {change}}, {0.01, 0.02});
            solver.solve(scene, {});
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(solver.isSettled(), 60'000);
        const Findings& findings = solver.findings();
        QVERIFY(findings.scene.hasSameData(scene) && findings.scene.query.group == scene.query.group);
        QCOMPARE(findings.outcome(Method::Exact)->answers, findings.outcome(Method::Brute)->answers);
        QCOMPARE(findings.curve->exact.size(), 20U);
    }

    void thePostersFiguresHaveThePostersAnswers() {
        const auto best = [](const Findings& findings) {
            return findings.outcome(Method::Exact)->answers[0];
        };
        const Findings max = solvedPreset("ANN with max");
        QCOMPARE(max.scene.name(best(max).row), "p3");
        QCOMPARE(best(max).value, search::distance(max.scene.point(2), max.scene.query.group[0]));
        QCOMPARE(best(solvedPreset("ANN with sum")).row, 3U);
        const search::Answer flexible = best(solvedPreset("FANN with sum, φ = 0.4"));
        QCOMPARE(flexible.row, 3U);
        QCOMPARE(flexible.support, (Rows{2, 3}));
    }

    void theNearWorstCasesAreNearTheirBounds() {
        for (const auto& [name, method, ratio] : {std::tuple{"AMAX1 near √2", Method::Single, 1.4135},
                                                  {"ASUM1 near 3", Method::Single, 2.959},
                                                  {"ASUM above 2", Method::Flexible, 2.117},
                                                  {"AMAX near 1 + 2√2", Method::Flexible, 3.826}}) {
            const Findings findings = solvedPreset(name);
            QVERIFY2(std::abs(*findings.ratio(method) - ratio) < 1e-3, name);
            QVERIFY(*findings.ratio(method) <= *findings.outcome(method)->bound);
        }
    }

    void everyStepHasASentenceAndTheLastHasTheAnswer() {
        for (const char* name : {"AMAX1", "ASUM1", "ASUM", "AMAX", "ASUM1 near 3", "A meeting place"}) {
            const Findings findings = solvedPreset(name);
            for (const Method method : kMethods) {
                if (!isApproximation(method) || !applies(method, findings.scene)) continue;
                const std::vector<Step> steps = stepsOf(findings, method);
                QVERIFY(steps.size() >= 4);
                for (const Step& step : steps) {
                    const QString sentence = sentenceFor(findings, step);
                    QVERIFY2(sentence.endsWith(u'.') && !sentence.contains(u'%'), qPrintable(sentence));
                }
                const Outcome& outcome = *findings.outcome(method);
                QCOMPARE(outcome.candidates[steps.back().candidate].answer, outcome.answers[0]);
                QVERIFY(sentenceFor(findings, steps.back())
                            .contains(findings.scene.name(outcome.answers[0].row)));
            }
        }
    }

    void contoursLieOnRoundValues() {
        const Scene scene = solvedPreset("ANN with sum").scene;
        const View view = viewOf(scene);
        const HeatLayer heat(scene, view, 1, QPalette());
        QVERIFY(heat.contours().size() > 100);
        for (const QLineF& piece : heat.contours()) {
            const double value =
                search::aggregateDistance(scene.data->projection.lift(view.toPlane(piece.p1())), scene.query);
            QVERIFY(std::abs(std::remainder(value / heat.contourStep(), 1)) < 0.05);
        }
    }

    void aDenseLayerFindsThePointUnderThePointer() {
        const Scene scene = generate({Spread::Clustered, 20'000}).scene;
        const View view = viewOf(scene);
        for (const double ratio : {1.0, 1.5, 2.0}) {
            const PointLayer layer(scene, view, ratio, QPalette());
            QVERIFY(layer.isDense());
            for (std::size_t row = 0; row < 20'000; row += 500) {
                const QPointF pixel = view.toScreen(scene.place(row));
                QVERIFY(QLineF(pixel, view.toScreen(scene.place(layer.rowAt(pixel, 9).value()))).length() <
                        1.5);
            }
            QVERIFY(!layer.rowAt({1, 1}, 9));
        }
    }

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

    void versionOneOpensAndBadScenesAreRefused() {
        const QString path = test::sourcePath("docs/examples/depots.likeness-scene");
        const Scene scene = loadScene(path).scene;
        QCOMPARE(scene.metric(), search::Metric::Globe);
        QCOMPARE(scene.name(1), "Harbour");
        QCOMPARE(scene.query.group.size(), 3U);
        for (const auto& [good, bad, message] :
             {std::tuple{"\"version\": 1", "\"version\": 2", "newer version"},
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
LIKENESS_TEST(ModelTest)

}  // namespace likeness::ui::explore

#include "model_test.moc"
