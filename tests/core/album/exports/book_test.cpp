#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>

#include "core/album/exports/book/arrangement.h"
#include "core/common/io/failure.h"
#include "core/photos/decode.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class BookTest : public QObject {
    Q_OBJECT

    static bool canReadPdf() { return !QStandardPaths::findExecutable("pdftotext").isEmpty(); }

    /// With single spaces.
    static QStringList pagesOf(const SmallAlbum& album, const Options& options = {}) {
        QProcess process;
        process.start("pdftotext", {"-raw", album.write("book", "book.pdf", options).file, "-"});
        process.waitForFinished();
        QStringList pages = QString(process.readAllStandardOutput()).split('\f');
        for (QString& page : pages) page = page.simplified();
        return pages;
    }

    static void tell(SmallAlbum& album, const people::Story& story) {
        album.change([&](auto&, people::Result& result) { result.stories[story.photo].push_back({story}); });
    }

private Q_SLOTS:
    void itHasEveryPartAndItsPageNumbersAreRight() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album("Sofia <i>");
        album.change([](auto&, people::Result& result) {
            result.people[0].identity = "sofia";
            result.facts = {{.identity = "mum", .name = "Mum"}};
            result.kinships = {{people::Kinship::Kind::Parent, "sofia", "mum"}};
            result.captions[2] = "At the lake";
        });
        tell(album, {2, people::Story::Topic::Story, "It <b>rained</b> %1", "Gran", true});
        const QStringList pages = pagesOf(album, {.title = "The <Roes> & co"});
        QVERIFY2(pages[0].contains("The <Roes> & co") && pages[0].contains("2001 to 2005"),
                 qPrintable(pages[0]));
        QVERIFY2(
            pages[1].contains("3 The family tree 4 The people 5 The 2000s 6 Index of names 7 Who is this?"),
            qPrintable(pages[1]));
        QVERIFY(pages[2].contains("Mum") && pages[2].contains("Sofia"));
        QVERIFY2(pages[3].contains("Parents: Mum") && pages[3].contains("page 5"), qPrintable(pages[3]));
        for (const char* words : {"At the lake", "1 Sofia <i> 2 name unknown", "It <b>rained</b> %1",
                                  "told by Gran, and edited since"})
            QVERIFY2(pages[4].contains(words), qPrintable(pages[4]));
        QVERIFY2(pages[5].contains("Sofia <i> 4, 5"), qPrintable(pages[5]));
        QVERIFY(pages[6].contains("No. 1"));
    }

    void eachTellerIsCreditedOnceAndOnlyWithTheirOwnWords() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        using enum people::Story::Topic;
        SmallAlbum album;
        tell(album, {2, Story, "Mine", ""});
        tell(album, {2, Place, "Whitby", "Gran"});
        tell(album, {2, Story, "Sun", "Bo"});
        tell(album, {2, Story, "Rain", "Gran"});
        const QString text = pagesOf(album, {}).join(' ');
        QVERIFY2(text.contains("Place: “Whitby” “Rain” — told by Gran “Sun” — told by Bo “Mine”"),
                 qPrintable(text));
    }

    void aGuessReadsAsOneInEveryLanguage() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            result.people[0].isNameGuessed = true;
            for (const int photo : {1, 2})
                result.dates.push_back(
                    {photo, {people::DateSource::Estimate, people::DateRange::ofYears(1973, 1978), 1975}});
        });
        const QString english = pagesOf(album).join(' ');
        QCOMPARE(english.count("Ann"), english.count("probably Ann"));
        QCOMPARE(english.count("1975"), english.count("about 1975"));
        QCOMPARE(english.count("1970s"), english.count("Probably the 1970s"));
        QVERIFY(english.contains("Ann") && english.contains("1975") && english.contains("1970s"));
        for (const auto& [code, words] :
             {std::pair{"de", "vermutlich Ann"}, {"fr", "probablement Ann"}, {"es", "probablemente Ann"}}) {
            const languages::Language language = languages::Language::named(code).value();
            const QString text = pagesOf(album, {.language = language}).join(' ');
            QVERIFY2(text.contains(words) && text.contains(language.translationNotice()) &&
                         !text.contains("probably"),
                     qPrintable(text));
        }
    }

    void aCaptionIsNotFollowedByNameUnknownAlone() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album("");
        album.change([](library::Catalog& catalog, auto&) { catalog.photos.at(1).paths << "Tom.jpg"; });
        const QString text = pagesOf(album).join(' ');
        QVERIFY2(text.contains("Tom") && !text.contains("name unknown"), qPrintable(text));
    }

    void aPagesFootNamesTheDecadeThatBeginsOnIt() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            for (const auto& [photo, year] : {std::pair(1, 1965), {2, 1975}})
                result.dates.push_back(
                    {photo, {people::DateSource::Said, people::DateRange::ofYears(year, year), year}});
        });
        const QStringList shared = pagesOf(album).filter("The 1960s 1 photo").filter("The 1970s 1 photo");
        QCOMPARE(shared.size(), 1);
        QVERIFY2(shared.first().contains("The 1970s ·"), qPrintable(shared.first()));
    }

    void aFilesWordsServeAsItsCaption() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album;
        album.change([](library::Catalog& catalog, auto&) {
            catalog.photos.at(1).paths << "Whitby_003.jpg";
            catalog.photos.at(2).paths << "IMG_0412.jpg";
        });
        const QString text = pagesOf(album).join(' ');
        QVERIFY2(text.contains("Whitby") && !text.contains("_003") && !text.contains("IMG"),
                 qPrintable(text));
        QVERIFY(test::readFile(album.write("html", "album.html").file).contains("<bdi>Whitby</bdi>"));
        album.change([](auto&, people::Result& result) { result.captions[1] = ""; });
        QVERIFY(!pagesOf(album).join(' ').contains("Whitby"));
    }

    void relativesAreDrawnAndWordedAsTheFamilyHasThem() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            result.people[0].inTree = "ann";
            result.people[1].name = "Ann";
            result.people[1].identity = "young";
            result.facts = {{.identity = "cy", .name = "Cy"}};
            result.kinships = {{people::Kinship::Kind::Parent, "cy", "ann"}};
        });
        const people::FamilyTree tree{
            {.identity = "ann",
             .treeId = "I1",
             .name = "Ann",
             .otherNames = {"Nan"},
             .born = people::DateRange::ofYears(1934, 1934),
             .partners = {1, 2},
             .spouses = {1}},
            {.identity = "bo", .treeId = "I2", .name = "Bo", .partners = {0}, .spouses = {0}},
            {.identity = "ed", .treeId = "I3", .name = "Ed", .partners = {0}}};
        album.snapshot.family = std::make_shared<album::Family>(std::make_shared<album::Tree>("a.ged", tree),
                                                                album.snapshot.result);
        const QStringList pages = pagesOf(album);
        QVERIFY2(pages[2].contains("Cy"), qPrintable(pages[2]));
        QVERIFY2(pages[3].contains("Married to Bo Partner of Ed"), qPrintable(pages[3]));
        QVERIFY(pages.join(' ').contains("Nan see Ann (born 1934)"));
    }

    void aStatedDecadeIsOnTheCoverAndShortOnesShareAPage() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album;
        album.change([](auto&, people::Result& result) {
            result.dates = {{1, {people::DateSource::Said, people::DateRange::ofYears(1920, 1929), 1924}}};
        });
        const QStringList pages = pagesOf(album);
        QVERIFY2(pages[0].contains("1920s to 2005") && !pages[0].contains("about"), qPrintable(pages[0]));
        QVERIFY2(pages[1].contains("4 The 1920s 4 The 2000s"), qPrintable(pages[1]));
    }

    void aLongStoryRunsOnAndLosesNoWord() {
        if (!canReadPdf()) QSKIP("pdftotext is not installed.");
        SmallAlbum album;
        tell(album, {1, people::Story::Topic::Story, QString("and then ").repeated(1500).toStdString()});
        QCOMPARE(pagesOf(album).join(' ').count("then"), 1500);
    }

    void itsPicturesAreJpegFilesOnThePaperThatWasChosen() {
        const SmallAlbum album;
        const QByteArray pdf = test::readFile(album.write("book", "book.pdf", {.paper = Paper::Letter}).file);
        QVERIFY(pdf.contains(" 612") && pdf.contains(" 792"));
        QVERIFY(pdf.count("/DCTDecode") >= 2);
        QCOMPARE(pdf.count("/DCTDecode"), pdf.count("/Subtype /Image"));
    }

    void itIsADocumentAndNoScan() {
        const SmallAlbum album;
        const QString file = album.write("book", "book.pdf").file;
        try {
            photos::decode(file, 0);
            QFAIL("It was read as a photo.");
        } catch (const io::Failure& failure) {
            QVERIFY2(QString(failure.what()).contains("Likeness made"), failure.what());
        }
        test::writeFile(file, test::readFile(file) + "% my notes\n");
        QVERIFY_THROWS_EXCEPTION(io::Failure, album.write("book", "book.pdf"));
        QCOMPARE(album.write("book", "book.pdf", {.replace = true}).written, 1);
    }

    void anyPhotosAreArrangedWithinTheirPages() {
        QRandomGenerator random(1);
        const QSizeF room(487, 726);
        std::vector<book::Plate> plates;
        while (plates.size() < 60)
            plates.push_back(
                {std::exp(random.bounded(3.0) - 1.5), 25'000 + random.bounded(100'000.0),
                 [words = random.bounded(12'000.0)](double width) { return 15 + words / width; }});
        std::size_t next = 0;
        for (const book::PlateRows& page : book::arrange(plates, room, 600)) {
            QVERIFY(!page.empty());
            double left = (next == 0 ? 600 : room.height()) + book::kBetweenRows;
            for (const book::PlateRow& row : page) {
                double width = -book::kBetweenPhotos;
                for (int index = 0; index < row.count; ++index, ++next) {
                    const double own = book::widthOfWords(plates.at(next), row);
                    QVERIFY(row.photoHeight + plates[next].heightOfWords(own) <= row.height);
                    width += own + book::kBetweenPhotos;
                }
                QVERIFY(width <= room.width() + 1e-6);
                left -= row.height + book::kBetweenRows;
            }
            QVERIFY(left >= -1e-6);
        }
        QCOMPARE(next, plates.size());
    }
};

LIKENESS_TEST(BookTest)

}  // namespace likeness::exports

#include "book_test.moc"
