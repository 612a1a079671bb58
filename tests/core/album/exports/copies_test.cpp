#include <QTest>

#include "core/photos/decode.h"
#include "core/photos/metadata.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class CopiesTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const photos::Metadata& metadata) {
        QStringList names;
        for (const photos::Region& region : metadata.regions) names << region.name;
        return names;
    }

    /// Ann's first photo becomes this file, of which somebody has said when, where and what.
    static void describe(SmallAlbum& album, const QString& file) {
        album.change([&](library::Catalog& catalog, people::Result& result) {
            catalog.photos.at(1).paths = QStringList{file};
            result.dates = {{1, {people::DateSource::Said, people::DateRange::ofYears(1961, 1961), 1961}}};
            result.captions[1] = "Boats & <oars>?";
            result.places[1] = "Tromsø";
        });
    }

    static QString copyOfFirst(const SmallAlbum& album, const QString& ending) {
        return album.path("out/1961 Zoë - Boats & ＜oars＞？" + ending);
    }

    static void verifyDescribed(const QString& file) {
        const photos::Metadata read = photos::readMetadata(file);
        QCOMPARE(namesIn(read), QStringList{"Zoë"});
        QVERIFY((read.regions[0].area.center() - QPointF(0.2, 0.3)).manhattanLength() < 1e-4);
        QCOMPARE(read.personTags, QStringList{"Zoë"});
        QCOMPARE(read.taken.date(), QDate(1961, 1, 1));
        QCOMPARE(read.takenUntil.date(), QDate(1961, 12, 31));
        QCOMPARE(read.caption, "Boats & <oars>?");
        QCOMPARE(read.place, "Tromsø");
    }

