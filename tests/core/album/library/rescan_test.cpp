#include <QTest>

#include <random>

#include "core/album/library/library_file.h"
#include "core/album/scan/decoder.h"
#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class RescanTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        shelf_->put("a.png", 1, {1});
        shelf_->put("b.png", 2, {2, 3});
        shelf_->put("c.png", 3, {4});
        QCOMPARE(shelf_->scan().faces, 4);
        Album album(shelf_->file, shelf_->folder);
        giveName(album, "a.png", "Ann");
        giveName(album, "b.png", "Bo");
    }

    void aSecondScanDoesOnlyWhatIsNew() {
        QCOMPARE(shelf_->scan().analysed + shelf_->scan().recognised, 0);
        shelf_->put("1998/d.PNG", 4, {1});
        const auto summary = shelf_->scan();
        QCOMPARE(summary.analysed, 1);
        QCOMPARE(summary.photos, 4);
        QCOMPARE(nameAt(shelf_->snapshot(), "a.png"), "Ann");
        QCOMPARE(shelf_->snapshot().catalog->faces.at(5).age, 30.F);
    }

    void anyMixOfMovesCopiesAndLossesKeepsEachPhoto() {
        std::mt19937 random(7);
        const std::vector<QByteArray> contents{test::readFile(shelf_->path("a.png")),
                                               test::readFile(shelf_->path("b.png"))};
        const QStringList names{"a.png", "b.png", "x/é.png", "Y.PNG"};
        for (int round = 0; round < 25; ++round) {
            std::map<QString, QString> expected;
            for (const QString& name : names) {
                const std::size_t pick = random() % 3;
                QFile::remove(shelf_->path(name));
                if (pick == contents.size()) continue;
                test::writeFile(shelf_->path(name), contents[pick]);
                shelf_->touch(name);
                expected[name] = pick == 0 ? "Ann" : "Bo";
            }
            QCOMPARE(shelf_->scan().analysed, 0);
            const Snapshot snapshot = shelf_->snapshot();
            QCOMPARE(snapshot.catalog->faces.size(), 4U);
            for (const QString& name : names)
                QCOMPARE(nameAt(snapshot, name), expected.contains(name) ? expected[name] : "?");
        }
    }

    void anUnpluggedDriveShowsAsMissingAndComesBack() {
        QDir().rename(shelf_->folder, shelf_->outside("away"));
        QVERIFY_THROWS_EXCEPTION(io::Failure, shelf_->scan());
        const Snapshot away = shelf_->snapshot();
        QCOMPARE(away.catalog->photos.size(), 3U);
        for (const auto& [id, photo] : away.catalog->photos) QVERIFY(photo.missing);
        QDir().rename(shelf_->outside("away"), shelf_->folder);
        QCOMPARE(shelf_->scan().analysed, 0);
        QCOMPARE(nameAt(shelf_->snapshot(), "a.png"), "Ann");
    }

    void anEditedPhotoKeepsItsAnswers_data() {
        const QImage original = test::blockPhoto(2, {2, 3});
        QImage captioned = original;
        captioned.setText("Title", "Summer");
        QTest::addColumn<QImage>("edited");
        QTest::addColumn<QString>("name");
        QTest::newRow("metadata") << captioned << "b.png";
        QTest::newRow("metadata and name") << captioned << "summer.png";
        QTest::newRow("enlarged") << original.scaled(240, 160) << "b.png";
        QTest::newRow("turned") << original.transformed(QTransform().rotate(90)) << "b.png";
        QTest::newRow("cropped") << original.copy(0, 0, 40, 80) << "b.png";
    }
    void anEditedPhotoKeepsItsAnswers() {
        QFETCH(QImage, edited);
        QFETCH(QString, name);
        QFile::remove(shelf_->path("b.png"));
        shelf_->put(name, edited);
        QCOMPARE(shelf_->scan().faces, 0);
        QCOMPARE(nameAt(shelf_->snapshot(), name), "Bo");

        QFile::remove(shelf_->path(name));
        shelf_->put("b.png", 2, {2, 3});
        const auto reverted = shelf_->scan();
        QCOMPARE(reverted.faces + reverted.missing, 0);
        QCOMPARE(nameAt(shelf_->snapshot(), "b.png"), "Bo");
    }

    void anotherPictureUnderAnOldNameInheritsNothing() {
        shelf_->put("a.png", 9, {8});
        QCOMPARE(shelf_->scan().missing, 1);
        QCOMPARE(nameAt(shelf_->snapshot(), "a.png"), "");
    }

    void aMovedOriginalBeatsItsEditedVersion() {
        QFile::rename(shelf_->path("a.png"), shelf_->path("z-original.png"));
        shelf_->put("a.png", test::blockPhoto(1, {1}).scaled(240, 160));
        shelf_->scan();
        QCOMPARE(nameAt(shelf_->snapshot(), "z-original.png"), "Ann");
    }

    void copiesAndARawFileOfTheSameShotAreOnePhoto() {
        shelf_->put("d.jpg", 5, {5});
        QFile::copy(shelf_->path("d.jpg"), shelf_->path("e.jpg"));
        shelf_->putRaw("d.DNG", test::blockPhoto(5, {5}));
        for (int scan = 0; scan < 2; ++scan) {
            const auto summary = shelf_->scan();
            QCOMPARE(summary.faces, 1 - scan);
            QVERIFY2(summary.skipped.empty(),
                     qPrintable(summary.skipped.empty() ? "" : summary.skipped[0].reason));
            QCOMPARE(photoAt(shelf_->snapshot(), "d.jpg").paths, QStringList({"d.jpg", "e.jpg", "d.DNG"}));
        }
        shelf_->put("d.jpg", test::blockPhoto(6, {6, 7, 8}));
        shelf_->scan();
        QCOMPARE(photoAt(shelf_->snapshot(), "d.DNG").paths, QStringList("d.DNG"));
    }

    void badFilesAreListedAndStopNothing() {
        test::writeFile(shelf_->path("0-empty.jpg"), "");
        shelf_->put("1-crash.png", 7, {7});
        shelf_->put("2-good.png", 8, {8});
        const auto summary = shelf_->scan();
        QCOMPARE(summary.faces, 1);
        QCOMPARE(summary.skipped.size(), 2U);
        QVERIFY(summary.skipped[0].reason.contains("empty"));
        QVERIFY(summary.skipped[1].reason.contains("crashed"));

        shelf_->put("0-empty.jpg", 9, {9});
        QFile::remove(shelf_->path("1-crash.png"));
        QVERIFY(shelf_->scan().skipped.empty());
    }

    void aWorkerThatCannotStartBlamesNoFile() {
        shelf_->put("d.png", 5, {5});
        library::ScanOptions options = shelf_->options();
        options.workerProgram = shelf_->outside("absent");
        QVERIFY_THROWS_EXCEPTION(io::Failure, library::scan(options));
        QCOMPARE(shelf_->scan().faces, 1);
    }

    void aStoppedScanMarksNothingMissing() {
        const std::stop_source stop;
        stop.request_stop();
        const auto summary = library::scan(shelf_->options(), {}, stop.get_token());
        QVERIFY(summary.stopped);
        QCOMPARE(summary.photos, 3);
    }

    void aNewDetectorDropsOnlyFalseBoxesThatNobodyMentioned() {
        const auto database = library::openLibrary(shelf_->file, library::IfAbsent::Refuse);
        database->run("UPDATE photos SET detector = 'earlier'");
        database->run("UPDATE faces SET y = 52 WHERE id != ?",
                      {qint64(photoAt(shelf_->snapshot(), "a.png").faces[0])});
        QCOMPARE(shelf_->scan().analysed, 3);
        const Snapshot snapshot = shelf_->snapshot();
        QCOMPARE(photoAt(snapshot, "a.png").faces.size(), 1U);
        QCOMPARE(photoAt(snapshot, "b.png").faces.size(), 3U);
        QCOMPARE(photoAt(snapshot, "c.png").faces.size(), 1U);
        QCOMPARE(nameAt(snapshot, "a.png"), "Ann");
        QCOMPARE(nameAt(snapshot, "b.png"), "Bo");
    }

    void whatWasSaidOfAPhotoSurvivesAnEdit() {
        shelf_->put("landscape.png", 5, {});
        shelf_->scan();
        const Snapshot before = shelf_->snapshot();
        shelf_->put("landscape.png", test::blockPhoto(5, {}).scaled(240, 160));
        shelf_->put("b.png", test::blockPhoto(2, {2, 3}).copy(0, 0, 40, 80));
        QCOMPARE(shelf_->scan().missing, 1);  // the face that was cut off
        for (const char* name : {"landscape.png", "b.png"})
            QCOMPARE(photoAt(shelf_->snapshot(), name).id, photoAt(before, name).id);
        shelf_->put("landscape.png", 6, {});
        shelf_->scan();
        QVERIFY(photoAt(shelf_->snapshot(), "landscape.png").id != photoAt(before, "landscape.png").id);
    }

    void theWorkersShareAMemoryBudget() {
        shelf_->put("greedy-1.png", 5, {5});
        shelf_->put("greedy-2.png", 6, {6});
        library::ScanOptions options = shelf_->options();
        options.memoryBudget = test::kGreedyBytes * 19 / 10;  // enough for one at a time
        QCOMPARE(library::scan(options).faces, 2);

        shelf_->put("greedy-3.png", 7, {7});
        shelf_->put("modest.png", 8, {8});
        options.memoryBudget = test::kGreedyBytes * 9 / 10;
        const auto summary = library::scan(options);
        QCOMPARE(summary.faces, 1);
        QVERIFY(summary.skipped.at(0).reason.contains("540 MB of memory"));
    }

    void aDecoderOutlivesItsWorker() {
        library::Decoder decoder(test::blockWorker());
        QCOMPARE(decoder.decode(shelf_->path("b.png"), 0).image, test::blockPhoto(2, {2, 3}));
        QVERIFY_THROWS_EXCEPTION(io::Failure, decoder.decode(shelf_->path("absent.png"), 0));
        const QString crashing = test::writeFile(shelf_->outside("crashing"), "#!/bin/sh\nkill -9 $$\n");
        QFile::setPermissions(crashing, QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY_THROWS_EXCEPTION(io::Failure, library::Decoder(crashing).decode(shelf_->path("a.png"), 0));
        QCOMPARE(decoder.decode(shelf_->path("a.png"), 0).fullSize, QSize(120, 80));
    }

    void addingTheModelsKeepsEveryAnswer() {
        const QString photos = test::dataPath("groups/photos");
        if (photos.isEmpty() || test::modelsFolder().isEmpty())
            QSKIP("Needs the face models and the labelled photos.");
        const Shelf shelf;
        for (const QFileInfo& photo : QDir(photos).entryInfoList(QDir::Files).first(2))
            QFile::copy(photo.filePath(), shelf.path(photo.fileName()));
        library::ScanOptions options = shelf.options();
        options.workerProgram = test::program();
        library::scan(options);
        Album album(shelf.file, shelf.folder);
        const QString named = album.catalog().photos.begin()->second.paths.first();
        giveName(album, named, "Ann");
        album.session().answer(album.session().next({}).value().id, people::Choice::No);

        options.modelsFolder = test::modelsFolder();
        QCOMPARE(library::scan(options).analysed, 2);
        QVERIFY(album.refresh());
        QVERIFY(album.snapshot().trustsEmbeddings);
        QCOMPARE(album.answers(), 1);
        QCOMPARE(nameAt(album.snapshot(), named), "Ann");

        options.modelsFolder = shelf.options().modelsFolder;
        QCOMPARE(library::scan(options).analysed, 0);
        QVERIFY(shelf.snapshot().trustsEmbeddings);
    }
};
LIKENESS_TEST(RescanTest)

}  // namespace likeness::album

#include "rescan_test.moc"
