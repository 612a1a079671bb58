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

    static bool fails(const SmallAlbum& album, Format format, const QString& out) {
        try {
            write(album.snapshot, format, album.path(out));
        } catch (const io::Failure&) {
            return true;
        }
        return false;
    }

private Q_SLOTS:
    void nothingButSidecarsGoesIntoThePhotoFolder() {
        const SmallAlbum album;
        const QStringList before = album.filesIn("photos");
        QVERIFY(QFile::link(album.path("photos"), album.path("door")));
        QVERIFY(QFile::link(album.path("photos/new"), album.path("dangling")));
        for (const Format format : {Format::Json, Format::Csv, Format::Html, Format::Folders, Format::Xmp})
            for (const char* out :
                 {"photos/new", "door/new", "dangling", "photos/1998/../..new", "photos/b.jpg"})
                QVERIFY2(fails(album, format, out), out);
        QCOMPARE(album.filesIn("photos"), before);
        QVERIFY(!fails(album, Format::Json, "photos.json"));
    }

    void theLibraryAndPhotosAreNeverReplaced() {
        const SmallAlbum album;
        test::writeFile(album.path("holiday.JPG"), "a photo");
        for (const char* out : {"library.db", "library.db-wal", "holiday.JPG", ""})
            QVERIFY2(fails(album, Format::Csv, out), out);
    }

    void foldersNeverOverwrite() {
        const SmallAlbum album;
        test::writeFile(album.path("out/Ann/001 a.jpg"), "mine");
        test::writeFile(album.path("out/Person 3"), "mine too");
        QCOMPARE(write(album.snapshot, Format::Folders, album.path("out")).written, 2);
        QCOMPARE(write(album.snapshot, Format::Folders, album.path("out")).unchanged, 2);
        QCOMPARE(album.filesIn("out"), QStringList({"Ann (2)/001 a.jpg", "Ann (2)/002 b.jpg", "Ann/001 a.jpg",
                                                    "Person 3", "Person 3 (2)/001 b.jpg"}));
        QCOMPARE(test::readFile(album.path("out/Ann/001 a.jpg")), "mine");
    }

    void anUnreadableSidecarCostsOnlyItsPhoto() {
        const SmallAlbum album;
        test::writeFile(album.path("photos/1998/a.jpg.xmp"), "<cut");
        const Summary summary = write(album.snapshot, Format::Xmp, {});
        QCOMPARE(summary.written, 2);
        QCOMPARE(summary.refused.at(0).path, album.path("photos/1998/a.jpg.xmp"));
        QCOMPARE(test::readFile(album.path("photos/1998/a.jpg.xmp")), "<cut");
    }

    void aVanishedFolderIsNotMadeAgain() {
        const SmallAlbum album;
        QVERIFY(QDir(album.path("photos")).removeRecursively());
        QCOMPARE(write(album.snapshot, Format::Xmp, {}).missing, 4);
        QVERIFY(!QFile::exists(album.path("photos")));
    }

    void aFullDiskLeavesWhatWasThere() {
        const SmallAlbum album;
        test::writeFile(album.path("out/file"), "old");
        int failures = 0;
        {
            const auto full = fillTheDisk();
            for (const Format format : {Format::Json, Format::Csv, Format::Html})
                failures += fails(album, format, "out/file");
            for (const Format format : {Format::Xmp, Format::Folders})
                failures += fails(album, format, "out");
        }
        QCOMPARE(failures, 5);
        QCOMPARE(album.filesIn("out"), QStringList{"file"});
        QCOMPARE(test::readFile(album.path("out/file")), "old");
    }

    void aStopLeavesNothing() {
        const SmallAlbum album;
        QVERIFY(QDir().mkpath(album.path("out")));
        for (const Format format : {Format::Json, Format::Html, Format::Folders}) {
            std::stop_source source;
            const auto stopNearTheEnd = [&](int done, int total) {
                if (done >= total - 1) source.request_stop();
            };
            QVERIFY(write(album.snapshot, format, album.path("out/x"), {}, stopNearTheEnd, source.get_token())
                        .stopped);
            QCOMPARE(album.filesIn("out"), QStringList());
        }
    }

    void aKillLeavesNoPersonsFolderAndTheNextExportClearsUp() {
        const SmallAlbum album;
        const pid_t child = fork();
        QVERIFY(child >= 0);
        if (child == 0) {
            write(album.snapshot, Format::Folders, album.path("out"), {}, [](int done, int) {
                if (done == 1) std::raise(SIGKILL);
            });
            _exit(0);
        }
        int status = 0;
        QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        QCOMPARE(QDir(album.path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
        write(album.snapshot, Format::Folders, album.path("out"));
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
        QVERIFY(process.readAllStandardOutput().endsWith(",40,40\r\n"));
        QCOMPARE(run({"--format", "folders"}), 2);
        QCOMPARE(run({"--format", "xmp", "--out", ""}), 2);
        QCOMPARE(run({"--links"}), 2);
        QCOMPARE(run({"--out", album.path("nowhere/a.json")}), 1);
    }
};

LIKENESS_TEST(SafetyTest)

}  // namespace likeness::exports

#include "safety_test.moc"
