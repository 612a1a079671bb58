#include <QDir>
#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include "core/photos/decode.h"
#include "core/photos/prints/find_prints.h"
#include "core/photos/prints/paper.h"
#include "tests/core/faces/analysis/pages.h"
#include "tests/core/faces/analysis/scenes.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::analysis {
namespace {

class PrintsTest : public QObject {
    Q_OBJECT

    static QImage blotches(quint32 seed) {
        QImage image(6, 8, QImage::Format_RGB32);
        QRandomGenerator random(seed);
        for (int i = 0; i < 48; ++i) image.setPixel(i % 6, i / 6, 0xFF000000 | random.generate());
        return image.scaled(300, 400, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    static QImage wallWith(const std::vector<std::pair<QRect, QImage>>& pictures) {
        QImage wall(1000, 750, QImage::Format_RGB32);
        wall.fill(QColor(235, 235, 225));
        for (const auto& [place, picture] : pictures) QPainter(&wall).drawImage(place, picture);
        return wall;
    }

    static QImage framed(const QImage& picture, const QColor& colour) {
        QImage image(picture.size(), QImage::Format_RGB32);
        image.fill(colour);
        QPainter(&image).drawImage(image.rect().adjusted(18, 18, -18, -18), picture);
        return image;
    }

    /// On a picture from wallWith().
    static bool isAt(const QPolygonF& corners, const QRect& place) {
        return test::overlap(QTransform::fromScale(1000, 750).mapRect(corners.boundingRect()).toRect(),
                             place) > 0.93;
    }

    static std::vector<QImage> portraits() {
        std::vector<QImage> images;
        const QString folder = test::dataPath("lifetimes/photos");
        if (folder.isEmpty() || test::modelsFolder().isEmpty()) return images;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files).mid(0, 4))
            images.emplace_back(file.filePath());
        return images;
    }

    QString saved(const QImage& page) const {
        const QString path = folder_.filePath("page.jpg");
        return page.save(path, nullptr, 90) ? path : QString();
    }

    static constexpr QRect kLeft{50, 100, 240, 320}, kRight{350, 100, 240, 320};
    QTemporaryDir folder_;

private Q_SLOTS:
    void findsThePrintsInReadingOrder() {
        for (quint32 seed = 0; seed < 12; ++seed) {
            const test::Page page = test::layPage({blotches(seed), blotches(seed + 100)}, seed, 900);
            const std::vector<QPolygonF> found = photos::findPrints(page.image).prints;
            QVERIFY2(found.size() == page.prints.size(), qPrintable(QString::number(seed)));
            for (std::size_t i = 0; i < found.size(); ++i) {
                const int turns = photos::quarterTurnsOf({0, page.prints[i]}, page.image.size());
                QVERIFY(test::isSamePrint(photos::turned({0, found[i]}, turns).corners, page.prints[i],
                                          page.image.size()));
            }
        }
    }

    void printsThatTouchAreParted() {
        const QImage page = wallWith({{kLeft, blotches(1)},
                                      {kLeft.translated(240, 60), blotches(2)},
                                      {kLeft.translated(478, 0), blotches(3)}});
        const std::vector<QPolygonF> found = photos::findPrints(page).prints;
        QCOMPARE(found.size(), 3U);
        for (const QPolygonF& corners : found)
            QVERIFY(test::overlap(QRect({}, photos::sizeOf({0, corners}, page.size())),
                                  QRect({}, kLeft.size())) > 0.93);
    }

    void aPaleSkyStaysPartOfItsPrint() {
        QImage page = wallWith({{kLeft, blotches(1)}, {kRight, blotches(2)}});
        QPainter(&page).fillRect(kLeft.adjusted(0, 0, 0, -260), QColor(225, 230, 240));
        QVERIFY(photos::sizeOf({0, photos::findPrints(page).prints.at(0)}, page.size()).height() >
                kLeft.height() - 5);
    }

    void mountsDoNotHideAPrint() {
        QImage page = wallWith({{kLeft, blotches(1)}, {kRight, blotches(2)}});
        QPainter painter(&page);
        painter.setBrush(Qt::black);
        for (const QRectF print : {kLeft, kRight}) {
            for (const QPointF& corner : QPolygonF(print.adjusted(-4, -4, 4, 4))) {
                const QPointF inwards = (print.center() - corner) * 0.3;
                painter.drawPolygon(
                    QPolygonF({corner, corner + QPointF(inwards.x(), 0), corner + QPointF(0, inwards.y())}));
            }
        }
        painter.end();
        QCOMPARE(photos::findPrints(page).prints.size(), 2U);
    }

    void otherPicturesHaveNone() {
        QImage figure = wallWith({{kLeft, blotches(1)}});
        QPainter painter(&figure);
        painter.setBrush(Qt::darkBlue);
        painter.drawEllipse(500, 150, 350, 550);
        painter.end();
        const QImage bordered = wallWith({{{60, 60, 880, 630}, blotches(1)}});
        const QImage horizon = wallWith({{{0, 450, 1000, 300}, blotches(1)}});
        for (const QImage& image : {figure, bordered, horizon, wallWith({}), blotches(1).scaled(900, 1200),
                                    blotches(1).scaled(3, 9000)})
            QVERIFY(photos::findPrints(image).prints.empty());
    }

