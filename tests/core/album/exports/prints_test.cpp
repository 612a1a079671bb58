#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QTest>

#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class PrintsExportTest : public QObject {
    Q_OBJECT

    /// Ann's two photos become prints on one page: a red one, and a blue one that lies on its side.
    static void layOnAPage(SmallAlbum& album) {
        QImage page(400, 200, QImage::Format_RGB32);
        page.fill(Qt::blue);
        QPainter(&page).fillRect(0, 0, 200, 200, Qt::red);
        QPainter(&page).fillRect(340, 0, 60, 200, Qt::green);
        QVERIFY(page.save(album.path("photos/1998/page.png")));
        album.change([](library::Catalog& catalog, auto&) {
            catalog.photos.at(1).part.corners = {{{0, 0}, {0.4, 0}, {0.4, 0.5}, {0, 0.5}}};
            catalog.photos.at(2).part.corners = {{{1, 0}, {1, 0.5}, {0.6, 0.5}, {0.6, 0}}};
            for (const int id : {1, 2}) {
                catalog.photos.at(id).paths = QStringList{"1998/page.png"};
                catalog.photos.at(id).size = {400, 200};
                catalog.photos.at(id).whole = 9;
            }
        });
    }

private Q_SLOTS:
    void eachPrintIsAnUprightFileOfItsOwn() {
        SmallAlbum album;
        QCOMPARE(album.write("prints", "out").written, 0);
        layOnAPage(album);
        QCOMPARE(album.write("prints", "out").written, 2);
        QCOMPARE(album.filesIn("out"), QStringList({"1998/page print 1.jpg", "1998/page print 2.jpg"}));
        QCOMPARE(QImage(album.path("out/1998/page print 1.jpg")).size(), QSize(160, 100));
        const QImage stoodUp(album.path("out/1998/page print 2.jpg"));
        QCOMPARE(stoodUp.size(), QSize(100, 160));
        QVERIFY(stoodUp.pixelColor(50, 20).green() > 240 && stoodUp.pixelColor(50, 140).blue() > 240);
    }

    void aRetouchedPrintIsKeptAndAnAdjustedOneIsWrittenAgain() {
        SmallAlbum album;
        layOnAPage(album);
        album.write("prints", "out");
        QCOMPARE(album.write("prints", "out").unchanged, 2);
        const QString retouched = test::writeFile(album.path("out/1998/page print 1.jpg"), "retouched");
        album.change([](library::Catalog& catalog, auto&) {
            catalog.photos.at(2).part = photos::turned(catalog.photos.at(2).part, 1);
        });
        const Summary summary = album.write("prints", "out");
        QCOMPARE(summary.written, 1);
        QCOMPARE(summary.refused.at(0).path, retouched);
        QCOMPARE(test::readFile(retouched), "retouched");
    }

    void aPrintIsAPhotoInEveryFormat() {
        SmallAlbum album;
        layOnAPage(album);
        album.write("folders", "out", {.links = true});
        QCOMPARE(album.filesIn("out/Ann"), QStringList({"001 page print 1.jpg", "002 page print 2.jpg"}));
        QCOMPARE(QImage(album.path("out/Ann/002 page print 2.jpg")).size(), QSize(100, 160));
        QCOMPARE(album.write("folders", "out", {.links = true}).unchanged, 1);

        const QJsonValue second = QJsonDocument::fromJson(toJson(album.snapshot))["photos"][1];
        QCOMPARE(second["path"], "1998/page.png");
        QCOMPARE(QJsonDocument(second["part"].toObject()),
                 QJsonDocument::fromJson(
                     R"({"page":1,"print":2,"corners":[[400,0],[400,100],[240,100],[240,0]]})"));
        QVERIFY(toCsv(album.snapshot).contains("metadata,,,,,1,2,,true"));
        const QByteArray page = test::readFile(album.write("html", "album.html").file);
        QVERIFY(page.contains("--shape:1.6\"") && page.contains("--shape:0.625\""));
    }
};

LIKENESS_TEST(PrintsExportTest)

}  // namespace likeness::exports

#include "prints_test.moc"
