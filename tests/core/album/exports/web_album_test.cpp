#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>
#include <QUrl>

#include "core/common/io/failure.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class WebAlbumTest : public QObject {
    Q_OBJECT

    static QString pageOf(const SmallAlbum& album, const Options& options = {}) {
        album.write("html", "album.html", options);
        return test::readFile(album.path("album.html"));
    }

    static QString chapterOf(const QString& page, const QString& id) {
        return page.section("<section id=\"" + id + '"', 1).section("</section>", 0, 0);
    }

    static QStringList captures(const QString& text, const QString& pattern) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern).globalMatch(text)) found << match.captured(1);
        return found;
    }

    /// The links and pictures of these pages that lead nowhere.
    static QStringList brokenLinks(const SmallAlbum& album, const QString& folder) {
        QHash<QString, QSet<QString>> anchors;
        QList<QUrl> links;
        for (const QString& name : album.filesIn(folder)) {
            const QString file = album.path(folder + '/' + name);
            anchors[file] = {"", "top"};
            if (!name.endsWith(".html")) continue;
            const QString page = test::readFile(file);
            for (const QString& id : captures(page, " id=\"([^\"]*)")) anchors[file] << id;
            for (const QString& link : captures(page, "(?: href=\"| src=\"|url\\()(?!data:)([^\")]*)"))
                links << QUrl::fromLocalFile(file).resolved(QUrl(link));
        }
        QStringList broken;
        for (const QUrl& link : links)
            if (!anchors.value(link.toLocalFile()).contains(link.fragment())) broken << link.toString();
        return links.isEmpty() ? QStringList{"no links at all"} : broken;
    }

    static void bringBackTheMissingPhoto(SmallAlbum& album) {
        QVERIFY(QFile::copy(album.path("photos/1998/a.jpg"), album.path("photos/gone.jpg")));
        album.change([](library::Catalog& catalog, auto&) { catalog.photos.at(3).missing = false; });
    }

    /// More photos of Ann, which share a file.
    static void addPhotos(SmallAlbum& album, int count, QSize size) {
        album.change([&](library::Catalog& catalog, people::Result& result) {
            for (qint64 id = 100; id < 100 + count; ++id) {
                catalog.photos[id] = {id, {"copy/a.jpg"}, size, {}, {}, 0, false, {id}};
                catalog.faces[id] = {id, id, {0, 0, 9, 9}, 1, 0};
                result.people[0].timeline.push_back({id});
            }
        });
    }