    void printsNeedNoFaces() {
        QCOMPARE(Analyser({})
                     .analysePage(saved(wallWith({{kLeft, blotches(1)}, {kRight, blotches(2)}})), 0)
                     .size(),
                 2U);
    }

    void doubtfulRectanglesWithoutAFaceStayWhole() {
        const QImage panes = wallWith({{kLeft, blotches(1)}, {kLeft.translated(240, 0), blotches(2)}});
        const QImage posts =
            wallWith({{{200, 90, 220, 560}, blotches(1)}, {{600, 90, 220, 560}, blotches(2)}});
        for (const QImage& image : {panes, posts, wallWith({{kLeft, blotches(1)}})}) {
            QVERIFY(!photos::findPrints(image).prints.empty());
            QVERIFY(!photos::findPrints(image, photos::Origin::Scanner).unsure);
            QCOMPARE(Analyser({}).analysePage(saved(image), 0).at(0).part, photos::Part());
        }
    }

    void aFigureBesideASignIsNoPrint() {
        QImage scene = wallWith({{kLeft, blotches(1)}});
        QPainter painter(&scene);
        painter.setClipRegion(QRegion(450, 80, 440, 600, QRegion::Ellipse));
        painter.drawImage(QRect(450, 80, 440, 600), blotches(2));
        painter.end();
        QVERIFY(photos::findPrints(scene).prints.empty());
    }

    void aHorizonDoesNotEndAPrint() {
        const QString path = test::dataPath("pages/photos/album-page-83.jpg");
        if (!QFile::exists(path)) QSKIP("needs the labelled pages");
        const QImage page = photos::decode(path, 0).image;
        const QSize size = photos::sizeOf({0, photos::findPrints(page).prints.at(1)}, page.size());
        QVERIFY(test::overlap(QRect({}, size), QRect(0, 0, 378, 232)) > 0.8);
    }

    void aLonePrintIsCropped() {
        const QImage page = wallWith({{{150, 80, 740, 560}, blotches(1)}});
        QVERIFY(isAt(photos::findPrints(page).prints.at(0), {150, 80, 740, 560}));
    }

