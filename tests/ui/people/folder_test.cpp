#include <QDropEvent>
#include <QMimeData>
#include <QSignalSpy>
#include <QTableView>

#include "core/album/library/database.h"
#include "core/album/library/format.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"
#include "ui/people/widgets/notice.h"
#include "ui/people/widgets/photo_canvas.h"

namespace likeness::ui::people_workspace {

/// Real folders, scanned by the built-in detector.
class FolderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> home_;

    QString folder() const { return home_->filePath("Holiday <b>&"); }
    QString libraryFile() const { return home_->filePath("library.likeness"); }

    void addPhotos(int count) const {
        QDir().mkpath(folder());
        for (const drawings::DrawnPhoto& photo : drawnAlbum())
            if (photo.faces.size() == 1 && photo.faces[0].age > 12 && count-- > 0 &&
                !QFile::exists(folder() + '/' + photo.fileName))
                photo.image.scaledToHeight(240, Qt::SmoothTransformation)
                    .save(folder() + '/' + photo.fileName);
    }

private Q_SLOTS:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        history::noteClosed();
        history::clearRecentFolders();
    }

    void answersAndNamesSurviveARestart() {
        addPhotos(8);
        Driver user({.libraryFile = libraryFile()});
        user.keepToPairs();
        QSignalSpy titles(&user.window(), &PeopleWorkspace::titleChanged);
        user.press(Qt::Key_O, Qt::ControlModifier);
        user.chooseFile(folder());
        user.waitUntilScanned();
        QCOMPARE(titles.last().first().toString(), "Holiday <b>&");
        const std::size_t faces = user.everybody().size();
        QVERIFY(faces >= 5);

        user.press(Qt::Key_Q);
        const people::Question first = user.question().value();
        user.press(Qt::Key_Y);
        const people::Question second = user.question().value();
        user.press(Qt::Key_N);
        QCOMPARE(user.overview().snapshot().answers, 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.overview().snapshot().answers, 1);
        QCOMPARE(user.question()->pair()->left, second.pair()->left);
        QCOMPARE(user.question()->pair()->right, second.pair()->right);

        user.press(Qt::Key_Escape);
        user.clickTile(user.view("People"), 0);
        user.press(Qt::Key_F2);
        user.type("=Ada <i>%1");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Q);
        const people::Question pending = user.question().value();

        user.restart();
        user.waitUntilScanned();
        QCOMPARE(user.screen(), Screen::Questions);
        QCOMPARE(user.question()->pair()->left, pending.pair()->left);
        QCOMPARE(user.question()->pair()->right, pending.pair()->right);
        QCOMPARE(user.overview().snapshot().answers, 1);
        QCOMPARE(user.everybody().size(), faces - 1);
        QCOMPARE(user.overview().personOf(first.pair()->left), user.overview().personOf(first.pair()->right));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.view("People").tile(0).title, "=Ada <i>%1");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.view("People").tile(0).title, "Unnamed");

        user.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(user.shows("Recent folders"));
        QCOMPARE(history::recentFolders(), QStringList{folder()});
        QVERIFY(!history::leftOpen());
    }

    void skippedAndMissingFilesAreListed() {
        addPhotos(3);
        test::writeFile(folder() + "/empty.jpg", {});
        Driver user({.libraryFile = libraryFile()});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder())});
        QDragEnterEvent enter(QPoint(99, 99), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent drop({99, 99}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        user.waitUntilScanned();
        const FaceId face = user.everybody().front().id;
        QVERIFY(QFile::remove(user.overview().pathOf(*user.overview().photoOf(face))));
        user.press(Qt::Key_F5);
        user.waitUntilScanned();
        QVERIFY(user.view("People").tile(0).missing);

        user.clickButton("1 skipped, 1 missing");
        const QAbstractItemModel* list = user.visible<QTableView>()->model();
        QCOMPARE(list->rowCount(), 2);
        QCOMPARE(list->index(0, 0).data().toString(), "empty.jpg");
        QVERIFY(list->index(0, 1).data().toString().contains("empty"));
        QVERIFY(list->index(1, 1).data().toString().startsWith("Missing"));

        QVERIFY(QDir().rename(folder(), home_->filePath("unplugged")));
        user.restart();
        user.waitUntilScanned();
        QVERIFY(user.shows("is not there"));
        QCOMPARE(user.overview().totals().missingPhotos, user.overview().totals().photos);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Q);
        QVERIFY(!user.question() && user.shows("The photos are missing"));
        QVERIFY(QDir().rename(home_->filePath("unplugged"), folder()));
        user.press(Qt::Key_F5);
        user.waitUntilScanned();
        QVERIFY(!user.shows("is not there"));
        QCOMPARE(user.overview().totals().missingPhotos, 1);
        QVERIFY(!user.shows("The photos are missing"));
    }

    void anotherFolderAtThePathOfTheLastOneStartsAfresh() {
        addPhotos(3);
        Driver user;
        user.window().open(folder());
        user.waitUntilScanned();
        user.document().name(user.everybody().front().anchor, {"Ada"});
        user.settle();
        QVERIFY(QDir().rename(folder(), home_->filePath("renamed")));
        QDir().mkpath(folder());
        QVERIFY(drawnAlbum().back().image.scaledToHeight(200).save(folder() + "/other.jpg"));
        user.restart();
        user.waitUntilScanned();
        QCOMPARE(user.overview().totals().photos, 1);
        QVERIFY(user.log().empty());
    }

    void aStoppedScanCarriesOn() {
        addPhotos(4);
        Driver user({.libraryFile = libraryFile()});
        user.window().open(folder());
        Driver::waitFor("the library", [&] { return user.visible<LibraryScreen>() != nullptr; });
        user.press(Qt::Key_Period, Qt::ControlModifier);
        user.waitUntilScanned();
        user.press(Qt::Key_F5);
        user.waitUntilScanned();
        QCOMPARE(user.overview().totals().photos, 4);
        QVERIFY(!user.shows("stopped"));
    }

    void questionsAreAnsweredDuringAScan() {
        // The scan's workers do not start while the file `hold` exists.
        const QString worker = home_->filePath("worker");
        const QString hold = home_->filePath("hold");
        test::writeFile(worker,
                        QString("#!/bin/sh\nwhile [ -e '%1' ]; do sleep 0.02; done\nexec '%2' \"$@\"\n")
                            .arg(hold, test::program())
                            .toUtf8());
        QVERIFY(QFile::setPermissions(worker, QFile::ReadOwner | QFile::ExeOwner));
        addPhotos(6);
        Driver user({.libraryFile = libraryFile(), .workerProgram = worker});
        user.keepToPairs();
        user.window().open(folder());
        user.waitUntilScanned();
        const int facesBefore = user.overview().totals().faces;

        test::writeFile(hold, {});
        addPhotos(12);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Q);
        const people::Question joined = user.question().value();
        user.press(Qt::Key_Y);
        QCOMPARE(user.overview().snapshot().answers, 1);
        QVERIFY(user.document().isScanning());
        const people::Question pending = user.question().value();

        QVERIFY(QFile::remove(hold));
        user.waitUntilScanned();
        QVERIFY(user.overview().totals().faces > facesBefore);
        QCOMPARE(user.question().value().prompt, pending.prompt);
        user.press(Qt::Key_N);
        user.restart();
        QCOMPARE(user.overview().snapshot().answers, 2);
        QCOMPARE(user.overview().personOf(joined.pair()->left),
                 user.overview().personOf(joined.pair()->right));
        QVERIFY(user.overview().personOf(pending.pair()->left) !=
                user.overview().personOf(pending.pair()->right));
    }

    void allNoticesAtOnceFitASmallScreen() {
        addPhotos(1);
        Driver user({.libraryFile = libraryFile()});
        user.window().open(folder());
        user.waitUntilScanned();
        for (Notice* notice : user.window().findChildren<Notice*>()) notice->tell("News");
        user.settle();
        constexpr QSize kBelowTheMenus(1280, 640);
        QCOMPARE(user.window().minimumSizeHint().expandedTo(kBelowTheMenus), kBelowTheMenus);
    }

    void aMissedFaceCanBeDrawn() {
        addPhotos(2);
        Driver user({.libraryFile = libraryFile()});
        user.window().open(folder());
        user.waitUntilScanned();
        const int before = user.overview().totals().faces;

        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            user.press(key);
        QCOMPARE(user.screen(), Screen::Photo);
        auto* canvas = user.visible<PhotoCanvas>();
        const QRect area = canvas->photoArea().toRect();
        user.press(Qt::Key_D);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.screen(), Screen::Photo);

        user.press(Qt::Key_D);
        user.drag(*canvas, area.topLeft() + QPoint(1, 1) * area.height() / 5, area.topLeft() - QPoint(5, 5));
        QCOMPARE(user.overview().totals().faces, before + 1);
        const QRect box = user.overview().catalog().faces.rbegin()->second.box;
        QVERIFY((box.topLeft().manhattanLength() + (box.bottomRight() - QPoint(47, 47)).manhattanLength()) <=
                4);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.overview().totals().faces, before);
    }

    void theLibraryCanBeBackedUpAndDeleted() {
        addPhotos(2);
        Driver user({.libraryFile = libraryFile()});
        user.window().open(folder());
        user.waitUntilScanned();
        const std::size_t faces = user.overview().catalog().faces.size();
        user.press(Qt::Key_B, Qt::ControlModifier);
        user.chooseFile(home_->filePath("copy"));
        QCOMPARE(album::Album(home_->filePath("copy.likeness"), folder()).catalog().faces.size(), faces);

        user.press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        user.press(Qt::Key_Return);
        QVERIFY(user.visible<LibraryScreen>() && QFile::exists(libraryFile()));
        user.press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        user.clickButton("Delete the library");
        QTRY_VERIFY(user.shows("is deleted"));
        QCOMPARE(QDir(home_->path()).entryList({"library*"}), QStringList());
        QCOMPARE(QDir(folder()).entryList(QDir::Files).size(), 2);
        QVERIFY(history::recentFolders().isEmpty());
    }

    void aBackupReplacesADamagedLibrary() {
        addPhotos(2);
        Driver user({.libraryFile = libraryFile()});
        user.window().open(folder());
        user.waitUntilScanned();
        user.clickTile(user.view("People"), 0);
        user.press(Qt::Key_F2);
        user.type("Ann");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_B, Qt::ControlModifier);
        user.chooseFile(home_->filePath("copy"));
        user.window().openDemo();
        user.waitUntilOpen();
        test::writeFile(libraryFile(), "This is not a library any more.");
        user.window().open(folder());
        Driver::waitFor("the refusal", [&] { return user.shows("damaged"); });

        user.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        user.chooseFile(home_->filePath("copy.likeness"));
        user.clickButton("Restore the backup");
        user.waitUntilOpen();
        QCOMPARE(std::ranges::count(user.everybody(), "Ann", &Person::name), 1);
    }

    void anUnusableLibraryIsRefusedUntouched() {
        addPhotos(0);
        Driver user({.libraryFile = libraryFile()});
        const auto refuses = [&](const QString& reason) {
            const QByteArray before = test::readFile(libraryFile());
            user.window().open(folder());
            Driver::waitFor(qPrintable(reason), [&] { return user.shows(reason); });
            return !user.visible<LibraryScreen>() && test::readFile(libraryFile()) == before;
        };
        {
            const album::Album otherProgram(libraryFile(), folder());
            QVERIFY(refuses("another"));
        }
        library::Database(libraryFile())
            .run(QString("PRAGMA user_version = %1").arg(library::kFormatVersion + 1));
        QVERIFY(refuses("newer"));
        test::writeFile(libraryFile(), QByteArray(9000, 'x'));
        QVERIFY(refuses("damaged"));
        user.window().open(home_->filePath("nowhere"));
        QTRY_VERIFY(user.shows("There is no folder"));
    }
};

LIKENESS_TEST(FolderTest)

}  // namespace likeness::ui::people_workspace

#include "folder_test.moc"