private Q_SLOTS:
    void aSmallAlbumIsOneFileInWhichTextStaysText() {
        SmallAlbum album("<b>\"%1\"&</b>");
        bringBackTheMissingPhoto(album);
        album.change([](auto&, people::Result& result) { result.captions[1] = "<script>%2</script>"; });
        album.write("html", "out/");
        QCOMPARE(album.filesIn("out"), QStringList{"index.html"});
        QCOMPARE(brokenLinks(album, "out"), QStringList());
        const QString page = test::readFile(album.path("out/index.html"));
        QVERIFY(page.contains("<bdi>&lt;b&gt;&quot;%1&quot;&amp;&lt;/b&gt;</bdi>") &&
                !page.contains("<b>\""));
        QVERIFY(page.contains("&lt;script&gt;%2&lt;/script&gt;"));
        QVERIFY(!page.contains(
            QRegularExpression("(src|href)=\"(?!data:image/jpeg;base64,/9j/|#)|url\\((?!data:)|<script")));
        QVERIFY(!page.contains(album.path("")) && !page.contains(".jpg"));
        QCOMPARE(captures(page, "<section id=\"([^\"]*)"),
                 QStringList({"decade-2000", "undated", "person-1", "unknown"}));
        QCOMPARE(captures(chapterOf(page, "person-1"), "href=\"#person-1-photo-(\\d)"),
                 QStringList({"3", "1", "2"}));
        QCOMPARE(page.count("<figure>"), 3);
    }

    void aPhotoOpensLargeInABrowserOfAPhonesSize() {
        const QString browser = QStandardPaths::findExecutable("chromium");
        if (browser.isEmpty()) QSKIP("Chromium is not installed.");
        const SmallAlbum album;
        const QString page = QUrl::fromLocalFile(album.write("html", "album.html").file).toString();
        QProcess process;
        process.start(browser, {"--headless", "--no-sandbox", "--disable-gpu",
                                "--disable-background-networking", "--user-data-dir=" + album.path("browser"),
                                "--window-size=500,900", "--virtual-time-budget=2000",
                                "--screenshot=" + album.path("screen.png"), page + "#person-1-photo-1"});
        QVERIFY(process.waitForFinished(180'000));
        const QImage screen(album.path("screen.png"));
        QCOMPARE(screen.width(), 500);
        for (const int x : {2, 250, 497}) {
            const QColor seen = screen.pixelColor(x, 380);
            QVERIFY2(seen.red() > 240 && seen.green() < 20, qPrintable(seen.name()));
        }
    }

    void everyGuessIsMarked() {
        SmallAlbum album;
        bringBackTheMissingPhoto(album);
        album.change([](auto&, people::Result& result) {
            result.people[0].born = people::DateRange::ofDay(1969, 1, 1);
            result.people[0].timeline[2].confirmedMember = false;
            result.dates = {
                {3, {people::DateSource::Estimate, people::DateRange::ofYears(1973, 1978), 1975}}};
        });
        const QString ann = chapterOf(pageOf(album), "person-1");
        QCOMPARE(captures(ann, "<bdi>([^<]*)"),
                 QStringList({"Ann", "Born: 1 Jan 1969", "gone", "3 Feb 2001", "aged 32", "7 Jun 2005"}));
        QCOMPARE(captures(ann, "<bdi class=\"guess\">([^<]*)"),
                 QStringList({"about 1975", "aged about 6", "probably Ann", "aged about 36"}));
        QVERIFY(pageOf(album).contains("<h2><bdi class=\"guess\">Probably the 1970s"));
        QVERIFY(!pageOf(album, {.confirmedOnly = true}).contains("probably Ann"));
    }

    void aCopyIsShownOnceAndTheChosenCoverIsUsed() {
        SmallAlbum album;
        bringBackTheMissingPhoto(album);
        addPhotos(album, 1, {100, 50});
        album.change([](auto&, people::Result& result) { result.people[0].timeline.back().copyOf = 1; });
        QVERIFY(!pageOf(album, {.allPhotos = true}).contains("photo-100"));

        addPhotos(album, 240, {4000, 3000});
        album.change([](auto&, people::Result& result) { result.people[0].cover = 4; });
        QCOMPARE(captures(pageOf(album), "(face-\\d+)"), QStringList{"face-4"});
    }

    void aPhotoOfNobodyIsSentOnlyIfAskedFor() {
        SmallAlbum album;
        album.change([](library::Catalog& catalog, auto&) {
            catalog.photos[9] = {9, {"copy/a.jpg"}, {200, 100}, {}, {}, 0, false, {}};
        });
        QVERIFY(!pageOf(album).contains("photo-9"));
        QVERIFY(pageOf(album, {.allPhotos = true}).contains("photo-9"));
        album.change([](auto&, people::Result& result) { result.captions[9] = "Our house"; });
        QVERIFY(pageOf(album).contains("photo-9"));
    }

    void aHouseAmongTheFamilysScansBelongsInIt() {
        SmallAlbum album;
        album.change([](library::Catalog& catalog, auto&) {
            catalog.photos[9] = {9, {"1998/a.jpg"}, {200, 100}, {}, {}, 0, false, {}};
        });
        QVERIFY(!pageOf(album).contains("photo-9"));
        album.change([](library::Catalog& catalog, auto&) { catalog.photos.at(1).dates = {}; });
        QVERIFY(pageOf(album).contains("photo-9"));
    }

    void storiesStandUnderTheirTellersInTheChosenLanguage() {
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            result.people[1].name = "Bo";
            result.stories[2] = {
                {people::Story{2, people::Story::Topic::Place, "<img src=x>", "<Oma>", true}}};
        });
        const QString page =
            pageOf(album, {.title = "Wir & ihr", .language = languages::Language::named("de").value()});
        QVERIFY(page.contains("<html lang=\"de\">") && page.contains("<h1><bdi>Wir &amp; ihr") &&
                page.contains("2 Fotos"));
        const QString decade = chapterOf(page, "decade-2000");
        for (const char* words : {"<bdi>Ann</bdi>, <bdi>Bo</bdi>", "Ort: „&lt;img src=x&gt;“",
                                  "erzählt von &lt;Oma&gt;, später bearbeitet"})
            QVERIFY2(decade.contains(words), words);
    }

    void anUnreadablePhotoCostsOnlyItself() {
        const SmallAlbum album;
        test::writeFile(album.path("photos/b.jpg"), "damaged");
        const Summary summary = album.write("html", "album.html");
        QVERIFY(summary.written == 1 && summary.missing == 1);
        QCOMPARE(summary.refused.at(0).path, album.path("photos/b.jpg"));
    }

    void aLargeAlbumHasAFolderOfLinkedPages() {
        SmallAlbum album;
        addPhotos(album, 510, {4000, 3000});
        QVERIFY(formatNamed("html").needsFolder(album.snapshot, {}));
        QVERIFY(QDir().mkdir(album.path("out")));
        QVERIFY(album.write("html", "out/Our #1.html").folderOfFile.endsWith("out/Our #1_files"));
        QCOMPARE(brokenLinks(album, "out"), QStringList());
        const auto page = [&](const QString& name) {
            return QString(test::readFile(album.path("out/Our #1_files/" + name)));
        };
        QCOMPARE(page("person-1.html").count("<li ") + page("person-1-part-2.html").count("<li "), 512);
        QVERIFY(page("decade-2000.html").contains("\"next\" href=\"undated.html#undated-photo-100\""));
    }

    void theFolderIsReplacedOnlyWhileItIsAsItWasLeft() {
        SmallAlbum album;
        addPhotos(album, 240, {4000, 3000});
        album.write("html", "out/");
        album.write("html", "out");
        const QString mine = test::writeFile(album.path("out/index_files/mine.txt"), "mine");
        QVERIFY_THROWS_EXCEPTION(io::Failure, album.write("html", "out", {.replace = true}));
        QVERIFY(QFile::remove(mine));
        album.write("html", "out", {.confirmedOnly = true});
        QCOMPARE(album.filesIn("out"), QStringList{"index.html"});
    }
};

LIKENESS_TEST(WebAlbumTest)

}  // namespace likeness::exports

#include "web_album_test.moc"
