#include <QDir>
#include <QPainter>
#include <QTest>

#include <cmath>
#include <map>

#include "core/faces/analysis/sharpness.h"
#include "tests/core/faces/analysis/scenes.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::analysis {
namespace {

double distanceBetween(const FoundFace& a, const FoundFace& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.embedding.size(); ++i) sum += std::pow(a.embedding[i] - b.embedding[i], 2);
    return std::sqrt(sum);
}

class RealFacesTest : public QObject {
    Q_OBJECT

    /// The share of the labelled faces in the group photos that are found.
    static double recallInGroups(Analyser& analyser) {
        std::map<QString, std::vector<QRect>> labelled;
        const QString table = test::readFile(test::dataPath("groups/truth.csv"));
        const QStringList rows = table.trimmed().split('\n').mid(1);
        for (const QString& row : rows) {
            const QStringList cells = row.split(',');
            labelled[cells[0]].emplace_back(cells[1].toInt(), cells[2].toInt(), cells[3].toInt(),
                                            cells[4].toInt());
        }
        int found = 0;
        for (const auto& [name, boxes] : labelled)
            found += test::countFound(boxes, analyser.analyse(test::dataPath("groups/photos/" + name)));
        return double(found) / double(rows.size());
    }

    Analysis analyse(const QImage& image, const std::vector<QRectF>& known = {}) {
        return test::analyseImage(*analyser_, image, known);
    }

    std::unique_ptr<Analyser> analyser_;
    std::vector<test::Portrait> portraits_;

private Q_SLOTS:
    void initTestCase() {
        const QString folder = test::dataPath("lifetimes/photos");
        if (folder.isEmpty() || test::modelsFolder().isEmpty())
            QSKIP("needs the face models and the labelled photos");
        analyser_ = std::make_unique<Analyser>(test::modelsFolder());
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files).mid(0, 4)) {
            const Analysis result = analyser_->analyse(file.filePath());
            QCOMPARE(result.faces.size(), 1U);
            QCOMPARE(result.faces[0].quarterTurns, 0);
            portraits_.push_back({QImage(file.filePath()), result.faces[0].box});
        }
    }

    void findsTheFacesInGroups() {
        QVERIFY(recallInGroups(*analyser_) >= 0.95);
        Analyser builtIn({});
        QVERIFY(recallInGroups(builtIn) >= 0.8);
    }

    void aSmallPrintScannedLargeIsSoftAndAFadedOneIsNot() {
        for (const test::Portrait& portrait : portraits_) {
            const auto sharpnessIn = [&](const QImage& image) {
                return sharpnessOf(analyse(image).faces.at(0).thumbnail).value();
            };
            const QImage sharp = portrait.image.convertToFormat(QImage::Format_RGB32);
            const QImage soft =
                sharp.scaledToWidth(sharp.width() * 24 / portrait.face.width(), Qt::SmoothTransformation)
                    .scaled(sharp.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QImage faded = sharp;
            QPainter(&faded).fillRect(faded.rect(), QColor(200, 190, 170, 100));
            QVERIFY(sharpnessIn(soft) < sharpnessIn(sharp) - 0.4);
            QVERIFY(std::abs(sharpnessIn(faded) - sharpnessIn(sharp)) < 0.2);
        }
    }

    void agesAreWithinAFewYears() {
        const QString table = test::readFile(test::dataPath("lifetimes/truth.csv"));
        const QStringList rows = table.split('\n').mid(1, 20);
        double error = 0;
        for (const QString& row : rows) {
            const QStringList cells = row.split(',');
            const Analysis result = analyser_->analyse(test::dataPath("lifetimes/photos/" + cells[0]));
            error += std::abs(result.faces.at(0).age.value_or(NAN) - cells[2].toDouble());
        }
        QVERIFY2(error < 6.0 * double(rows.size()), qPrintable(QString::number(error)));
    }

    void aScanOnItsSideGivesTheSameFace() {
        const FoundFace upright = analyse(portraits_[0].image).faces.at(0);
        const double toAnother = distanceBetween(upright, analyse(portraits_[1].image).faces.at(0));
        for (int turns = 1; turns < 4; ++turns) {
            const test::Scene scene = test::lying(portraits_[0], turns);
            const Analysis result = analyse(scene.image);
            QCOMPARE(result.faces.size(), 1U);
            QCOMPARE(result.faces[0].quarterTurns, turns);
            QVERIFY(test::overlap(result.faces[0].box, scene.faces[0]) > 0.9);
            QVERIFY(distanceBetween(result.faces[0], upright) < toAnother / 4);
        }
    }

    void findsAFaceThatFillsTheFrame() {
        for (const test::Portrait& portrait : portraits_) {
            const test::Scene scene = test::filledFrame(portrait, 1600);
            const Analysis result = analyse(scene.image);
            QCOMPARE(result.faces.size(), 1U);
            QCOMPARE(test::countFound(scene.faces, result), 1);
        }
    }

    void findsACrowdOfSmallFaces() {
        const test::Scene scene = test::crowd(portraits_, {3200, 2400}, {7, 3}, 50);
        const Analysis result = analyse(scene.image);
        const int found = test::countFound(scene.faces, result);
        QVERIFY2(found >= 0.9 * double(scene.faces.size()), qPrintable(QString::number(found)));
        QCOMPARE(int(result.faces.size()), found);
    }

    void findsTheFacesInTwoHundredMegapixels() {
        const test::Scene scene = test::crowd(portraits_, {16320, 12240}, {2, 2}, 1200);
        const Analysis result = analyse(scene.image);
        QCOMPARE(result.size, scene.image.size());
        QCOMPARE(test::countFound(scene.faces, result), 4);
    }

    void aTaggedHeadComesBackAsItsDetection() {
        const auto& [image, face] = portraits_[0];
        const QRectF head = face.adjusted(-face.width() / 5, -face.height() / 4, face.width() / 5, 0);
        const QTransform toUnit = QTransform::fromScale(1.0 / image.width(), 1.0 / image.height());
        const Analysis result = analyse(image, {toUnit.mapRect(head)});
        QCOMPARE(result.faces.size(), 1U);
        QCOMPARE(result.faces[0].known, 0);
        QVERIFY(result.faces[0].score > 0.65f && test::overlap(result.faces[0].box, face) > 0.9);
    }
};

LIKENESS_TEST(RealFacesTest)

}  // namespace
}  // namespace likeness::analysis

#include "real_faces_test.moc"