    void aPicturesOwnEdgeStartsNoSearch() {
        const auto papersAround = [](const QImage& picture, int margin) {
            const QImage askew =
                picture.convertToFormat(QImage::Format_ARGB32).transformed(QTransform().rotate(5));
            QImage page(askew.size() + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
            page.fill(Qt::white);
            QPainter(&page).drawImage(margin, margin, askew);
            constexpr int kSide = photos::Paper::kSearchSide;
            page = page.scaled(kSide, kSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_BGR888);
            const cv::Mat pixels(page.height(), page.width(), CV_8UC3, page.bits(),
                                 std::size_t(page.bytesPerLine()));
            return photos::Paper::candidatesIn(pixels, 0.5).size();
        };
        QCOMPARE(papersAround(blotches(1), 0), 0U);
        QCOMPARE(papersAround(blotches(1), 60), 1U);
    }

    void aLeafOnTheGlassIsNoPrint() {
        for (const int count : {1, 2}) {
            QImage page = wallWith({});
            QPainter painter(&page);
            painter.fillRect(0, 0, 700, 600, QColor(225, 205, 160));
            painter.drawImage(kLeft, blotches(1));
            if (count == 2) painter.drawImage(kRight, blotches(2));
            painter.end();
            const std::vector<QPolygonF> found = photos::findPrints(page).prints;
            QCOMPARE(std::ssize(found), count);
            QVERIFY(isAt(found[0], kLeft));
        }
    }

    void printsEdgeToEdgeAreParted() {
        const photos::FoundPrints bare =
            photos::findPrints(wallWith({{kLeft, blotches(1)}, {kLeft.translated(240, 0), blotches(2)}}));
        QCOMPARE(bare.prints.size(), 2U);
        QVERIFY(isAt(bare.prints[0], kLeft) && bare.unsure);

        QImage page = wallWith({});
        page.fill(Qt::black);
        QPainter(&page).drawImage(kLeft, framed(blotches(1), Qt::white));
        QPainter(&page).drawImage(kLeft.translated(240, 0), framed(blotches(2), Qt::white));
        const std::vector<QPolygonF> bordered = photos::findPrints(page).prints;
        QCOMPARE(bordered.size(), 2U);
        QVERIFY(isAt(bordered[0], kLeft));
    }

    void aWallStaysWhole() {
        const QImage frames =
            wallWith({{kLeft, framed(blotches(1), Qt::darkRed)}, {kRight, framed(blotches(2), Qt::black)}});
        QVERIFY(photos::findPrints(frames).prints.empty());
        QCOMPARE(photos::findPrints(frames, photos::Origin::Scanner).prints.size(), 2U);
        const QImage windows = wallWith({{kLeft, blotches(1)}, {kRight, blotches(2)}});
        QVERIFY(!photos::findPrints(windows).unsure);
        QVERIFY(photos::findPrints(windows, photos::Origin::Camera).prints.empty());
    }

    void aScreensPanelsAreNoPrints() {
        QImage screen = wallWith({{kLeft, blotches(1)}});
        QPainter painter(&screen);
        for (const QRect panel : {kRight, kRight.translated(300, 200)}) {
            painter.fillRect(panel, Qt::white);
            for (int y = 20; y < 300; y += 25)
                painter.fillRect(QRect(panel.topLeft() + QPoint(20, y), QSize(180, 9)), Qt::black);
        }
        painter.end();
        QVERIFY(photos::findPrints(screen).prints.empty());
    }

    void realPagesAreSplitRightly() {
        const QString folder = test::dataPath("pages");
        QFile truth(folder + "/truth.csv");
        if (folder.isEmpty() || !truth.open(QIODevice::ReadOnly)) QSKIP("needs the labelled pages");
        const QStringList rows = QString(truth.readAll()).trimmed().split('\n').mid(1);
        constexpr int kStride = 6;  // bench_prints reads them all
        for (qsizetype i = 0; i < rows.size(); i += kStride) {
            const QImage page = photos::decode(folder + "/photos/" + rows[i].section(',', 0, 0), 0).image;
            const photos::FoundPrints found = photos::findPrints(page);
            QVERIFY2(std::ssize(found.prints) == rows[i].section(',', 1).toInt() && !found.unsure,
                     qPrintable(rows[i]));
        }
    }

    void knownFacesFollowOntoPrintsMadeByHand() {
        const auto corners = [](const QRectF& area) { return QPolygonF(QPolygonF(area).first(4)); };
        const std::vector<QPolygonF> prints{photos::turned({0, corners({0.5, 0, 0.5, 0.6})}, 1).corners,
                                            corners({0, 0, 0.4, 0.6})};
        const std::vector<QRectF> known{{0.1, 0.2, 0.1, 0.2}, {0.6, 0.2, 0.1, 0.2}, {0.1, 0.72, 0.1, 0.2}};
        const std::vector<Analysis> photos = Analyser({}).analysePage(saved(wallWith({})), 0, known, prints);
        QCOMPARE(photos.size(), 2U);
        QCOMPARE(photos[0].part.corners, prints[0]);
        QCOMPARE(photos[0].size, QSize(1000, 750));
        QCOMPARE(photos[0].faces.size(), 1U);
        QCOMPARE(photos[0].faces[0].known, 1);
        QCOMPARE(photos[0].faces[0].box, QRect(600, 150, 100, 150));
        QCOMPARE(photos[0].faces[0].quarterTurns, 1);
        QCOMPARE(photos[1].faces.size(), 2U);
        QCOMPARE(photos[1].faces[0].known, 0);
        QCOMPARE(photos[1].faces[1].known, 2);
        QCOMPARE(photos[1].faces[1].box, QRect(100, 540, 100, 150));
    }

    void printsStandUpByTheirFaces() {
        const std::vector<QImage> pictures = portraits();
        if (pictures.empty()) QSKIP("needs the face models and the labelled photos");
        Analyser analyser(test::modelsFolder());
        for (const quint32 seed : {1, 2, 3}) {
            const test::Page page = test::layPage(pictures, seed, 1400);
            const std::vector<Analysis> photos = analyser.analysePage(saved(page.image), 0);
            QCOMPARE(photos.size(), page.prints.size());
            for (std::size_t i = 0; i < photos.size(); ++i) {
                const auto& [size, hash, faces, part, doubtful] = photos[i];
                QVERIFY(test::isSamePrint(part.corners, page.prints[i], size));
                QCOMPARE(faces.size(), 1U);
                QCOMPARE(faces[0].quarterTurns, photos::quarterTurnsOf(part, size));
                QVERIFY(QRectF({}, photos::sizeOf(part, size))
                            .contains(photos::boxInPart(faces[0].box, part, size).center()));
            }
        }
    }

    void someoneBesideTheFramesKeepsThePhotoWhole() {
        const std::vector<QImage> pictures = portraits();
        if (pictures.empty()) QSKIP("needs the face models and the labelled photos");
        Analyser analyser(test::modelsFolder());
        QImage room = wallWith({{kLeft, pictures[0]}, {kRight, pictures[1]}});
        QCOMPARE(analyser.analysePage(saved(room), 0).size(), 2U);
        QCOMPARE(analyser.analysePage(saved(room), 0, {{0.8, 0.8, 0.1, 0.1}}).size(), 1U);

        const QRect face = test::analyseImage(analyser, pictures[2]).faces.at(0).box;
        QPainter painter(&room);
        painter.setClipRegion(QRegion(750, 400, 85, 110, QRegion::Ellipse));
        painter.drawImage(QRect(753, 406, 78, 98), pictures[2], face);
        painter.end();
        QCOMPARE(photos::findPrints(room).prints.size(), 2U);
        QCOMPARE(analyser.analysePage(saved(room), 0).size(), 1U);
    }
};

LIKENESS_TEST(PrintsTest)

}  // namespace
}  // namespace likeness::analysis

#include "prints_test.moc"
