#include "core/photos/backs.h"

#include <QDir>
#include <QDirIterator>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

#include "core/photos/companions.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class BacksTest : public QObject {
    Q_OBJECT

    Folder folder_;

    static QString frontOf(const QString& back, const QStringList& others) {
        return isNamedLikeABack(back) ? frontsOf({back}, others).value(back) : QString();
    }

    /// Yellowed towards one side, with lines of handwriting and a patch of an album's black leaf.
    static QImage writtenPaper() {
        QImage paper(900, 600, QImage::Format_RGB32);
        QPainter painter(&paper);
        QLinearGradient tint(0, 0, 900, 0);
        tint.setStops({{0, QColor(0xf2eee2)}, {1, QColor(0xe4dac4)}});
        painter.fillRect(paper.rect(), tint);
        painter.fillRect(0, 0, 220, 160, QColor(0x202020));
        painter.setPen(QPen(QColor(0x203060), 5));
        QRandomGenerator random(1);
        for (int y = 200; y < 560; y += 70) {
            QPolygon stroke;
            for (int x = 60; x < 840; x += 14) stroke << QPoint(x, y + random.bounded(40));
            painter.drawPolyline(stroke);
        }
        return paper;
    }
    bool isPaper(const QImage& image, const QString& camera = {}) const {
        return showsPaper(folder_.put("1_b.jpg", encoded(image, "jpeg")), {Part()}, camera);
    }

private Q_SLOTS:
    void aBackFindsItsFront_data() {
        QTest::addColumn<QString>("front");
        for (const auto& [back, front] :
             QList<std::pair<const char*, const char*>>{{"Box_0005_b.jpg", "Box_0005.jpg"},
                                                        {"12b.tif", "12a.tif"},
                                                        {"Ada (back).jpg", "Ada (front).jpg"},
                                                        {"Ada-BACK.png", "ada.jpg"},
                                                        {"Back of Ada.jpg", "Ada.jpg"},
                                                        {"back_001.jpg", "front_001.jpg"},
                                                        {"Back garden back.jpg", "Back garden.jpg"},
                                                        {"0007 back Ada 1934.jpg", "0007.jpg"},
                                                        {"0007 back.jpg", "0007 Ada at the lake.jpg"},
                                                        {"scan0010 back.jpg", "scan0009 front.jpg"},
                                                        {"scan10 reverse.jpg", "scan9.jpg"},
                                                        {"Oma Ru\xCC\x88"
                                                         "ckseite.jpg",
                                                         "Oma Vorderseite.jpg"},
                                                        {"Oma hinten.jpg", "Oma vorne.jpg"},
                                                        {"Mamie verso.jpg", "Mamie recto.jpg"},
                                                        {"Abuela_reverso.jpg", "Abuela_anverso.jpg"},
                                                        {"Abuela atrás.jpg", "Abuela frente.jpg"}})
            QTest::newRow(back) << front;
    }
    void aBackFindsItsFront() {
        QFETCH(QString, front);
        QCOMPARE(frontOf(QTest::currentDataTag(),
                         {"Box_0004.jpg", "Box_0005_a.jpg", front, "Bo.jpg", "scan0011.jpg"}),
                 front);
    }

    void otherNamesAreNobodysBack() {
        for (const char* name : {"Bob.jpg", "Backyard.jpg", "Horseback.jpg", "Box_0006_b.jpg", "7 back.jpg"})
            QCOMPARE(
                frontOf(name, {"Bo.jpg", "yard.jpg", "Horse.jpg", "Box_0005.jpg", "7 Ada.jpg", "7 Bo.jpg"}),
                "");
    }

    void theRestOfABacksNameIsKept() {
        QCOMPARE(remarkInNameOfBack("0007_back_Ada_1934.jpg"), "Ada 1934");
        QCOMPARE(remarkInNameOfBack("0007 (back).jpg") + remarkInNameOfBack("back 1934.jpg"), "");
    }

    void paperIsToldFromAPicture() {
        QVERIFY(isPaper(writtenPaper()));
        QVERIFY(!isPaper(quadrants({900, 600})));
        QImage night(900, 600, QImage::Format_RGB32);
        night.fill(0x101018);
        QVERIFY(!isPaper(night));
        QVERIFY(isPaper(night, "EPSON FF-680W"));
        QVERIFY(!showsPaper(folder_.put("2_b.jpg", "no picture"), {Part()}, {}));
    }

    void realPhotosAreNoPaper() {
        const QString folder = test::dataPath("formats/exif-samples");
        if (folder.isEmpty()) QSKIP("LIKENESS_TEST_DATA is not set.");
        int photos = 0;
        for (QDirIterator file(folder, {"*.jpg"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext() && photos < 400; ++photos)
            QVERIFY2(!showsPaper(file.next(), {Part()}, {}), qPrintable(file.filePath()));
        QVERIFY(photos > 0);
    }

    void aCorrectedCopyIsTheSameShotUnlessItSaysMore() {
        QCOMPARE(likelyOriginals({"x.jpg", "x_a.jpg", "y_a.jpg", "_a.jpg"}),
                 (QHash<QString, QString>{{"x_a.jpg", "x.jpg"}}));
        const QString original = folder_.put("x.jpg", jpegWith({}));
        const auto isSame = [&](const QByteArray& copy) {
            return isCorrectedCopy(folder_.put("x_a.jpg", copy), original);
        };
        QVERIFY(isSame(jpegWith({}, {}, quadrants({192, 128}))));
        QVERIFY(!isSame(jpegWith({}, {}, quadrants().mirrored(true, true))));
        QVERIFY(!isSame(jpegWith({{kDescription, "Ada at the lake"}})));
    }
};

LIKENESS_TEST(BacksTest)

}  // namespace likeness::photos

#include "backs_test.moc"
