#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include "core/album/exports/exports.h"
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
             "date": "2001-02-03", "caption": null, "part": null,
             "year": {"best": 2001, "from": 2001, "to": 2001, "stated": true, "source": "metadata"},
             "backOf": null, "copyOf": null, "faces": [{"id": 1, "box": [20, 10, 40, 40], "person": 1, "confirmed": true}]},
            {"path": "b.jpg", "width": 200, "height": 100, "taken": "2005-06-07T00:00:00", "missing": false,
             "date": "2005-06-07", "caption": null, "part": null,
             "year": {"best": 2005, "from": 2005, "to": 2005, "stated": true, "source": "metadata"},
             "backOf": null, "copyOf": null, "faces": [{"id": 2, "box": [20, 10, 40, 40], "person": 1, "confirmed": true},
                                       {"id": 3, "box": [120, 10, 40, 40], "person": 3, "confirmed": true}]},
            {"path": "copy/a.jpg", "width": 200, "height": 100, "taken": "2001-02-03T04:05:06", "missing": false,
             "date": "2001-02-03", "caption": null, "part": null,
             "year": {"best": 2001, "from": 2001, "to": 2001, "stated": true, "source": "metadata"},
             "backOf": null, "copyOf": "1998/a.jpg", "faces": [{"id": 1, "box": [20, 10, 40, 40], "person": 1, "confirmed": true}]},
            {"path": "gone.jpg", "width": 200, "height": 100, "taken": null, "missing": true,
             "date": null, "caption": null, "part": null, "year": null,
             "backOf": null, "copyOf": null, "faces": [{"id": 4, "box": [20, 10, 40, 40], "person": 1, "confirmed": true},
                                       {"id": 5, "box": [120, 10, 40, 40], "person": null, "confirmed": false}]}],
            "people": [{"id": 1, "name": "Ann", "faces": [4, 1, 2], "latest": 2, "latestConfirmed": false,
                        "otherNames": [], "treeId": null, "born": null, "birthDate": null, "deathDate": null},
                       {"id": 3, "name": null, "faces": [3], "latest": 3, "latestConfirmed": false,
                        "otherNames": [], "treeId": null, "born": null, "birthDate": null, "deathDate": null}],
            "answerers": [{"name": "Bo", "answers": 7, "agreement": 0.97}],
            "skipped": [{"path": "empty.jpg", "reason": "The file is empty."}]})");
        QVERIFY(expected.isObject());
        QCOMPARE(QJsonDocument::fromJson(toJson(album.snapshot)), expected);
        QCOMPARE(QJsonDocument::fromJson(toJson(album.snapshot, {.solo = true}))["people"][0]["latest"], 1);
    }

    void csvHasARowForEachFaceAndPath() {
        QCOMPARE(
            toCsv(SmallAlbum("=A1,\"x\"").snapshot).replace("\"'=A1,\"\"x\"\"\"", "NAME"),
            "person,name,position,latest,confirmed,photo,taken,missing,copy_of,face,x,y,width,height,"
            "date,date_source,estimated_year,estimated_from,estimated_to,caption,page,print,born,order_"
            "confirmed\r\n"
            "1,NAME,1,false,true,gone.jpg,,true,,4,20,10,40,40,,,,,,,,,,\r\n"
            "1,NAME,2,false,true,1998/"
            "a.jpg,2001-02-03T04:05:06,false,,1,20,10,40,40,2001-02-03,metadata,,,,,,,,true\r\n"
            "1,NAME,2,false,true,copy/a.jpg,2001-02-03T04:05:06,false,1998/"
            "a.jpg,1,20,10,40,40,2001-02-03,metadata,,,,,,,,true\r\n"
            "1,NAME,3,true,true,b.jpg,2005-06-07T00:00:00,false,,2,20,10,40,40,2005-06-07,metadata,,,,,,,,"
            "true\r\n"
            "3,,1,true,true,b.jpg,2005-06-07T00:00:00,false,,3,120,10,40,40,2005-06-07,metadata,,,,,,,,\r\n"
            ",,,,,gone.jpg,,true,,5,120,10,40,40,,,,,,,,,,\r\n");
    }

    void foldersAreNumberedFromOldestToNewest() {
        const SmallAlbum album;
        QCOMPARE(album.write("folders", "all", {.everybody = true}).missing, 1);
        QCOMPARE(album.filesIn("all"), QStringList({"Ann/001 a.jpg", "Ann/002 b.jpg", "Person 3/001 b.jpg"}));
        QCOMPARE(QImage(album.path("all/Ann/002 b.jpg")), QImage(album.path("photos/b.jpg")));

        album.write("folders", "few", {.solo = true, .namedOnly = true, .links = true});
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
            {QString("🙂").repeated(100), QString("🙂").repeated(52)}};
        for (const auto& [name, folder] : names) {
            const SmallAlbum album(name);
            QCOMPARE(album.write("folders", "out", {.everybody = true}).written, 2);
            QCOMPARE(album.filesIn("out/" + folder), QStringList({"001 a.jpg", "002 b.jpg"}));
        }
    }

    void aGuessedFaceIsMarkedOrLeftOut() {
        SmallAlbum album;
        album.change(
            [](auto&, people::Result& result) { result.people[0].timeline[2].confirmedMember = false; });
        album.write("folders", "all");
        QCOMPARE(album.filesIn("all/Ann"), QStringList({"001 a.jpg", "002 (guess) b.jpg"}));
        album.write("folders", "sure", {.confirmedOnly = true});
        QCOMPARE(album.filesIn("sure/Ann"), QStringList{"001 a.jpg"});
        QCOMPARE(QJsonDocument::fromJson(toJson(album.snapshot))["photos"][1]["faces"][0]["confirmed"],
                 false);
    }

    void anEstimateIsToldFromADateAndARefutedDateIsGone() {
        using people::DateRange;
        using people::DateSource;
        SmallAlbum album;
        album.change([](library::Catalog& catalog, people::Result& result) {
            result.dates = {{1, {DateSource::Estimate, DateRange::ofYears(1973, 1978), 1975, true}},
                            {2, {DateSource::Said, DateRange::ofYears(1980, 1989), 1984, true}}};
            catalog.photos.at(1).caption = "=Lake";
            catalog.photos.at(2).caption = "Removed since";
            result.captions[2] = "";
            result.people[0].born = DateRange::ofMonth(1969, 3);
            result.people[1].born = DateRange::ofYears(1940, 1949);
        });
        const QJsonDocument json = QJsonDocument::fromJson(toJson(album.snapshot));
        const QJsonValue estimated = json["photos"][0];
        QCOMPARE(
            estimated["year"].toObject(),
            QJsonObject(
                {{"best", 1975}, {"from", 1973}, {"to", 1978}, {"stated", false}, {"source", "estimate"}}));
        QVERIFY(estimated["taken"].isNull() && estimated["date"].isNull() && estimated["caption"] == "=Lake");
        const QJsonValue said = json["photos"][1];
        QVERIFY(said["year"]["stated"] == true && said["date"] == "1980s" && said["caption"].isNull());
        QVERIFY(json["people"][0]["born"] == 1969 && json["people"][0]["birthDate"] == "1969-03");
        QVERIFY(json["people"][1]["born"].isNull() && json["people"][1]["birthDate"] == "1940s");

        const QByteArray csv = toCsv(album.snapshot);
        QVERIFY2(csv.contains(",40,40,,estimate,1975,1973,1978,'=Lake,,,1969-03,true\r\n"), csv);
        QVERIFY2(csv.contains(",40,40,1980s,said,,,,,,,1969-03,true\r\n"), csv);
        album.write("html", "album.html");
        const QRegularExpression refuted("\\b200[15][-<]|Removed since");
        for (const QByteArray& text : {json.toJson(), csv, test::readFile(album.path("album.html"))})
            QVERIFY(!QString(text).contains(refuted));
    }
};

LIKENESS_TEST(ContentTest)

}  // namespace likeness::exports

#include "content_test.moc"
