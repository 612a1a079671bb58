#include <QTest>

#include <random>

#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"
#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class RescanTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    static QByteArray sidecar(const QByteArray& name, int orientation = 1) {
        return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF "
               "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
               "<rdf:Description rdf:about='' xmlns:tiff='http://ns.adobe.com/tiff/1.0/'"
               " xmlns:mwg-rs='http://www.metadataworkinggroup.com/schemas/regions/'"
               " xmlns:stArea='http://ns.adobe.com/xmp/sType/Area#' tiff:Orientation='" +
               QByteArray::number(orientation) +
               "'><mwg-rs:Regions rdf:parseType='Resource'><mwg-rs:RegionList><rdf:Bag><rdf:li>"
               "<rdf:Description mwg-rs:Type='Face' mwg-rs:Name='" +
               name +
               "'><mwg-rs:Area stArea:x='0.18' stArea:y='0.4' stArea:w='0.25' "
               "stArea:h='0.35'/></rdf:Description>"
               "</rdf:li></rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions></rdf:Description></rdf:RDF></"
               "x:xmpmeta>";
    }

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

    void copiesAndARawFileAreOnePhoto() {
        shelf_->put("d.jpg", 5, {5});
        QFile::copy(shelf_->path("d.jpg"), shelf_->path("e.jpg"));
        test::writeFile(shelf_->path("d.CR2"), "never decoded");
        const auto summary = shelf_->scan();
        QCOMPARE(summary.faces, 1);
        QVERIFY(summary.skipped.empty());
        QCOMPARE(photoAt(shelf_->snapshot(), "d.jpg").paths, QStringList({"d.jpg", "e.jpg", "d.CR2"}));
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

    void aSidecarNamesAFaceButNeverOverridesTheUser() {
        test::writeFile(shelf_->path("c.png.xmp"), sidecar("Cy"));
        test::writeFile(shelf_->path("a.png.xmp"), sidecar("Someone else"));
        QCOMPARE(shelf_->scan().analysed, 0);
        QCOMPARE(nameAt(shelf_->snapshot(), "c.png"), "Cy");
        QCOMPARE(nameAt(shelf_->snapshot(), "a.png"), "Ann");
    }

    void aBrokenSidecarIsListedUntilItIsMended() {
        test::writeFile(shelf_->path("c.png.xmp"), sidecar("Cy").left(200));
        for (int scan = 0; scan < 2; ++scan) {
            const auto skipped = shelf_->scan().skipped;
            QCOMPARE(skipped.size(), 1U);
            QCOMPARE(skipped[0].path, "c.png.xmp");
        }
        QCOMPARE(nameAt(shelf_->snapshot(), "c.png"), "");
        test::writeFile(shelf_->path("c.png.xmp"), sidecar("Cy"));
        QVERIFY(shelf_->scan().skipped.empty());
        QCOMPARE(nameAt(shelf_->snapshot(), "c.png"), "Cy");
    }

    void aSidecarThatTurnsAPhotoTurnsItsFaces() {
        test::writeFile(shelf_->path("b.png.xmp"), sidecar("", 6));
        QCOMPARE(shelf_->scan().faces, 0);
        QCOMPARE(photoAt(shelf_->snapshot(), "b.png").size, QSize(80, 120));
        QCOMPARE(nameAt(shelf_->snapshot(), "b.png"), "Bo");
    }

    void aMovedFolderFindsItsLibrary() {
        shelf_->file = library::libraryFileFor(shelf_->folder);
        shelf_->scan();
        const Shelf stranger;
        stranger.put("a.png", 50, {1});
        const QString moved = shelf_->outside("moved");
        QDir().rename(shelf_->folder, moved);
        QFile::rename(moved + "/a.png", moved + "/renamed.png");
        QVERIFY(!QFile::exists(library::libraryFileFor(stranger.folder)));
        QCOMPARE(QFileInfo(library::libraryFileFor(moved)), QFileInfo(shelf_->file));

        Album::erase(library::libraryFileFor(moved));
        QVERIFY(QFileInfo(shelf_->file).dir().isEmpty(QDir::Files | QDir::System));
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
