#include "core/album/library/locate.h"

#include <QTest>

#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"
#include "core/common/io/home.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class LocateTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    static constexpr int kPhotos = 10;

    /// Opens a folder as the program does, and gives "photos/missing photos/answers".
    QString opened(const QString& name) const {
        const QString folder = shelf_->outside(name);
        const QString file = library::libraryFileFor(folder);
        const auto summary = library::scan({file, folder, {}, test::blockWorker()});
        return QString("%1/%2/%3")
            .arg(summary.photos)
            .arg(summary.missing)
            .arg(Album(file, folder).answers());
    }
    QString libraryOf(const QString& name) const { return library::libraryFileFor(shelf_->outside(name)); }
    void answerIn(const QString& name) const {
        Album(libraryOf(name), shelf_->outside(name))
            .apply(people::answered(people::Comparison{1, 2}), "Answer");
    }
    void fill(const QString& name, int first, int count) const {
        for (int i = 0; i < count; ++i)
            shelf_->put(QString("../%1/%2.png").arg(name).arg(i), first + i, {first + i});
    }
    void rename(const QString& from, const QString& to) const {
        QVERIFY(QDir().rename(shelf_->outside(from), shelf_->outside(to)));
    }

private Q_SLOTS:
    void init() {
        QDir(io::dataFolder() + "/libraries").removeRecursively();
        shelf_.emplace();
        QDir().mkpath(shelf_->outside("Import/Scans"));  // made in one tick of the clock
        fill("Import", 1, kPhotos);
        opened("Import");
        answerIn("Import");
    }

    void aRenamedFolderKeepsItsLibraryAndANewOneGetsAnother_data() {
        QTest::addColumn<bool>("newOneFirst");
        QTest::newRow("the renamed one is opened first") << false;
        QTest::newRow("the new one is opened first") << true;
    }
    void aRenamedFolderKeepsItsLibraryAndANewOneGetsAnother() {
        QFETCH(bool, newOneFirst);
        const QString original = libraryOf("Import");
        rename("Import", "Roes");
        fill("Import", 50, 2);
        if (newOneFirst) QCOMPARE(opened("Import"), "2/0/0");
        QCOMPARE(opened("Roes"), "10/0/1");
        QCOMPARE(opened("Import"), "2/0/0");
        QCOMPARE(libraryOf("Roes"), original);
        Album::erase(libraryOf("Import"));
        QCOMPARE(opened("Roes"), "10/0/1");
        Album::erase(original);
        QVERIFY(QFileInfo(original).dir().isEmpty(QDir::Files | QDir::System));
    }

    void aFolderThatGoesBackBringsItsLaterAnswers() {
        rename("Import", "Roes");
        answerIn("Roes");
        rename("Roes", "Import");
        QCOMPARE(opened("Import"), "10/0/2");
    }

    void aCopyStartsWithTheAnswersAndThenGoesItsOwnWay_data() {
        QTest::addColumn<int>("copied");
        QTest::addColumn<bool>("unplugged");
        QTest::newRow("whole") << kPhotos << false;
        QTest::newRow("partial") << 6 << false;
        QTest::newRow("partial, with the original unplugged") << 6 << true;
    }
    void aCopyStartsWithTheAnswersAndThenGoesItsOwnWay() {
        QFETCH(int, copied);
        QFETCH(bool, unplugged);
        fill("Backup", 1, copied);
        if (unplugged) rename("Import", "away");
        QCOMPARE(opened("Backup"), QString("%1/0/1").arg(copied));
        answerIn("Backup");
        if (unplugged) rename("away", "Import");
        QCOMPARE(opened("Import"), "10/0/1");
        const QStringList ids = Album(libraryOf("Backup"), shelf_->outside("Backup")).catalog().ids;
        QCOMPARE(ids.mid(1), Album(libraryOf("Import"), shelf_->outside("Import")).catalog().ids);
        Album::erase(libraryOf("Import"));
        QCOMPARE(opened("Backup"), QString("%1/0/2").arg(copied));
    }

    void aSubfolderThatMovesOutGetsALibraryOfItsOwn() {
        for (int i = 20; i < 35; ++i) shelf_->put(QString("../Import/Scans/%1.png").arg(i), i, {i});
        opened("Import");
        rename("Import/Scans", "Scans");
        QCOMPARE(opened("Scans"), "15/0/1");
        QCOMPARE(opened("Import"), "10/15/1");
        QVERIFY(libraryOf("Scans") != libraryOf("Import"));
    }

    void twoSharedPhotosAreTooFew() {
        fill("Stranger", kPhotos - 1, 4);
        QCOMPARE(opened("Stranger"), "4/0/0");
    }

    void aFolderWhosePhotosWereAllRewrittenKeepsItsLibrary() {
        for (int i = 0; i < kPhotos; ++i)
            shelf_->put(QString("../Import/%1.png").arg(i),
                        test::blockPhoto(1 + i, {1 + i}).scaled(240, 160));
        QCOMPARE(opened("Import"), "10/0/1");
    }

    void anUnpluggedDriveStillLeadsToItsLibrary() {
        const QString original = libraryOf("Import");
        rename("Import", "away");
        QCOMPARE(libraryOf("Import"), original);
        QDir().mkpath(shelf_->outside("Import"));
        QCOMPARE(opened("Import"), "0/10/1");
    }

    void aDamagedLibraryIsReportedEvenAfterAMove() {
        rename("Import", "Roes");
        const QString file = libraryOf("Roes");
        test::writeFile(file, QByteArray(5000, 'x'));
        QCOMPARE(libraryOf("Roes"), file);
        QVERIFY_THROWS_EXCEPTION(io::Failure, opened("Roes"));
    }

    void anyOfALibrarysFoldersLeadsToIt() {
        fill("Attic", 30, 5);
        Album(libraryOf("Import"), shelf_->outside("Import"))
            .changeFolders([&](library::FolderEditor& editor) { editor.add(shelf_->outside("Attic")); });
        QCOMPARE(opened("Attic"), "15/0/1");
        rename("Attic", "Loft");
        QCOMPARE(opened("Loft"), "15/0/1");
        QCOMPARE(opened("Import"), "15/0/1");
    }
};
LIKENESS_TEST(LocateTest)

}  // namespace likeness::album

#include "locate_test.moc"
