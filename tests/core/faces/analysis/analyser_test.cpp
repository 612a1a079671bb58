#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

#include "core/common/io/failure.h"
#include "core/faces/models/model_files.h"
#include "tests/core/faces/analysis/scenes.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::analysis {
namespace {

QImage greyWithRedPatch(QSize size, const QRect& patch) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::gray);
    for (int y = patch.top(); y <= patch.bottom(); ++y)
        for (int x = patch.left(); x <= patch.right(); ++x) image.setPixel(x, y, qRgb(255, 0, 0));
    return image;
}

class AnalyserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPartFallsBackByItself() {
        const QTemporaryDir folder;
        const auto add = [&](const models::ModelFile& file) {
            test::writeFile(folder.filePath(file.name), "x");
            return pipelineFor(folder.path());
        };
        const Pipeline builtIn = pipelineFor(folder.path());
        QVERIFY(builtIn.models == 0 && !builtIn.trustEmbeddings);
        const Pipeline detecting = add(models::detectorModel());
        QVERIFY(detecting.models == 1 && !detecting.trustEmbeddings);
        QVERIFY(detecting.detector != builtIn.detector && detecting.describer == builtIn.describer);
        QCOMPARE(add(models::describerModel()).describer, builtIn.describer);
        const Pipeline full = add(models::landmarkModel());
        QVERIFY(full.models == 2 && full.trustEmbeddings && full.describer != builtIn.describer);
        QVERIFY(!full.ages && !add(models::ageModel()).ages);
    }

    void anAgeModelThatWillNotLoadCostsOnlyTheAges() {
        if (test::modelsFolder().isEmpty()) QSKIP("needs the face models");
        const QTemporaryDir folder;
        for (const models::ModelFile& file : models::catalogue()) {
            const QByteArray content = models::readModel(test::modelsFolder(), file);
            test::writeFile(folder.filePath(file.name), file.loads ? content.chopped(1000) : content);
        }
        Analyser with(test::modelsFolder()), without(folder.path());
        QVERIFY(with.pipeline().ages && !without.pipeline().ages);
        QCOMPARE(without.pipeline().describer, with.pipeline().describer);
        const auto describe = [](Analyser& analyser) {
            const QImage image = greyWithRedPatch({200, 200}, {50, 50, 60, 60});
            return test::analyseImage(analyser, image, {{0.2, 0.2, 0.5, 0.5}}).faces.at(0);
        };
        const FoundFace aged = describe(with), ageless = describe(without);
        QVERIFY(aged.age && !ageless.age);
        QCOMPARE(aged.embedding, ageless.embedding);
    }

    void aDamagedModelIsNamed() {
        const QTemporaryDir folder;
        const models::ModelFile& file = models::detectorModel();
        test::writeFile(folder.filePath(file.name), QByteArray(file.size, 'x'));
        try {
            const Analyser analyser(folder.path());
            QFAIL("it was loaded");
        } catch (const io::Failure& failure) {
            QVERIFY(QString(failure.what()).contains(file.name + " is damaged"));
        }
    }

    void aFileThatIsNoPhotoFails() {
        const QTemporaryDir folder;
        Analyser analyser({});
        QVERIFY_THROWS_EXCEPTION(io::Failure,
                                 analyser.analyse(test::writeFile(folder.filePath("a.jpg"), "text")));
    }

    void aKnownBoxIsDescribedWhereItIs() {
        Analyser analyser({});
        const QRect patch(200, 30, 80, 90);
        const Analysis result = test::analyseImage(analyser, greyWithRedPatch({400, 300}, patch),
                                                   {{0.5, 0.1, 0.2, 0.3}, {0.1, 0.5, 0.1, 0.1}});
        QCOMPARE(result.size, QSize(400, 300));
        QCOMPARE(result.faces.size(), 2U);
        QCOMPARE(result.faces[0].known, 1);
        const FoundFace& face = result.faces[1];
        QCOMPARE(face.known, 0);
        QCOMPARE(face.box, patch);
        QCOMPARE(face.score, 0.0f);
        const QImage thumbnail = QImage::fromData(face.thumbnail, "JPEG");
        QCOMPARE(thumbnail.size(), QSize(160, 160));
        QVERIFY(qRed(thumbnail.pixel(80, 80)) > 240 && qRed(thumbnail.pixel(3, 80)) < 180);
    }

    void oddBoxesAndSizesStillComeBack_data() {
        QTest::addColumn<bool>("withModels");
        QTest::newRow("built in") << false;
        QTest::newRow("models") << true;
    }

    void oddBoxesAndSizesStillComeBack() {
        QFETCH(bool, withModels);
        if (withModels && test::modelsFolder().isEmpty()) QSKIP("needs the face models");
        Analyser analyser(withModels ? test::modelsFolder() : QString());
        const std::vector<QRectF> boxes{
            {0, 0, 0, 0}, {2, 2, 1, 1}, {-1e300, -5, 1e301, 50}, {0.9, 0.9, -0.5, -0.5}, {NAN, 0, 1, NAN}};
        for (const QSize size : {QSize(1, 1), QSize(3, 9000), QSize(200, 150)}) {
            const Analysis result = test::analyseImage(analyser, greyWithRedPatch(size, {}), boxes);
            QSet<int> known;
            for (const FoundFace& face : result.faces) {
                known << face.known;
                QVERIFY(QRect({}, size).contains(face.box));
                QCOMPARE(face.embedding.size(), withModels ? 128U : 288U);
                QVERIFY(
                    std::ranges::all_of(face.embedding, [](float value) { return std::isfinite(value); }));
            }
            QCOMPARE(result.faces.size(), boxes.size());
            QCOMPARE(known, (QSet{0, 1, 2, 3, 4}));
        }
    }
};

LIKENESS_TEST(AnalyserTest)

}  // namespace
}  // namespace likeness::analysis

#include "analyser_test.moc"
