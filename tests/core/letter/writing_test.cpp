#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <set>

#include "core/common/io/failure.h"
#include "core/guests/letter/reading/filing.h"
#include "core/guests/letter/writing/contents.h"
#include "core/photos/decode.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Sofa;

class WritingTest : public QObject {
    Q_OBJECT

    static letter::Letter choose(Sofa& sofa, const QString& recipient) {
        return sofa.with([&](album::Album& album) { return letter::chooseQuestions(album, recipient); });
    }
    static void write(Sofa& sofa, const QString& file, const letter::Cover& cover = {},
                      bool replace = false) {
        const album::Snapshot album = sofa.with(std::mem_fn(&album::Album::snapshot));
        letter::writeLetter(album, {"BCDFGH", "Gran", 0, {1, 2}, {3}}, cover, test::program(), file, replace);
    }
    static QByteArray outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(300'000);
        return process.readAll();
    }

private Q_SLOTS:
    void itReplacesOnlyWhatAnExportWould() {
        Sofa sofa;
        const QString file = test::writeFile(sofa.path("mine.html"), "mine");
        QVERIFY_THROWS_EXCEPTION(io::Failure, write(sofa, file));
        QCOMPARE(test::readFile(file), "mine");
        QVERIFY(QFile::copy(sofa.libraryFile, sofa.path("library.html")));
        for (const QString& place :
             {sofa.path("library.html"), sofa.folder + "/letter.html", sofa.folder + "/letter.pdf"})
            QVERIFY_THROWS_EXCEPTION(io::Failure, write(sofa, place, {}, true));
        QVERIFY(sofa.with(std::mem_fn(&album::Album::letters)).empty());
        write(sofa, file, {}, true);
        write(sofa, file);
        QCOMPARE(sofa.with(std::mem_fn(&album::Album::letters)).size(), 1U);
    }

    void itAsksAboutNoPhotoThatWasDeletedSinceTheScan() {
        Sofa sofa;
        const people::FaceId first = choose(sofa, "Gran").toName.at(0);
        const library::Catalog catalog = sofa.with([](album::Album& album) { return album.catalog(); });
        const QString file = catalog.pathOf(catalog.photos.at(catalog.faces.at(first).photo).paths.first());
        QVERIFY(QFile::rename(file, file + ".away"));
        const auto restore = qScopeGuard([&] { QFile::rename(file + ".away", file); });
        QCOMPARE(std::ranges::count(choose(sofa, "Gran").toName, first), 0);
    }

    void itGreetsAndSignsOnce() {
        const letter::Letter toHilde{"BCDFGH", "Tante Hilde", 0, {1}, {}};
        const letter::Wording own =
            letter::wordingOf(toHilde, {"Sabine", "Liebe Hilde,\nwer ist das?\nDeine Sabine"});
        QVERIFY(own.greeting.isEmpty() && own.signature.isEmpty());
        const letter::Wording added = letter::wordingOf(toHilde, {"Sabine", "Wer ist das?"});
        QCOMPARE(added.greeting + added.signature, "Hello Tante Hilde,Sabine");
    }

    void itAsksOnlyWhatIsOpen() {
        Sofa sofa;
        const letter::Letter first = choose(sofa, "Zoë");
        QCOMPARE(std::set(first.toName.begin(), first.toName.end()).size(), first.toName.size());
        const int photo = static_cast<int>(first.toName.size()) + 1;
        sofa.with([&](album::Album& album) {
            letter::fileReply(album, {first, {{1, {"Ada"}}, {2, {"?"}}, {photo, {{}, "1975"}}}});
        });
        const letter::Letter next = choose(sofa, "Bo");
        QCOMPARE(std::ranges::count(next.toName, first.face(1)), 0);
        QCOMPARE(std::ranges::count(next.toDate, first.face(photo)), 0);
        QCOMPARE(std::ranges::count(next.toName, first.face(2)), 1);
        QCOMPARE(std::ranges::count(choose(sofa, "Zoë").toName, first.face(2)), 0);
    }

    void theSendersWordsStayText() {
        Sofa sofa;
        write(sofa, sofa.path("letter.html"), {"</script>\"%8", "<b>Hello</b>\n%1"});
        const QByteArray html = test::readFile(sofa.path("letter.html"));
        QCOMPARE(html.count("</script>"), 1);
        QVERIFY(html.contains("From &lt;/script&gt;&quot;%8, for Gran") &&
                html.contains("&lt;b&gt;Hello&lt;/b&gt;\n%1"));
        QVERIFY(!html.contains(".jpg") && !html.contains("Demo album"));
    }

    void thePdfSaysWhoAsksAndIsNoScan() {
        Sofa sofa;
        const QString file = sofa.path("letter.pdf");
        write(sofa, file,
              {"Ada Roe", QString("Zeile\n").repeated(60) + "Schluss", *languages::Language::named("de")});
        QVERIFY_THROWS_EXCEPTION(io::Failure, photos::decode(file, 100));
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) QSKIP("pdftotext is not installed.");
        const QString text = QString::fromUtf8(outputOf("pdftotext", {file, "-"})).simplified();
        for (const char* words :
             {"Von Ada Roe, für Gran", "Schluss", "3 Bilder", "3 war 1961", "BCDFGH", "maschinell"})
            QVERIFY2(text.contains(words), words);
    }

    void theCommandStoresAnOrdinaryReplyOnlyOnceItIsAccepted() {
        Sofa sofa;
        const QString file = sofa.path("other.likeness");
        sofa.with([&](album::Album& album) { album.backUp(file); });
        const auto run = [&](const QStringList& options) {
            return QJsonDocument::fromJson(
                       outputOf(test::program(),
                                QStringList{"letter", sofa.folder, "--library", file} + options))
                .object();
        };
        QVERIFY(
            run({"--for", "Gran", "--from", "Ada", "--out", sofa.path("letter.html")}).value("who").toInt() >
            0);
        const QString reply = test::writeFile(sofa.path("reply.txt"), "1 is Ada");
        QCOMPARE(run({"--import", reply}).value("answers")[0]["meaning"], "This is Ada.");
        QCOMPARE(run({"--import", reply, "--accept"}).value("added"), 1);
        QCOMPARE(run({"--import", reply, "--accept"}).value("known"), 1);
    }
};
LIKENESS_TEST(WritingTest)

#include "writing_test.moc"
