#include "core/album/library/merge.h"

#include <QTest>

#include <random>
#include <set>

#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"
#include "core/album/library/thumbnails.h"
#include "core/common/io/failure.h"
#include "core/people/engine/edits.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

/// The folder "photos" holds the folders "a" and "b", each with four photos of four people.
class MergeTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    QString fileOf(const QString& folder) const { return library::libraryFileFor(shelf_->path(folder)); }
    std::unique_ptr<Album> open(const QString& folder) const {
        return std::make_unique<Album>(fileOf(folder), shelf_->path(folder));
    }
    int analysedByScanOf(const QString& folder) const {
        return library::scan({fileOf(folder), shelf_->path(folder), {}, test::blockWorker()}).analysed;
    }
    void fill(const QString& folder, int first, int count = 4) const {
        for (int i = 0; i < count; ++i)
            shelf_->put(QString("%1/%2.png").arg(folder).arg(i), first + i, {first + i});
    }
    void addTo(const QString& folder, const QString& added) const {
        open(folder)->changeFolders([&](library::FolderEditor& editor) { editor.add(shelf_->path(added)); });
    }
    static people::FaceId faceAt(Album& album, const QString& path) {
        return photoAt(album.snapshot(), path).faces.at(0);
    }
    void name(const QString& folder, const QString& path, const people::Name& name,
              const std::string& answerer = {}) const {
        const auto album = open(folder);
        album->session().name(faceAt(*album, path), name, answerer);
    }
    /// Each named person, with how many confirmed faces they have.
    QString namesIn(const QString& folder) const {
        const Snapshot snapshot = open(folder)->snapshot();
        QStringList names;
        for (const people::Person& person : snapshot.result->people)
            if (!person.name.empty())
                names << QString::fromStdString(person.name) +
                             QString::number(
                                 std::ranges::count(person.timeline, true, &people::Moment::confirmedMember));
        names.sort();
        return names.join(' ');
    }

