#include <QBuffer>
#include <QTest>

#include "core/album/library/database.h"
#include "core/album/session/protocol.h"
#include "core/people/engine/edits.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

/// What stands in paths and captions and on the backs of prints, weighed against all else.
class WrittenTest : public QObject {
    Q_OBJECT

    static constexpr int kPaper = 0x70e0e0;  // a light scene; blocks with more red are faces

    std::optional<Shelf> shelf_;
    int scenes_ = 0;

    /// With one face, and taken by a camera on that day unless it is empty.
    void put(const QString& name, const QByteArray& day = "2015-06-01", bool hasFace = true) {
        ++scenes_;
        shelf_->put(name, scenes_, hasFace ? std::vector{scenes_} : std::vector<int>());
        if (!day.isEmpty())
            shelf_->putSidecar(name, "<tiff:Model>One</tiff:Model><photoshop:DateCreated>" + day +
                                         "T10:11:12</photoshop:DateCreated>");
    }
    Snapshot scanned() const {
        shelf_->scan();
        return shelf_->snapshot();
    }
    /// The stated date; "~1934" for an estimate; "?" for a dispute with neither.
    static QString dateAt(const Snapshot& album, const QString& path) {
        const library::Photo photo = photoAt(album, path);
        const people::PhotoDate date = album.result->dateOf(photo.id, photo.dates);
        if (date.isStated()) return QString::fromStdString(date.range.text());
        return date.isKnown() && !photo.dates.dispute ? QString("~%1").arg(date.best)
               : photo.dates.dispute                  ? "?"
                                                      : "";
    }

private Q_SLOTS:
    void init() { shelf_.emplace(); }

    void aPathsYearIsWeighed_data() {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<bool>("byCamera");
        QTest::addColumn<QString>("date");
        const auto row = [](const QStringList& paths, bool byCamera, const QString& date) {
            QTest::addRow("%s, %d", qPrintable(paths.join(", ")), byCamera) << paths << byCamera << date;
        };
        const QString camera = "2015-06-01";
        for (const char* plain : {"1975/a", "2015/1975/a", "Photos from 1975/a", "Christmas 1975 at home/a",
                                  "1975 IMG_0017", "1970s/Ada 1975"})
            row({plain}, true, "1975");
        for (const char* other :
             {"2015/1942 Elm Street/a", "2015/80s party/a", "2015/06/Flight 1942", "Wedding 2005/a"})
            row({other}, true, camera);
        for (const char* open : {"1942 Elm Street/a", "Ada 1962", "2012/80s party/a"}) row({open}, true, "?");
        row({"Lake 1942", "Lake 1941", "Lake 1943"}, true, camera);
        row({"Lake 1942", "Lake 1938", "Lake 1947"}, true, "?");
        row({"Ada 1962", "Bo 1968", "Wedding 1955/a"}, true, "1962");
        row({"Wedding 1955/a", "1975/a"}, true, "1955");
        row({"Ada 1962", "Ada 1961", "Ada 1963", "Ada 1"}, false, "1962");
        row({"Lake 1850", "Lake 1841", "Lake 1835"}, false, "");
        row({"1975/Lake 1850", "1975/Lake 1841", "1975/Lake 1835"}, false, "1975");
        row({"2015/1942 Elm Street/a"}, false, "?");
        for (const char* path : {"Family history 2015/Ada 1962", "1980/Ada 1962"}) row({path}, false, "1962");
    }
    void aPathsYearIsWeighed() {
        QFETCH(QStringList, paths);
        QFETCH(bool, byCamera);
        for (const QString& path : paths) put(path + ".png", byCamera ? "2015-06-01" : "");
        QTEST(dateAt(scanned(), paths.first() + ".png"), "date");
    }

    void aFolderThatACameraKeptComingBackToHoldsNoPrints() {
        for (int year = 2011; year <= 2015; ++year)
            put(QString("1942 Elm Street/%1.png").arg(year % 10), QByteArray::number(year) + "-06-01");
        QCOMPARE(dateAt(scanned(), "1942 Elm Street/2.png"), "2012-06-01");
    }

    void laterPhotosThrowLightOnEarlierOnes() {
        put("Lake 1941.png");
        shelf_->scan();
        Album album(shelf_->file, shelf_->folder);
        QCOMPARE(dateAt(album.snapshot(), "Lake 1941.png"), "?");
        for (const char* name : {"Lake 1942.png", "Lake 1943.png"}) put(name);
        shelf_->scan();
        QVERIFY(album.refresh());
        QCOMPARE(dateAt(album.snapshot(), "Lake 1941.png"), "2015-06-01");
        QCOMPARE(album.snapshot().result->dates, shelf_->snapshot().result->dates);
    }

    void oneQuestionSettlesAFolder_data() {
        QTest::addColumn<QString>("settled");
        QTest::newRow("1943") << "1942";
        QTest::newRow("2015") << "2015-06-02";
        QTest::newRow("1980") << "?";
    }
    void oneQuestionSettlesAFolder() {
        for (const char* name :
             {"1942 Elm Street/a.png", "1942 Elm Street/b.png", "1942 Elm Street/c.png", "80s party/a.png"})
            put(name);
        put("1942 Elm Street/house.png", "2015-06-02", false);
        shelf_->scan();
        Album album(shelf_->file, shelf_->folder);
        giveName(album, "1942 Elm Street/a.png", "Ann");
        const std::optional<people::Question> question =
            album.engine().next({.goal = people::Goal::Years, .kinds = {"when"}});
        QVERIFY(question);
        const QJsonObject json = questionJson(*question, [](people::FaceId) { return QJsonObject(); });
        QCOMPARE(json["disputed"].toVariant().toStringList(), QStringList({"1942", "2015-06-01"}));

        const QJsonObject reply{{"answer", "date"}, {"date", QTest::currentDataTag()}};
        album.apply(question->stepFor(answerFrom(reply, *question)), "Answer");
        QFETCH(QString, settled);
        QCOMPARE(dateAt(album.snapshot(), "1942 Elm Street/house.png"), settled);
        int stated = 0;
        for (const char* name : {"a", "b", "c"})
            stated += int(dateAt(album.snapshot(), QString("1942 Elm Street/%1.png").arg(name)) != "?");
        QCOMPARE(stated, settled == "?" ? 1 : 3);
        QCOMPARE(dateAt(album.snapshot(), "80s party/a.png"), "?");
        album.undo();
        QCOMPARE(dateAt(album.snapshot(), "1942 Elm Street/house.png"), "?");
    }

