#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#include <csignal>

#include "core/album/exports/exports.h"
#include "core/common/io/failure.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class SafetyTest : public QObject {
    Q_OBJECT

    /// Writing past 200 bytes fails as it does on a full disk, for as long as the result lives.
    [[nodiscard]] static auto fillTheDisk() {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit small{200, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
    }

    static bool fails(const SmallAlbum& album, const QString& format, const QString& out,
                      const Options& options = {}) {
        try {
            album.write(format, out, options);
        } catch (const io::Failure&) {
            return true;
        }
        return false;
    }

private Q_SLOTS:
    void nothingButSidecarsGoesIntoThePhotoFolder() {
        const SmallAlbum album;
        // Two links lead out of the photo folder, and the scan has found a photo through one of them.
        QVERIFY(QDir().rename(album.path("photos/copy"), album.path("far")) &&
                QDir().mkdir(album.path("empty")));
        QVERIFY(QFile::link(album.path("far"), album.path("photos/copy")));
        QVERIFY(QFile::link(album.path("empty"), album.path("photos/exit")));
        const QStringList before = album.filesIn("photos") + album.filesIn("far") + album.filesIn("empty");
        QVERIFY(QFile::link(album.path("photos"), album.path("door")));
        QVERIFY(QFile::link(album.path("photos/new"), album.path("dangling")));
        for (const QString format : {"json", "csv", "book", "html", "copies", "folders", "xmp"})
            for (const char* out : {"photos/new", "door/new", "absent/../door/new", "photos/exit/new",
                                    "far/new", "dangling", "photos/1998/../..new", "photos/b.jpg"})
                QVERIFY2(fails(album, format, out), out);
        QCOMPARE(album.filesIn("photos") + album.filesIn("far") + album.filesIn("empty"), before);
        QVERIFY(!fails(album, "json", "photos.json"));
    }

    void theLibraryAndPhotosAreNeverReplaced() {
        const SmallAlbum album;
        test::writeFile(album.path("holiday.JPG"), "a photo");
        test::writeFile(album.path("holiday.xmp"), "its sidecar");
        QVERIFY(QFile::copy(album.path("library.db"), album.path("backup.csv")));
        QVERIFY(QFile::link(album.path("backup.csv"), album.path("link.csv")));
        for (const char* out : {"library.db", "library.db-wal", "backup.csv", "link.csv", "holiday.JPG",
                                "holiday.xmp", "photos"})
            QVERIFY2(fails(album, "csv", out, {.replace = true}), out);
    }

    void onlyAnUnchangedExportIsReplacedUnasked() {
        const SmallAlbum album;
        for (const QString format : {"json", "csv", "html"}) {
            const QString file = test::writeFile(album.path(format), "");
            QVERIFY(!fails(album, format, format) && !fails(album, format, format));
            const QByteArray annotated = test::readFile(file) + "my notes";
            test::writeFile(file, annotated);
            QVERIFY(fails(album, format, format));
            QCOMPARE(test::readFile(file), annotated);
            QVERIFY(!fails(album, format, format, {.replace = true}));
            QVERIFY(!test::readFile(file).endsWith("my notes"));
        }
    }

    void aFileThatAppearsDuringTheExportIsKept() {
        const SmallAlbum album;
        const auto interfere = [&](int, int) { test::writeFile(album.path("album.html"), "mine"); };
        QVERIFY_THROWS_EXCEPTION(io::Failure, album.write("html", "album.html", {}, interfere));
        QCOMPARE(test::readFile(album.path("album.html")), "mine");
    }

    void theLongestNamesAreExported() {
        SmallAlbum album(QString(400, 'A'));
        const QString name = QString(251, 'b') + ".jpg";
        QVERIFY(QFile::rename(album.path("photos/b.jpg"), album.path("photos/" + name)));
        album.change([&](library::Catalog& catalog, people::Result& result) {
            catalog.photos.at(2).paths = {name};
            result.people[0].timeline[2].confirmedMember = false;
        });
        album.write("folders", "out", {.everybody = true});
        QCOMPARE(album.filesIn("out").size(), 3);
    }

    void foldersNeverOverwrite() {
        const SmallAlbum album;
        test::writeFile(album.path("out/Ann/001 a.jpg"), "mine");
        test::writeFile(album.path("out/Person 3"), "mine too");
        QCOMPARE(album.write("folders", "out", {.everybody = true}).written, 2);
        QCOMPARE(album.write("folders", "out", {.everybody = true}).unchanged, 2);
        QCOMPARE(album.filesIn("out"), QStringList({"Ann (2)/001 a.jpg", "Ann (2)/002 b.jpg", "Ann/001 a.jpg",
                                                    "Person 3", "Person 3 (2)/001 b.jpg"}));
        QCOMPARE(test::readFile(album.path("out/Ann/001 a.jpg")), "mine");
    }

    void aVanishedFolderIsNotMadeAgain() {
        const SmallAlbum album;
        QVERIFY(QDir(album.path("photos")).removeRecursively());
        QCOMPARE(album.write("xmp", {}).missing, 4);
        QVERIFY(!QFile::exists(album.path("photos")));
    }

    void aFullDiskLeavesWhatWasThere() {
        const SmallAlbum album;
        test::writeFile(album.path("out/file"), "old");
        int failures = 0;
        {
            const auto full = fillTheDisk();
            for (const QString format : {"json", "csv", "html", "book"})
                failures += fails(album, format, "out/file", {.replace = true});
            for (const QString format : {"xmp", "folders", "copies"}) failures += fails(album, format, "out");
        }
        QCOMPARE(failures, 7);
        QCOMPARE(album.filesIn("out"), QStringList{"file"});
        QCOMPARE(test::readFile(album.path("out/file")), "old");
    }

    void aStopLeavesNothing() {
        const SmallAlbum album;
        QVERIFY(QDir().mkpath(album.path("out")));
        for (const QString format : {"json", "book", "html", "folders"}) {
            std::stop_source source;
            const auto stopNearTheEnd = [&](int done, int total) {
                if (done >= total - 1) source.request_stop();
            };
            QVERIFY(album.write(format, "out/x", {}, stopNearTheEnd, source.get_token()).stopped);
            QCOMPARE(album.filesIn("out"), QStringList());
        }
    }

    void aKillLeavesNoPersonsFolderAndTheNextExportClearsUp() {
        const SmallAlbum album;
        const pid_t child = fork();
        QVERIFY(child >= 0);
        if (child == 0) {
            album.write("folders", "out", {}, [](int done, int) {
                if (done == 1) std::raise(SIGKILL);
            });
            _exit(0);
        }
        int status = 0;
        QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        QCOMPARE(QDir(album.path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
        album.write("folders", "out", {.everybody = true});
        QCOMPARE(album.filesIn("out"), QStringList({"Ann/001 a.jpg", "Ann/002 b.jpg", "Person 3/001 b.jpg"}));
    }

    void theCommandTellsAWrongCallFromAFailure() {
        const SmallAlbum album;
        QProcess process;
        const auto run = [&](const QStringList& more) {
            process.start(
                test::program(),
                QStringList{"export", album.path("photos"), "--library", album.path("library.db")} + more);
            return process.waitForFinished() ? process.exitCode() : -1;
        };
        QCOMPARE(run({"--format", "CSV"}), 0);
        QVERIFY(process.readAllStandardOutput().startsWith("person,name,"));
        QCOMPARE(run({"--format", "folders"}), 2);
        QCOMPARE(run({"--format", "xmp", "--out", ""}), 2);
        QCOMPARE(run({"--links"}), 2);
        QCOMPARE(run({"--years", "some time"}), 2);
        QCOMPARE(run({"--person", "Nobody"}), 1);
        QCOMPARE(run({"--format", "book", "--language", "xx", "--out", album.path("a.pdf")}), 2);
        QCOMPARE(run({"--format=Book", "--language", "de", "--out", album.path("a.pdf")}), 0);
        QCOMPARE(run({"--out", album.path("nowhere/a.json")}), 1);
    }
};

LIKENESS_TEST(SafetyTest)

}  // namespace likeness::exports

#include "safety_test.moc"
