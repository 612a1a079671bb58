#include <QTest>

#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class FoldersTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    std::optional<Album> album_;

    QString drive(const QString& path = {}) const { return shelf_->outside("drive") + path; }
    void change(void (library::FolderEditor::*edit)(const QString&), const QString& folder) {
        album_->changeFolders([&](library::FolderEditor& editor) { (editor.*edit)(folder); });
    }
    library::ScanSummary scan() {
        library::ScanSummary summary =
            library::scan({shelf_->file, album_->catalog().folder, {}, test::blockWorker()});
        album_->refresh();
        return summary;
    }
    QStringList paths() const {
        QStringList all;
        for (const auto& [id, photo] : album_->catalog().photos) all << photo.paths;
        return all;
    }

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        shelf_->put("a.png", 1, {1});
        shelf_->put("../drive/a.png", 2, {2});
        shelf_->put("../drive/old/b.png", 3, {3});
        shelf_->putSidecar("../drive/a.png", regionXmp("Cy"));
        album_.emplace(shelf_->file, shelf_->folder);
        change(&library::FolderEditor::add, drive("/"));
        scan();
        giveName(*album_, "a.png", "Ann");
        giveName(*album_, drive("/old/b.png"), "Bo");
    }
    void cleanup() { album_.reset(); }

    void theFirstFoldersPathsStayRelative() {
        QCOMPARE(paths(), QStringList({"a.png", drive("/a.png"), drive("/old/b.png")}));
    }

    void anUnpluggedDriveIsMissingAndCostsNothing() {
        QDir().rename(drive(), drive("-away"));
        const auto without = scan();
        QCOMPARE(without.absentFolders, QStringList(drive()));
        QCOMPARE(without.missing, 2);
        QDir().rename(drive("-away"), drive());
        const auto back = scan();
        QCOMPARE(back.analysed + back.recognised + back.missing, 0);
    }

    void aRelocatedFolderIsNotReadAgain() {
        QDir().rename(drive(), drive("-new"));
        album_->changeFolders(
            [&](library::FolderEditor& editor) { editor.relocate(drive(), drive("-new")); });
        const auto summary = scan();
        QCOMPARE(summary.analysed + summary.recognised + summary.missing, 0);
        QCOMPARE(nameAt(album_->snapshot(), drive("-new/a.png")), "Cy");
        QCOMPARE(nameAt(album_->snapshot(), drive("-new/old/b.png")), "Bo");
    }

    void aRemovedFolderComesBackWithItsAnswers() {
        change(&library::FolderEditor::leaveOut, drive("/old"));
        change(&library::FolderEditor::remove, shelf_->folder);
        QCOMPARE(scan().recognised, 0);
        QCOMPARE(paths(), QStringList("a.png"));
        QCOMPARE(nameAt(album_->snapshot(), "a.png"), "Cy");
        QCOMPARE(album_->catalog().leftOut, QStringList(drive("/old")));

        change(&library::FolderEditor::add, shelf_->folder);
        change(&library::FolderEditor::takeIn, drive("/old"));
        QCOMPARE(scan().analysed, 0);
        QCOMPARE(nameAt(album_->snapshot(), shelf_->path("a.png")), "Ann");
        QCOMPARE(nameAt(album_->snapshot(), "old/b.png"), "Bo");
    }

    void aChangeThatMakesNoSenseChangesNothing() {
        using Editor = library::FolderEditor;
        for (const QString& folder : {drive(), drive("/old"), drive("/.."), drive("-absent")})
            QVERIFY_THROWS_EXCEPTION(io::Failure, change(&Editor::add, folder));
        QVERIFY_THROWS_EXCEPTION(io::Failure, change(&Editor::leaveOut, drive()));
        QVERIFY_THROWS_EXCEPTION(io::Failure, change(&Editor::takeIn, drive("/old")));
        QVERIFY_THROWS_EXCEPTION(io::Failure, album_->changeFolders([&](Editor& editor) {
            editor.remove(drive());
            editor.remove(shelf_->folder);
        }));
        QCOMPARE(shelf_->snapshot().catalog->photos.size(), 3U);
    }
};
LIKENESS_TEST(FoldersTest)

}  // namespace likeness::album

#include "folders_test.moc"
