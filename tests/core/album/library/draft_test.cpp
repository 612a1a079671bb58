#include "core/album/library/draft.h"

#include <sys/wait.h>
#include <unistd.h>

#include <QTest>

#include <csignal>

#include "core/album/library/format.h"
#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"
#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class DraftTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    QStringList filesIn(const QString& folder) const {
        return QDir(shelf_->outside(folder)).entryList(QDir::Files | QDir::System | QDir::Hidden);
    }
    void killWhileCopying(const QString& library, const QString& target) const {
        const pid_t child = fork();
        if (child == 0) {
            const auto lock = library::lockLibrary(shelf_->file, library::Activity::Answering);
            library::Database source(shelf_->file);
            library::Draft draft(source, library, target);
            draft.migrated().write([&] {
                draft.migrated().setSetting("half", "done");
                std::raise(SIGKILL);
            });
        }
        int status = 0;
        QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    }

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        library::Database database(shelf_->file);
        for (const QString& statement :
             QString(test::readFile(test::sourcePath("tests/core/album/library/format_1.sql"))).split(';'))
            database.run(statement);
    }

    void theNextRunClearsWhatAKillLeft_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("erase");
        for (const char* target : {"library.likeness-format-1", "library.likeness", "drive/backup"}) {
            QTest::addRow("%s, opened", target) << target << false;
            QTest::addRow("%s, erased", target) << target << true;
        }
    }
    void theNextRunClearsWhatAKillLeft() {
        QFETCH(QString, target);
        QFETCH(bool, erase);
        QVERIFY(QDir().mkpath(shelf_->outside("drive")));
        killWhileCopying(shelf_->file, shelf_->outside(target));
        QVERIFY((filesIn("") + filesIn("drive")).join(' ').contains("-unfinished-journal"));
        if (erase)
            Album::erase(shelf_->file);
        else
            QCOMPARE(shelf_->snapshot().answers, 5);
        QCOMPARE(filesIn("") + filesIn("drive"),
                 erase ? QStringList() : QStringList({"library.likeness", "library.likeness-format-1"}));
    }

    void aCopyThatNeverCameToBeLeavesNothing() {
        QVERIFY(QDir().mkpath(library::librariesFolder().path()));
        const QString copy = library::librariesFolder().filePath("killed.likeness");
        killWhileCopying(copy, copy);
        QVERIFY(QFile::exists(copy + "-unfinished"));
        library::libraryFileFor(shelf_->folder);
        QCOMPARE(library::librariesFolder().entryList({"killed*"}), QStringList());
    }

    void aCopyAtWorkIsLeftAlone() {
        const auto database = library::openLibrary(shelf_->file, library::IfAbsent::Refuse);
        library::Draft draft(*database, shelf_->file, shelf_->outside("backup"));
        QTest::qSleep(2 * library::kStaleLockMilliseconds);
        shelf_->snapshot();
        draft.publish();
        QVERIFY(library::isLibrary(shelf_->outside("backup")));
    }

    void theBackupForTheOlderReleaseIsRestoredAndNeverOpened() {
        library::Database(shelf_->file).setSetting("folder", shelf_->folder);
        shelf_->snapshot();
        const QString backup = shelf_->file + "-format-1";
        const QByteArray before = test::readFile(backup);
        QVERIFY(QFile::link(backup, shelf_->outside("link")));
        for (const QString& file : {backup, shelf_->outside("link")})
            for (const Album::Access access : {Album::Access::Read, Album::Access::Answer})
                QVERIFY_THROWS_EXCEPTION(io::Failure, Album(file, shelf_->folder, 1, access));
        QCOMPARE(test::readFile(backup), before);
        library::restoreLibrary(backup, shelf_->file, shelf_->folder);
        QCOMPARE(shelf_->snapshot().answers, 5);
        QCOMPARE(library::formatOf(*std::make_unique<library::Database>(backup)), 1);
    }

    void aBackupReplacesNoPhotoAndNoLibraryInUse() {
        library::Database(shelf_->file).setSetting("folder", shelf_->folder);
        Album album(shelf_->file, shelf_->folder);
        const Album other(shelf_->outside("other"), shelf_->folder);
        for (const QString& target : {shelf_->path("backup"), shelf_->outside("other"),
                                      test::writeFile(shelf_->outside("a.jpg"), "a photo")})
            QVERIFY_THROWS_EXCEPTION(io::Failure, album.backUp(target));
    }
};
LIKENESS_TEST(DraftTest)

}  // namespace likeness::album

#include "draft_test.moc"