private Q_SLOTS:
    void init() {
        library::librariesFolder().removeRecursively();
        shelf_.emplace();
        fill("a", 10);
        fill("b", 20);
        analysedByScanOf("a");
        analysedByScanOf("b");
        name("a", "0.png", {"Ada"});
        name("b", "0.png", {"Bo"}, "Gran");
    }
    void cleanup() { library::librariesFolder().removeRecursively(); }

    void anAddedFolderBringsItsAnswersAndItsLibraryStaysAsItWas() {
        const QString other = fileOf("b");
        const QByteArray before = test::readFile(other);
        addTo("a", "b");
        QCOMPARE(namesIn("a"), "Ada1 Bo1");
        QCOMPARE(analysedByScanOf("a"), 0);
        QCOMPARE(fileOf("b"), fileOf("a"));
        QCOMPARE(test::readFile(other), before);

        const auto album = open("a");
        QCOMPARE(std::ranges::count(album->snapshot().result->answerers, "Gran", &people::Answerer::name), 1);
        const people::FaceId face = faceAt(*album, shelf_->path("b/0.png"));
        Album there(other, shelf_->path("b"));
        QCOMPARE(album->embeddings({face}), there.embeddings({faceAt(there, "0.png")}));
        QVERIFY(!library::Thumbnails(fileOf("a")).face(face).isNull());
        album->undo();
        QCOMPARE(album->snapshot().undoLabel, "");
        QCOMPARE(nameAt(album->snapshot(), shelf_->path("b/0.png")), "Bo");
    }

    void aParentGetsTheAnswersOfAllItsSubfoldersOnce() {
        fill("small", 30, 1);
        analysedByScanOf("small");
        name("small", "0.png", {"Cy"});
        fill("new", 40, 2);
        QCOMPARE(analysedByScanOf(""), 2);
        QCOMPARE(namesIn(""), "Ada1 Bo1 Cy1");
        QCOMPARE(open("")->snapshot().undoLabel, "");

        name("a", "1.png", {"Di"});
        QCOMPARE(namesIn(""), "Ada1 Bo1 Cy1 Di1");
        QCOMPARE(open("")->answers(), 4);
        open("a")->undo();
        QCOMPARE(namesIn(""), "Ada1 Bo1 Cy1");
        QCOMPARE(open("")->catalog().faces.size(), 11U);
    }

    void aSubfoldersCopyBringsOnlyWhatIsNew() {
        fill("c", 30);
        analysedByScanOf("");
        name("", "c/0.png", {"Cy"});
        analysedByScanOf("c");
        name("c", "1.png", {"Cy"});
        name("c", "2.png", {"Di"});
        name("", "b/1.png", {"Eli"});
        QCOMPARE(namesIn(""), "Ada1 Bo1 Cy2 Di1 Eli1");
        QCOMPARE(open("")->answers(), 6);
    }

    void aPhotoEditedSinceTheCopyIsStillOnePhoto() {
        fill("c", 30);
        analysedByScanOf("");
        name("", "c/0.png", {"Cy"});
        analysedByScanOf("c");
        shelf_->put("c/0.png", test::blockPhoto(30, {30}).scaled(240, 160));
        analysedByScanOf("");
        name("c", "1.png", {"Di"});
        QCOMPARE(namesIn(""), "Ada1 Bo1 Cy1 Di1");
        QCOMPARE(open("")->catalog().faces.size(), 12U);
    }

    void relocatingToTheParentBringsTheSiblings() {
        open("a")->changeFolders(
            [&](library::FolderEditor& editor) { editor.relocate(shelf_->path("a"), shelf_->folder); });
        QCOMPARE(analysedByScanOf(""), 0);
        QCOMPARE(namesIn(""), "Ada1 Bo1");
    }

    void aFolderThatWasMovedBringsItsAnswersToo() {
        QVERIFY(QDir().rename(shelf_->path("b"), shelf_->path("a/b")));
        analysedByScanOf("a");
        QCOMPARE(namesIn("a"), "Ada1 Bo1");
    }

    void aNameThatBothUseIsOnePersonOnlyOnceThatWasAsked() {
        name("b", "1.png", {"Ada"});
        addTo("a", "b");
        QCOMPARE(namesIn("a"), "Ada1 Ada1 Bo1");
        auto album = open("a");
        while (const auto question = album->session().next({})) {
            const auto& pair = *question->as<people::SameQuestion>();
            const bool isOfAdas =
                pair.people && std::set{pair.left, pair.right} ==
                                   std::set{faceAt(*album, "0.png"), faceAt(*album, shelf_->path("b/1.png"))};
            album->session().answer(question->id, isOfAdas ? people::Choice::Yes : people::Choice::No);
        }
        album.reset();
        QCOMPARE(namesIn("a"), "Ada2 Bo1");
    }

    void aPhotoThatBothHaveIsOnePhoto() {
        shelf_->put("b/copy.png", 11, {11});
        analysedByScanOf("b");
        name("b", "copy.png", {"Cy"});
        addTo("a", "b");
        const Snapshot snapshot = open("a")->snapshot();
        QCOMPARE(nameAt(snapshot, "1.png"), "Cy");
        QCOMPARE(snapshot.catalog->faces.size(), 8U);
    }

    void withdrawalsDrawnFacesCaptionsAndPrintsCome() {
        shelf_->put("b/two.png", 50, {50, 51});
        analysedByScanOf("");
        analysedByScanOf("b");
        name("b", "1.png", {"Wrong"}, "Eli");
        {
            const auto album = open("b");
            album->withdrawAnswersOf("Eli");
            const people::PhotoId photo = photoAt(album->snapshot(), "2.png").id;
            album->session().name(album->addFace(photo, test::blockBox(2), {}, test::blockWorker()),
                                  {"Drawn"});
            album->apply(people::captionPhotos({photo}, "At the lake"), "Caption");
            album->addFace(photo, test::blockBox(1), {}, test::blockWorker());
            album->undo();
            album->setPrints({{photoAt(album->snapshot(), "two.png").id,
                               {{0, test::blockPrints()[0]}, {0, test::blockPrints()[1]}}}},
                             {}, test::blockWorker());
        }
        QCOMPARE(analysedByScanOf(""), 0);
        QCOMPARE(namesIn(""), "Ada1 Bo1 Drawn1");
        const Snapshot snapshot = open("")->snapshot();
        QCOMPARE(photoAt(snapshot, "b/2.png").faces.size(), 2U);
        QCOMPARE(snapshot.result->captions.at(photoAt(snapshot, "b/2.png").id), "At the lake");
        QCOMPARE(snapshot.catalog->photos.size(), 10U);
        QCOMPARE(photoAt(snapshot, "b/two.png").faces.size(), 1U);
    }

    void aLettersFacesAreFoundThroughTwoMerges() {
        const library::Catalog there = open("b")->catalog();
        const people::FaceId face = faceAt(*open("b"), "2.png");
        const QString first = fileOf("b");
        const people::FaceId other = faceAt(*open("b"), "0.png");
        library::saveLetter(*library::openLibrary(first, library::IfAbsent::Refuse),
                            {"BCDFGH", "Gran", 5, {face, 99}, {other}});
        addTo("a", "b");
        Album::erase(first);
        const auto parent = open("");
        const int check = qChecksum(there.faces.at(face).firstBox());
        QCOMPARE(parent->faceInLetter(there.ids.first(), face, check), faceAt(*parent, "b/2.png"));
        QVERIFY(!parent->faceInLetter(there.ids.first(), face, check + 1));
        QVERIFY(!parent->faceInLetter("unknown", face, check));
        const library::Letter renumbered{
            "BCDFGH", "Gran", 5, {faceAt(*parent, "b/2.png"), 0}, {faceAt(*parent, "b/0.png")}};
        QVERIFY(parent->letters() == std::vector{renumbered});
    }

    void aLibraryOfFormat1IsMergedAndNotMigrated() {
        const QString old = shelf_->outside("old");
        library::Database theirs(old);
        for (const QString& statement :
             QString(test::readFile(test::sourcePath("tests/core/album/library/format_1.sql"))).split(';'))
            theirs.run(statement);
        const QByteArray before = test::readFile(old);
        for (int time = 0; time < 2; ++time) {
            const auto ours = library::openLibrary(fileOf("a"), library::IfAbsent::Refuse);
            ours->write([&] { library::mergeLibrary(*ours, library::readFolders(*ours), theirs); });
            QCOMPARE(open("a")->answers(), 1 + 5);
        }
        QCOMPARE(test::readFile(old), before);
        QCOMPARE(library::librariesFolder().entryList(QDir::Files).size(), 2);
    }

    void aMergeThatFailsChangesNothing() {
        library::Database(fileOf("a"))
            .run("CREATE TRIGGER refuse BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'no'); END");
        QVERIFY_THROWS_EXCEPTION(io::Failure, addTo("a", "b"));
        QCOMPARE(open("a")->catalog().folders().size(), 1);
        QCOMPARE(open("a")->catalog().faces.size(), 4U);
    }

    void mergesInAnyOrderGiveEachAnswerOnce() {
        fill("c", 30);
        analysedByScanOf("");
        analysedByScanOf("c");
        const QStringList folders{"a", "b", "c", ""};
        QStringList files;
        for (const QString& folder : folders) files << fileOf(folder);
        std::vector<std::set<int>> expected{{0}, {1}, {0, 1}, {0, 1}};
        std::mt19937 random(1);
        for (int turn = 2; turn < 60; ++turn) {
            const auto into = static_cast<int>(random() % 4);
            const auto from = static_cast<int>(random() % 4);
            if (into == from) {
                Album album(files[into], shelf_->path(folders[into]));
                album.session().name(album.catalog().faces.begin()->first, {"Name " + std::to_string(turn)});
                expected[into].insert(turn);
            } else {
                library::Database ours(files[into]);
                library::Database theirs(files[from]);
                ours.write([&] { library::mergeLibrary(ours, library::readFolders(ours), theirs); });
                expected[into].insert(expected[from].begin(), expected[from].end());
            }
            QCOMPARE(Album(files[into], shelf_->path(folders[into])).answers(), std::ssize(expected[into]));
        }
    }
};
LIKENESS_TEST(MergeTest)

}  // namespace likeness::album

#include "merge_test.moc"
