#include <QDir>
#include <QTreeWidget>

#include "tests/support/suite.h"
#include "tests/ui/people/driver.h"

namespace likeness::ui::people_workspace {

class SeveralFoldersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<Driver> user_;

    QString path(const QString& relative) const { return home_->filePath(relative); }

    /// What the dialog lists once the scan has ended.
    QStringList rows() {
        user_->waitUntilScanned();
        QStringList texts;
        for (QTreeWidgetItemIterator row(user_->visible<QTreeWidget>()); *row; ++row)
            texts << (*row)->text(0).remove(home_->path() + '/') + ": " + (*row)->text(1).trimmed();
        return texts;
    }

    void choose(Qt::Key key, const QString& folder) {
        user_->press(key);
        user_->chooseFile(path(folder));
    }

private Q_SLOTS:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        auto drawn = drawnAlbum().begin();
        for (const QString folder : {"first", "second", "second/private"}) {
            drawn = std::find_if(drawn + 1, drawnAlbum().end(), [](const drawings::DrawnPhoto& photo) {
                return photo.faces.size() == 1 && photo.faces[0].age > 12;
            });
            QVERIFY(QDir().mkpath(path(folder)));
            QVERIFY(drawn->image.scaledToHeight(240, Qt::SmoothTransformation).save(path(folder + "/a.jpg")));
        }
        user_ = std::make_unique<Driver>(PeopleOptions{.libraryFile = path("library.likeness")});
        user_->window().open(path("first"));
        user_->waitUntilScanned();
        user_->press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    }

    void cleanup() {
        user_.reset();
        history::noteClosed();
    }

    void aSubfolderIsLeftOutWhileItsFolderIsStillBeingScanned() {
        QCOMPARE(rows(), QStringList{"first: 1 photo"});
        choose(Qt::Key_A, "second");
        choose(Qt::Key_L, "second/private");
        QCOMPARE(rows(), QStringList({"first: 1 photo", "second: 1 photo", "private: Left out"}));
        user_->press(Qt::Key_End);
        user_->clickButton("Take in again");
        QCOMPARE(rows(), QStringList({"first: 1 photo", "second: 2 photos"}));

        choose(Qt::Key_A, "second/private");
        QVERIFY(user_->shows("already covered"));
    }

    void aFolderThatHasMovedKeepsItsFaces() {
        const FaceId face = user_->everybody().at(0).anchor;
        user_->press(Qt::Key_Escape);
        QVERIFY(QDir().rename(path("first"), path("moved")));
        user_->press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(rows().at(0).startsWith("first: Not found"));
        choose(Qt::Key_M, "moved");
        QCOMPARE(rows(), QStringList{"moved: 1 photo"});

        user_->restart();
        user_->waitUntilScanned();
        QCOMPARE(user_->document().source().folder, path("moved"));
        QVERIFY(!user_->overview().photoOf(face)->missing);
    }

    void theFirstFolderCanGoAndComeBackButTheLastStays() {
        const FaceId face = user_->everybody().at(0).anchor;
        choose(Qt::Key_A, "second");
        user_->press(Qt::Key_Delete);
        QCOMPARE(rows(), QStringList{"second: 2 photos"});
        QVERIFY(!user_->overview().face(face));
        user_->press(Qt::Key_Delete);
        choose(Qt::Key_A, "first");
        QCOMPARE(rows(), QStringList({"second: 2 photos", "first: 1 photo"}));
        QVERIFY(user_->overview().face(face));
    }
};

LIKENESS_TEST(SeveralFoldersTest)

}  // namespace likeness::ui::people_workspace

#include "several_folders_test.moc"