    void aPhotoWithoutFacesSettlesItsFolderToo() {
        put("Wedding 1955/a.png");
        put("Wedding 1955/church.png", "2015-06-01", false);
        shelf_->scan();
        Album album(shelf_->file, shelf_->folder);
        album.apply(people::datePhotos({photoAt(album.snapshot(), "Wedding 1955/church.png").id},
                                       people::DateRange::ofYears(1955, 1955)),
                    "Date");
        QCOMPARE(dateAt(album.snapshot(), "Wedding 1955/a.png"), "1955");
    }

    void aCaptionsYearIsAnEstimateThatFollowsTheCaption_data() {
        QTest::addColumn<bool>("hasFace");
        QTest::newRow("with a face") << true;
        QTest::newRow("without") << false;
    }
    void aCaptionsYearIsAnEstimateThatFollowsTheCaption() {
        QFETCH(bool, hasFace);
        put("a.png", "", hasFace);
        shelf_->putSidecar("a.png", "<dc:description>Bo at the lake, summer 1934</dc:description>");
        shelf_->scan();
        Album album(shelf_->file, shelf_->folder);
        const auto after = [&](const std::string& caption) {
            album.apply(people::captionPhotos({photoAt(album.snapshot(), "a.png").id}, caption), "Caption");
            return dateAt(album.snapshot(), "a.png");
        };
        QCOMPARE(dateAt(album.snapshot(), "a.png"), "~1934");
        QCOMPARE(after("Whitby, June 1951"), "~1951");
        QCOMPARE(after("Bo, born 1920"), "");
    }

    void aBackBelongsToItsFront() {
        put("1/5.png", "");
        shelf_->put("1/5 back Ada 1934.png", kPaper, {});
        shelf_->putSidecar("1/5 back Ada 1934.png", "<dc:description>At the lake</dc:description>");
        put("1/6.png", "");
        shelf_->put("1/6_b.png", kPaper + 1, {99});
        QCOMPARE(shelf_->scan().photos, 3);
        Snapshot album = shelf_->snapshot();
        const library::Photo front = photoAt(album, "1/5.png"),
                             back = photoAt(album, "1/5 back Ada 1934.png");
        QVERIFY(front.back == back.id && back.backOf == front.id);
        QCOMPARE(front.caption, "At the lake");
        QCOMPARE(dateAt(album, "1/5.png"), "~1934");
        QCOMPARE(dateAt(album, "1/5 back Ada 1934.png"), "");
        QCOMPARE(photoAt(album, "1/6_b.png").backOf, 0);

        QFile::rename(shelf_->path("1/5.png"), shelf_->path("1/Bo.png"));
        album = scanned();
        QVERIFY(photoAt(album, "1/Bo.png").back == 0 && photoAt(album, "1/Bo.png").caption.isEmpty());
        QFile::rename(shelf_->path("1/5 back Ada 1934.png"), shelf_->path("1/Bo_b.png"));
        QCOMPARE(photoAt(scanned(), "1/Bo.png").back, back.id);
    }

    void aCorrectedCopyIsNoPhotoOfItsOwn() {
        shelf_->put("5.png", 1, {0x7f8080});
        shelf_->put("5_a.png", 0x101010, {0x7f9090});
        QCOMPARE(shelf_->scan().photos, 1);
        QCOMPARE(photoAt(shelf_->snapshot(), "5_a.png").paths, QStringList({"5.png", "5_a.png"}));
        shelf_->putSidecar("5_a.png", regionXmp("Cy"));
        QCOMPARE(nameAt(scanned(), "5_a.png"), "Cy");
    }

    void onlyAFilmScanWithInfraredIsAnalysedAgainAfterAnUpgrade() {
        const QByteArray alpha("\x52\x01\3\0\1\0\0\0\2\0", 10);  // ExtraSamples
        for (const int scene : {1, 2}) {
            QBuffer tiff;
            QVERIFY(test::blockPhoto(scene, {scene})
                        .convertToFormat(QImage::Format_RGBA8888)
                        .save(&tiff, "TIFF"));
            QVERIFY(tiff.data().contains(alpha));
            test::writeFile(shelf_->path(QString("%1.TIF").arg(scene)),
                            scene == 1
                                ? tiff.data()
                                : QByteArray(tiff.data()).replace(alpha, alpha.left(8) + QByteArray(2, 0)));
        }
        QCOMPARE(shelf_->scan().faces, 2);
        // As an earlier release left it: with no face found in the washed-out picture.
        for (const char* change :
             {"DELETE FROM faces WHERE photo = 2", "UPDATE photos SET may_be_misread = 1"})
            library::Database(shelf_->file).run(change);
        const library::ScanSummary again = shelf_->scan();
        QVERIFY(again.analysed == 1 && again.faces == 1);
        QCOMPARE(shelf_->scan().recognised, 0);
    }
};
LIKENESS_TEST(WrittenTest)

}  // namespace likeness::album

#include "written_test.moc"
