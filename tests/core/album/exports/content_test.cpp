#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include "core/album/exports/exports.h"
#include "core/photos/metadata.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class ContentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jsonListsEveryPath() {
        const SmallAlbum album;
        const QJsonDocument expected = QJsonDocument::fromJson(R"({"version": 1, "answers": 7, "photos": [
            {"path": "1998/a.jpg", "width": 200, "height": 100, "taken": "2001-02-03T04:05:06", "missing": false,
             "copyOf": null, "faces": [{"id": 1, "box": [20, 10, 40, 40], "person": 1, "confirmed": true}]},
            {"path": "b.jpg", "width": 200, "height": 100, "taken": "2005-06-07T00:00:00", "missing": false,
             "copyOf": null, "faces": [{"id": 2, "box": [20, 10, 40, 40], "person": 1, "confirmed": true},
                                       {"id": 3, "box": [120, 10, 40, 40], "person": 3, "confirmed": true}]},
            {"path": "copy/a.jpg", "width": 200, "height": 100, "taken": "2001-02-03T04:05:06", "missing": false,
             "copyOf": "1998/a.jpg", "faces": [{"id": 1, "box": [20, 10, 40, 40], "person": 1, "confirmed": true}]},
            {"path": "gone.jpg", "width": 200, "height": 100, "taken": null, "missing": true,
             "copyOf": null, "faces": [{"id": 4, "box": [20, 10, 40, 40], "person": 1, "confirmed": true},
                                       {"id": 5, "box": [120, 10, 40, 40], "person": null, "confirmed": false}]}],
            "people": [{"id": 1, "name": "Ann", "faces": [4, 1, 2], "latest": 2},
                       {"id": 3, "name": null, "faces": [3], "latest": 3}],
            "answerers": [{"name": "Bo", "answers": 7, "agreement": 0.97}],
            "skipped": [{"path": "empty.jpg", "reason": "The file is empty."}]})");
        QVERIFY(expected.isObject());
        QCOMPARE(QJsonDocument::fromJson(toJson(album.snapshot)), expected);
        QCOMPARE(QJsonDocument::fromJson(toJson(album.snapshot, {.solo = true}))["people"][0]["latest"], 1);
    }

    void csvHasARowForEachFaceAndPath() {
        QCOMPARE(toCsv(SmallAlbum("=A1,\"x\"").snapshot).replace("\"'=A1,\"\"x\"\"\"", "NAME"),
                 "person,name,position,latest,confirmed,photo,taken,missing,copy_of,face,x,y,width,height\r\n"
                 "1,NAME,1,false,true,gone.jpg,,true,,4,20,10,40,40\r\n"
                 "1,NAME,2,false,true,1998/a.jpg,2001-02-03T04:05:06,false,,1,20,10,40,40\r\n"
                 "1,NAME,2,false,true,copy/a.jpg,2001-02-03T04:05:06,false,1998/a.jpg,1,20,10,40,40\r\n"
                 "1,NAME,3,true,true,b.jpg,2005-06-07T00:00:00,false,,2,20,10,40,40\r\n"
                 "3,,1,true,true,b.jpg,2005-06-07T00:00:00,false,,3,120,10,40,40\r\n"
                 ",,,,,gone.jpg,,true,,5,120,10,40,40\r\n");
    }

    void sidecarsHoldTheNamedFacesWhereTheyAre() {
        const SmallAlbum album;
        const QStringList photosBefore = album.filesIn("photos");
        write(album.snapshot, Format::Xmp, album.path("out"));
        QCOMPARE(album.filesIn("out"), QStringList({"1998/a.jpg.xmp", "b.jpg.xmp", "copy/a.jpg.xmp"}));
        QCOMPARE(album.filesIn("photos"), photosBefore);

        const Summary summary = write(album.snapshot, Format::Xmp, {});
        QCOMPARE(describe(summary, Format::Xmp, {}),
                 "Sidecars written beside the photos: 3. Missing photos left out: 1.");
        for (const char* photo : {"photos/copy/a.jpg", "photos/b.jpg"}) {
            const std::vector<photos::Region> regions = photos::readMetadata(album.path(photo)).regions;
            QCOMPARE(regions.size(), 1U);
            QCOMPARE(regions[0].name, "Ann");
            QCOMPARE(regions[0].area, QRectF(0.1, 0.1, 0.2, 0.4));
        }
        QCOMPARE(write(album.snapshot, Format::Xmp, album.path("photos/")).unchanged, 3);
    }

    void foldersAreNumberedFromOldestToNewest() {
        const SmallAlbum album;
        QCOMPARE(write(album.snapshot, Format::Folders, album.path("all")).missing, 1);
        QCOMPARE(album.filesIn("all"), QStringList({"Ann/001 a.jpg", "Ann/002 b.jpg", "Person 3/001 b.jpg"}));
        QCOMPARE(test::readFile(album.path("all/Ann/002 b.jpg")), test::readFile(album.path("photos/b.jpg")));

        write(album.snapshot, Format::Folders, album.path("few"),
              {.solo = true, .namedOnly = true, .links = true});
        QCOMPARE(album.filesIn("few"), QStringList{"Ann/001 a.jpg"});
        QCOMPARE(QFile::symLinkTarget(album.path("few/Ann/001 a.jpg")),
                 QFileInfo(album.path("photos/1998/a.jpg")).canonicalFilePath());
    }

    void aNameIsOneFolderWhateverItHolds() {
        const QList<std::pair<QString, QString>> names{
            {"..", "．．"},
            {"../a/b", "．.／a／b"},
            {"=<b>\"Ö\"\n花子", "=＜b＞＂Ö＂ 花子"},
            {"person 3", "person 3"},
            {QString("🙂").repeated(100), QString("🙂").repeated(55)}};
        for (const auto& [name, folder] : names) {
            const SmallAlbum album(name);
            QCOMPARE(write(album.snapshot, Format::Folders, album.path("out")).written, 2);
            QCOMPARE(album.filesIn("out/" + folder), QStringList({"001 a.jpg", "002 b.jpg"}));
        }
    }

    void theAlbumIsOnePageInWhichNamesStayText() {
        const SmallAlbum album("<b>\"%1\"&</b>");
        write(album.snapshot, Format::Html, album.path("album.html"));
        const QString page = test::readFile(album.path("album.html"));
        QVERIFY(page.contains("<bdi>&lt;b&gt;&quot;%1&quot;&amp;&lt;/b&gt;</bdi>") && !page.contains("<b>"));
        QVERIFY(!page.contains(
            QRegularExpression("(src|href)=\"(?!data:image/jpeg;base64,/9j/|#)|url\\(|<script")));
        QVERIFY(!page.contains(album.path("")));
        const QString timeline = page.section("<ol>", 1).section("</ol>", 0, 0);
        QVERIFY(timeline.contains(
            QRegularExpression("(?s)gone.jpg.*file missing.*1998/a.jpg.*2001.*b.jpg.*2005")));
        QVERIFY(page.contains("<figure>") && page.contains("Seen once") && page.endsWith("</html>\n"));
    }

    void aLongTimelineIsThinnedButKeepsItsEnds() {
        SmallAlbum album;
        library::Catalog catalog = *album.snapshot.catalog;
        people::Result result = *album.snapshot.result;
        for (qint64 id = 100; id < 10'200; ++id) {
            catalog.photos[id] = {id, {QString("%1.jpg").arg(id)}, {200, 100}, {}, {}, 0, false, {id}};
            catalog.faces[id] = {id, id, {0, 0, 9, 9}, 1, 0};
            result.people[0].timeline.push_back({id});
        }
        album.snapshot.catalog = std::make_shared<library::Catalog>(catalog);
        album.snapshot.result = std::make_shared<people::Result>(result);
        write(album.snapshot, Format::Html, album.path("album.html"));
        const QByteArray page = test::readFile(album.path("album.html"));
        QCOMPARE(page.count("<li"), 10'000);
        QVERIFY(page.contains("gone.jpg") && page.contains("10199.jpg") && page.contains("999 shown"));
    }
};

LIKENESS_TEST(ContentTest)

}  // namespace likeness::exports

#include "content_test.moc"