private Q_SLOTS:
    void aCopyKeepsItsPixelsAndSaysWhatIsKnown_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {".jpg", ".png", ".tif", ".webp"}) QTest::newRow(ending) << QString(ending);
    }
    void aCopyKeepsItsPixelsAndSaysWhatIsKnown() {
        QFETCH(QString, ending);
        SmallAlbum album("Zoë");
        const QString source = album.path("photos/source" + ending);
        QVERIFY(QImage(album.path("photos/1998/a.jpg")).save(source));
        const QByteArray before = test::readFile(source);
        describe(album, "source" + ending);
        QCOMPARE(album.write("copies", "out").written, 2);
        verifyDescribed(copyOfFirst(album, ending));
        QCOMPARE(photos::decode(copyOfFirst(album, ending), 0).image, photos::decode(source, 0).image);
        QCOMPARE(test::readFile(source), before);
    }

    void aFormatWithoutTagsBecomesAJpegOrGetsASidecar() {
        SmallAlbum album("Zoë");
        QVERIFY(QImage(album.path("photos/1998/a.jpg")).save(album.path("photos/old.bmp")));
        describe(album, "old.bmp");
        album.write("copies", "out");
        verifyDescribed(copyOfFirst(album, ".jpg"));
        album.write("folders", "folders");
        QCOMPARE(test::readFile(album.path("folders/Zoë/001 old.bmp")),
                 test::readFile(album.path("photos/old.bmp")));
        verifyDescribed(album.path("folders/Zoë/001 old.bmp"));
    }

    void whatASidecarOrTheFacesSaidOfWhichWayIsUpGoesInside() {
        SmallAlbum album;
        album.change([](library::Catalog& catalog, auto&) { catalog.faces.at(1).quarterTurns = 3; });
        album.write("copies", "out");
        const photos::Metadata bySidecar = photos::readMetadata(album.path("out/2005-06-07 Ann.jpg"));
        const photos::Metadata byFace = photos::readMetadata(album.path("out/2001-02-03 Ann.jpg"));
        QCOMPARE(bySidecar.orientation, 6);
        QCOMPARE(byFace.orientation, 8);
        QCOMPARE(byFace.taken.time(), QTime(4, 5, 6));
        QVERIFY((bySidecar.regions.at(0).area.center() - QPointF(0.2, 0.3)).manhattanLength() < 1e-4);
        QVERIFY((byFace.regions.at(0).area.center() - QPointF(0.3, 0.8)).manhattanLength() < 1e-4);
    }

    void aGuessGoesInOnlyIfAskedForAndNeverComesBack() {
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            result.people[0].timeline[1].confirmedMember = false;
            result.dates = {
                {1, {people::DateSource::Estimate, people::DateRange::ofYears(1973, 1978), 1975}}};
        });
        album.write("copies", "out");
        QCOMPARE(test::readFile(album.path("out/a.jpg")), test::readFile(album.path("photos/1998/a.jpg")));
        album.write("copies", "out", {.guessedNames = true, .estimatedYears = true});
        const QByteArray marked = test::readFile(album.path("out/a.jpg"));
        QVERIFY(marked.contains("Ann (guessed)") && marked.contains("1975:07:01 11:11:11"));
        const photos::Metadata read = photos::readMetadata(album.path("out/a.jpg"));
        QVERIFY(read.regions.empty() && read.personTags.isEmpty() && read.keywords.isEmpty() &&
                !read.taken.isValid());
    }

    void whatWasWithdrawnOrRefutedIsGone() {
        SmallAlbum album("Zoë");
        album.change([](auto&, people::Result& result) { result.captions[1] = "Private"; });
        album.write("copies", "tagged");
        QVERIFY(
            QFile::copy(album.path("tagged/2001-02-03 Zoë - Private.jpg"), album.path("photos/again.jpg")));
        album.change([](library::Catalog& catalog, people::Result& result) {
            catalog.photos.at(1).paths = QStringList{"again.jpg"};
            result.people[0].name.clear();
            result.captions[1] = "";
            result.dates = {{1, {.captureRefuted = true}}};
        });
        album.write("copies", "out");
        const QByteArray copy = test::readFile(album.path("out/again.jpg"));
        QVERIFY(!copy.contains("Zoë") && !copy.contains("2001:02") && !copy.contains("Private"));
    }

    void theNextExportRenamesItsOwnFilesAndKeepsAllOthers() {
        SmallAlbum album;
        album.write("copies", "out");
        QCOMPARE(album.write("copies", "out").unchanged, 2);
        test::writeFile(album.path("out/2005-06-07 Ann.jpg"), "retouched");
        test::writeFile(album.path("out/2005-06-07 Bea.jpg"), "mine");
        album.change([](auto&, people::Result& result) { result.people[0].name = "Bea"; });
        QCOMPARE(album.write("copies", "out").refused.size(), 1);
        QCOMPARE(album.filesIn("out"),
                 QStringList({"2001-02-03 Bea.jpg", "2005-06-07 Ann.jpg", "2005-06-07 Bea.jpg"}));
        QCOMPARE(test::readFile(album.path("out/2005-06-07 Bea.jpg")), "mine");
    }

    void theWordsOfTheOldNameStay_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("words") << "Ann"
                               << "Ann at Whitby 1953.jpg"
                               << "1953 Ann - Ann at Whitby.jpg";
        QTest::newRow("only her name") << "Ann Roe"
                                       << "Ann 1953.jpg"
                                       << "1953 Ann Roe.jpg";
        QTest::newRow("a scanner's") << "Ann"
                                     << "scan011.jpg"
                                     << "1953 Ann.jpg";
        QTest::newRow("nobody named") << ""
                                      << "Peggy 1953.jpg"
                                      << "1953 Peggy.jpg";
    }
    void theWordsOfTheOldNameStay() {
        QFETCH(QString, name);
        QFETCH(QString, before);
        QFETCH(QString, after);
        SmallAlbum album(name);
        QVERIFY(QFile::copy(album.path("photos/1998/a.jpg"), album.path("photos/" + before)));
        album.change([&](library::Catalog& catalog, auto&) {
            catalog.photos.at(1).paths = QStringList{before};
            catalog.photos.at(1).dates = {};
            catalog.photos.at(1).dates.inPath = people::DateRange::ofYears(1953, 1953);
        });
        album.write("copies", "out");
        QCOMPARE(album.filesIn("out").first(), after);
        const QByteArray copy = test::readFile(album.path("out/" + after));
        QVERIFY(copy.contains("PreservedFileName") && copy.contains(before.toUtf8()));
        QVERIFY(photos::readMetadata(album.path("out/" + after)).caption.isEmpty());
    }

    void namesakesHaveTheirYears() {
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            result.people[1].name = "Ann";
            result.people[1].identity = "young";
            result.facts = {
                {.identity = "person 1", .name = "Ann", .born = people::DateRange::ofDay(1934, 5, 6)},
                {.identity = "young", .name = "Ann", .born = people::DateRange::ofYears(1962, 1962)}};
        });
        album.write("copies", "out");
        const QStringList files{"2001-02-03 Ann (born 1934).jpg",
                                "2005-06-07 Ann (born 1934) and Ann (born 1962).jpg"};
        QCOMPARE(album.filesIn("out"), files);
        QCOMPARE(photos::readMetadata(album.path("out/" + files[0])).personTags,
                 QStringList{"Ann (born 1934)"});
        QVERIFY(test::readFile(album.write("html", "album.html").file)
                    .contains("</span><bdi>Ann (born 1962)</bdi></a>"));
    }

    void twoPhotosOfOneNameAreNumbered() {
        SmallAlbum album;
        album.change([](library::Catalog& catalog, auto&) {
            catalog.photos.at(2).dates = catalog.photos.at(1).dates;
        });
        album.write("copies", "out");
        QCOMPARE(album.filesIn("out"), QStringList({"2001-02-03 Ann (2).jpg", "2001-02-03 Ann.jpg"}));
    }

    void onlyAScanIsRestored() {
        SmallAlbum album("Zoë");
        QImage faded(200, 100, QImage::Format_RGB32);
        faded.fill(qRgb(90, 70, 70));
        for (int x = 100; x < 200; ++x)
            for (int y = 0; y < 100; ++y) faded.setPixel(x, y, qRgb(200, 180, 170));
        QVERIFY(faded.save(album.path("photos/faded.png")) && faded.save(album.path("photos/b.jpg")));
        describe(album, "faded.png");
        album.write("copies", "out", {.restored = true});
        verifyDescribed(copyOfFirst(album, ".jpg"));
        QVERIFY(QImage(copyOfFirst(album, ".jpg")).pixelColor(20, 20).red() < 40);
        QCOMPARE(QImage(album.path("out/2005-06-07 Zoë.jpg")), QImage(album.path("photos/b.jpg")));
    }

    void everyFormatCanBeLimited() {
        SmallAlbum album;
        for (const Options& limit :
             {Options{.people = {3}}, Options{.years = people::DateRange::ofYears(2004, 2009)}}) {
            QCOMPARE(album.write("copies", "copies", limit).refused.size(), 0);
            QCOMPARE(album.filesIn("copies"), QStringList{"2005-06-07 Ann.jpg"});
            album.write("folders", "folders", limit);
            album.write("xmp", "xmp", limit);
            for (const char* folder : {"folders", "xmp"})
                QVERIFY(!album.filesIn(folder).isEmpty() &&
                        !album.filesIn(folder).join(' ').contains("a.jpg"));
            for (const char* format : {"json", "csv"}) {
                const QByteArray text = test::readFile(album.write(format, format, limit).file);
                QVERIFY(text.contains("b.jpg") && !text.contains("a.jpg"));
            }
            QVERIFY(test::readFile(album.write("html", "album.html", limit).file).contains("1 photo ·"));
        }
        QVERIFY_THROWS_EXCEPTION(
            std::runtime_error,
            album.write("book", "book.pdf", {.years = people::DateRange::ofYears(1900, 1909)}));
        QCOMPARE(peopleCalled(album.snapshot, " ANN"), std::vector<people::PersonId>{1});
    }

    void aBackIsNoPhoto() {
        SmallAlbum album;
        album.change([](library::Catalog& catalog, auto&) { catalog.photos.at(2).backOf = 1; });
        QCOMPARE(album.write("copies", "out").written, 1);
        QVERIFY(
            !test::readFile(album.write("html", "album.html", {.allPhotos = true}).file).contains("photo-2"));
    }
};

LIKENESS_TEST(CopiesTest)

}  // namespace likeness::exports

#include "copies_test.moc"
