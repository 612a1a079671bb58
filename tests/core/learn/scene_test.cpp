#include "core/learn/scene.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/learn/presets.h"
#include "core/learn/recording.h"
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
            .answers = std::vector<lessons::Reply>{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
            .note = "Pears",
            .truthShown = false,
            .step = 2};
        QVERIFY(lessons::readScene(test::sourcePath("tests/core/learn/scene_v1.json")) == expected);
        QVERIFY(lessons::sceneFromJson(lessons::sceneToJson(expected), "a") == expected);
        QCOMPARE(lessons::readScene(test::sourcePath("docs/examples/upset.json")).step, 0);
    }

    void aRunOfVersion1KeepsItsQuestions() {
        // The counts are those of release 1.0, so stored answers and steps still meet the same questions.
        const auto questionsOf = [](const QByteArray& fields) {
            const QByteArray json = R"({"format": "likeness-scene", "version": 1, )" + fields + "}";
            const lessons::Scene reopened =
                lessons::sceneFromJson(lessons::sceneToJson(lessons::sceneFromJson(json, "a")), "a");
            return lessons::Recording(reopened).result()->questions;
        };
        QCOMPARE(questionsOf(R"("algorithm": "correlated", "n": 24, "correlation": 1)"), 138);
        QCOMPARE(questionsOf(R"("algorithm": "top-k", "k": 3, "budget": 60, "error": "constant:0.2")"), 50);
        QCOMPARE(questionsOf(R"("algorithm": "top-k", "k": 3, "rounds": 2)"), 71);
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
            {"version", 3, "newer"},
            {"format", "other", "format"},
            {"n", 5000, "\"n\""},
            {"n", 2.5, "\"n\""},
            {"delta", 1, "Delta"},
            {"delta", "x", "\"delta\""},
            {"k", 0, "\"k\""},
            {"algorithm", "min", "top-k"},
            {"error", "constant:0.5", "coin"},
            {"rows", 3, "\"rows\""},
            {"answers", "yx", "answers"},
            {"budget", 9, "max and top-k only"},
            {"answers", "y(3:", "answers"},
            {"answers", "(0:0)", "answers"},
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
};

LIKENESS_TEST(SceneTest)
#include "scene_test.moc"
