#include "core/learn/scene.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/learn/presets.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace likeness;

namespace {

QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const io::Failure& failure) {
        return failure.what();
    }
    return {};
}

lessons::ItemRows guessedRows(const QByteArray& csv) {
    const tables::Table table(csv, "items.csv");
    return lessons::readItemRows(table, lessons::guessItemColumns(table), "items.csv");
}

}  // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsVersion1() {
        const lessons::Scene expected{
            .settings = {.problem = crowd::Problem::GroupTopK,
                         .n = 16,
                         .k = 2,
                         .delta = 0.25,
                         .error = crowd::ErrorModel::constant(0.1),
                         .stopping = crowd::Stopping::Majority,
                         .seed = 7},
            .crowd = crowd::ErrorModel::human(),
            .items = lessons::ItemStyle::Rows,
            .population = {3, 0.5},
            .rows = {{"Bosc", "Gala", "Anjou"}, {180, 150.5, 200}, {"pear", "apple", "Pear"}},
            .answers = std::vector{crowd::Answer::Yes, crowd::Answer::No, crowd::Answer::Unsure},
            .note = "Pears",
            .truthShown = false,
            .step = 2};
        QVERIFY(lessons::readScene(test::sourcePath("tests/core/learn/scene_v1.json")) == expected);
        QVERIFY(lessons::sceneFromJson(lessons::sceneToJson(expected), "a") == expected);
        QCOMPARE(lessons::readScene(test::sourcePath("docs/examples/upset.json")).step, 0);
    }

    void everyExampleSurvivesSaving() {
        std::vector<lessons::Scene> scenes;
        for (const lessons::Preset& preset : lessons::presets()) scenes.push_back(preset.scene());
        for (int lesson = 0; lesson < lessons::kLessonCount; ++lesson) {
            scenes.push_back(lessons::openingScene(static_cast<lessons::Lesson>(lesson)));
            QCOMPARE(static_cast<int>(scenes.back().lesson()), lesson);
        }
        for (const lessons::Scene& scene : scenes)
            QVERIFY(lessons::sceneFromJson(lessons::sceneToJson(scene), "a") == scene);
    }

    void namesWhatIsWrongWithAScene() {
        const QByteArray good = test::readFile(test::sourcePath("tests/core/learn/scene_v1.json"));
        const std::vector<std::tuple<QString, QJsonValue, QString>> faults{
            {"version", 2, "newer"}, {"format", "other", "format"}, {"n", 5000, "\"n\""},
            {"n", 2.5, "\"n\""},     {"delta", 1, "Delta"},         {"delta", "x", "\"delta\""},
            {"k", 0, "\"k\""},       {"algorithm", "min", "top-k"}, {"error", "constant:0.5", "coin"},
            {"rows", 3, "\"rows\""}, {"answers", "yx", "answers"},  {"budget", 9, "max and top-k only"},
            {"step", -1, "\"step\""}};
        for (const auto& [key, value, cause] : faults) {
            QJsonObject object = QJsonDocument::fromJson(good).object();
            object[key] = value;
            const QString message =
                refusalOf([&] { lessons::sceneFromJson(QJsonDocument(object).toJson(), "a.json"); });
            QVERIFY2(message.contains("a.json") && message.contains(cause), qPrintable(key + ": " + message));
        }
        QVERIFY(
            refusalOf([&] { lessons::sceneFromJson(good.left(60), "a.json"); }).contains("not valid JSON"));
        QVERIFY(refusalOf([&] { lessons::sceneFromJson("[]", "a.json"); }).contains("format"));
    }

    void findsTheColumnsOfItems() {
        const lessons::ItemRows expected{
            {"Ritz", "Ibis", "Astor"}, {220.5, 55, 240}, {"Luxury", "plain", "luxury"}};
        lessons::ItemRows priced = expected;
        priced.valueName = "price";
        QVERIFY(guessedRows("hotel,rating,price\nRitz,Luxury,220.5\nIbis,plain,55\nAstor,luxury,240\n") ==
                priced);
        QVERIFY(
            guessedRows(
                "ID;VALUE;Type;Name\r\n1;220,5;Luxury;Ritz\r\n\r\n2;55;plain;Ibis\r\n3;240;luxury;Astor") ==
            expected);
        QCOMPARE(expected.truthFor(crowd::Problem::Cluster).groups(),
                 (std::vector<crowd::Items>{{2, 0}, {1}}));
    }

    void overlooksHowATypeIsSpelled() {
        const lessons::ItemRows rows = guessedRows("name,,class\nA,,3-Star\nB,,3 -star.\nC,,4-Star\n");
        QCOMPARE(rows.truthFor(crowd::Problem::Cluster).groups(), (std::vector<crowd::Items>{{0, 1}, {2}}));
    }

    void refusesItemsThatDoNotFit() {
        const lessons::ItemRows twoNumbers = guessedRows("name,stars,price\nA,3,50\nB,4,100\n");
        QVERIFY(refusalOf([&] { twoNumbers.truthFor(crowd::Problem::Max); }).contains("values"));
        QVERIFY(refusalOf([&] { twoNumbers.truthFor(crowd::Problem::Cluster); }).contains("types"));
        QVERIFY(refusalOf([] { guessedRows("name,type,value\nA,x,1\nB,,2\n"); }).contains("line 3"));
        QVERIFY(refusalOf([] { guessedRows("name,value\nA,1\nB,tall\nC,3\n"); }).contains("line 3"));
    }
};

LIKENESS_TEST(SceneTest)
#include "scene_test.moc"
