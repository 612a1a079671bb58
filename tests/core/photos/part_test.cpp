#include "core/photos/part.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/photos/decode.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::photos {

class PartTest : public QObject {
    Q_OBJECT

    static constexpr QSize kPage{900, 600}, kPrint{300, 200};

    static QTransform laidAt(double degrees) {
        return QTransform().translate(400, 300).rotate(degrees).translate(-150, -100);
    }

    static Part partAt(double degrees) {
        const QTransform toUnit = QTransform::fromScale(1.0 / kPage.width(), 1.0 / kPage.height());
        return {0, (laidAt(degrees) * toUnit).map(QPolygonF(QRectF({}, kPrint))).first(4)};
    }

    fixtures::Folder folder_;

private Q_SLOTS:
    void aPrintComesOutStraightHoweverItLies() {
        for (const double degrees : {0, 7, 90, 170, 265, -40}) {
            QImage page(kPage, QImage::Format_RGB32);
            page.fill(Qt::black);
            QPainter painter(&page);
            painter.setTransform(laidAt(degrees));
            painter.drawImage(0, 0, fixtures::quadrants(kPrint));
            painter.end();
            const QString path = folder_.put("page.png", fixtures::encoded(page, "PNG"));
            for (const int side : {0, 50}) {
                const Decoded print = decode(path, side, partAt(degrees));
                QCOMPARE(fixtures::quadrantColours(print.image), "RGBY");
                QCOMPARE(print.fullSize, kPrint);
                QCOMPARE(print.pageSize, kPage);
                QVERIFY(side == 0 ? print.image.size() == kPrint : print.image.width() >= side);
                QVERIFY(qRed(print.image.pixel(3, 3)) > 200);
            }
            QCOMPARE(fixtures::quadrantColours(decode(path, 0, turned(partAt(degrees), 1)).image), "BRYG");
        }
    }

    void aWholePageTurnsToo() {
        const QString path = folder_.put("whole.png", fixtures::encoded(fixtures::quadrants(), "PNG"));
        const QImage expected = decode(path, 0).image.transformed(QTransform().rotate(-90));
        QCOMPARE(decode(path, 0, turned({}, -1)).image, expected);
        QCOMPARE(turned({}, 4), Part());
    }

    void boxesAndCornersComeBackAsTheyWere() {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            const int turns = random.bounded(4);
            Part part = partAt(random.bounded(60.0) - 30 - 90 * turns);
            for (QPointF& corner : part.corners) corner += {random.bounded(0.02), random.bounded(0.02)};
            QCOMPARE(quarterTurnsOf(part, kPage), turns);
            QCOMPARE(cornersFromText(cornersToText(part.corners)), part.corners);

            const QRectF box(random.bounded(200), random.bounded(100), 40, 60);
            const QRectF onPage = boxOnPage(box, part, kPage);
            QCOMPARE(onPage.size(), turns % 2 == 0 ? QSizeF(40, 60) : QSizeF(60, 40));
            QVERIFY(QLineF(boxInPart(onPage, part, kPage).topLeft(), box.topLeft()).length() < 1e-3);
        }
    }

    void anOutlineThatIsNoShapeIsRefused() {
        const QString path = fixtures::samplePath("progressive.jpg");
        for (const QPolygonF& corners :
             {QPolygonF({{0, 0}, {1, 0}, {1, 1}}), QPolygonF(QList<QPointF>(4)),
              QPolygonF({{0, 0}, {1, 1}, {1, 0}, {0, 1}}), QPolygonF({{0, 0}, {0, 1}, {1, 1}, {1, 0}}),
              QPolygonF({{0, 0}, {1e9, 0}, {1, 1}, {0, 1}}),
              QPolygonF({{0, 0}, {qQNaN(), 0}, {1, 1}, {0, 1}})}) {
            QVERIFY_THROWS_EXCEPTION(io::Failure, decode(path, 0, {0, corners}));
            QVERIFY(cornersFromText(cornersToText(corners)).isEmpty());
        }
    }

    void everyPageOfATiffIsAPhoto() {
        const QString path = fixtures::samplePath("pages.tif");
        QCOMPARE(pageCount(path), 3);
        for (const auto& [page, width] : {std::pair(0, 96), {1, 48}, {2, 60}}) {
            const Decoded photo = decode(path, 0, {page});
            QCOMPARE(photo.fullSize, QSize(width, width * 2 / 3));
            QCOMPARE(fixtures::quadrantColours(photo.image), "RGBY");
        }
        QVERIFY_THROWS_EXCEPTION(io::Failure, decode(path, 0, {3}));
        QCOMPARE(pageCount(fixtures::samplePath("progressive.jpg")), 1);
        QCOMPARE(pageCount(folder_.filePath("gone.tif")), 1);
    }

    void aPageThatIsCutOffIsNotPassedOver() {
        const QByteArray whole = test::readFile(fixtures::samplePath("pages.tif"));
        const QString path = folder_.put("cut.tif", whole.left(whole.size() - 150));
        QCOMPARE(pageCount(path), 3);
        QCOMPARE(decode(path, 0, {1}).fullSize, QSize(48, 32));
        QVERIFY_THROWS_EXCEPTION(io::Failure, decode(path, 0, {2}));
    }
};

LIKENESS_TEST(PartTest)

}  // namespace likeness::photos

#include "part_test.moc"
