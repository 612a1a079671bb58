#include <QRandomGenerator>
#include <QTest>

#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class PrintsTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    std::optional<Album> album_;

    /// The photos of the faces, from left to right.
    std::vector<people::PhotoId> photosOfFaces() {
        album_->refresh();
        std::vector<people::PhotoId> photos;
        for (const auto& [id, face] : album_->catalog().faces) photos.push_back(face.photo);
        return photos;
    }
    QString nameOfSecondFace() {
        for (const people::Person& person : album_->snapshot().result->people)
            if (person.timeline.at(0).face == 2) return QString::fromStdString(person.name);
        return "?";
    }
    void setPrints(const std::vector<QPolygonF>& outlines) {
        std::vector<photos::Part> prints;
        prints.reserve(outlines.size());
        for (const QPolygonF& corners : outlines) prints.push_back({0, corners});
        album_->setPrints({{photosOfFaces().at(0), prints}}, {}, test::blockWorker());
    }
    void analyseAgain() {
        library::Database(shelf_->file).run("UPDATE photos SET detector = 'earlier'");
        QCOMPARE(shelf_->scan().analysed, 1);
    }

    using Ids = std::vector<people::PhotoId>;

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        shelf_->put("scan.png", 1, {1, 2, 3});
        shelf_->scan();
        album_.emplace(shelf_->file, shelf_->folder);
        giveName(*album_, "scan.png", "Bo", 1);
    }
    void cleanup() { album_.reset(); }

    void answersFollowTheirFacesOntoThePrints() {
        album_->apply({{people::Caption{{1}, "Summer"}}}, "Caption");
        QFile::rename(shelf_->path("scan.png"), shelf_->path("page.png"));
        analyseAgain();
        QCOMPARE(photosOfFaces(), Ids({2, 3, 3}));
        QCOMPARE(album_->catalog().photos.size(), 2U);
        QCOMPARE(album_->catalog().photos.at(3).paths, QStringList("page.png"));
        QCOMPARE(album_->catalog().faces.at(2).box, test::blockBox(1));
        QCOMPARE(album_->log().back().as<people::Caption>()->photos, Ids({1, 2, 3}));
        QCOMPARE(nameOfSecondFace(), "Bo");

        shelf_->put("page.png", test::blockPhoto(1, {1, 2, 3}).scaled(240, 160));
        QCOMPARE(shelf_->scan().faces, 0);
        QCOMPARE(photosOfFaces(), Ids({2, 3, 3}));
    }

    void printsKeepTheirIdsThroughSplittingAdjustingAndJoining() {
        std::vector<QPolygonF> prints = test::blockPrints();
        setPrints(prints);
        QCOMPARE(photosOfFaces(), Ids({2, 3, 3}));
        setPrints({photos::turned({0, prints[1]}, 1).corners, prints[0]});
        QCOMPARE(photosOfFaces(), Ids({2, 3, 3}));
        setPrints({});
        QCOMPARE(photosOfFaces(), Ids({1, 1, 1}));
        QCOMPARE(album_->catalog().photos.size(), 1U);
        setPrints(prints);
        QCOMPARE(photosOfFaces(), Ids({2, 3, 3}));
        QCOMPARE(nameOfSecondFace(), "Bo");
    }

    void anyChangesToPrintsAreUndoneAndRedoneWithoutTheFile() {
        const auto state = [this] {
            QStringList lines;
            for (const auto& [id, photo] : album_->catalog().photos)
                lines << QString::number(id) + ' ' + photos::cornersToText(photo.part.corners);
            for (const auto& [id, face] : album_->catalog().faces)
                lines << QString("%1 %2 %3").arg(face.photo).arg(face.box.x()).arg(face.quarterTurns);
            return lines << library::Database(shelf_->file).scalar("SELECT layout FROM photos").toString();
        };
        const std::vector<QPolygonF> two = test::blockPrints();
        const std::vector<std::vector<QPolygonF>> layouts{
            {}, two, {two[1]}, {photos::turned({0, two[1]}, 1).corners, two[0]}};
        QRandomGenerator dice(1);
        std::vector states{state()};
        for (int change = 0; change < 8; ++change) {
            setPrints(layouts[dice.bounded(int(layouts.size()))]);
            states.push_back(state());
        }
        QFile::remove(shelf_->path("scan.png"));
        std::size_t now = states.size() - 1;
        for (int move = 0; move < 40; ++move) {
            const bool back = now == states.size() - 1 || (now > 0 && dice.bounded(3) > 0);
            back ? album_->undo() : album_->redo();
            QCOMPARE(state(), states[back ? --now : ++now]);
        }
        QCOMPARE(nameOfSecondFace(), "Bo");
    }

    void undoLeavesTheOutlinesOfAFileThatWasEditedSince() {
        setPrints(test::blockPrints());
        shelf_->put("scan.png", test::blockPhoto(1, {1, 2, 3}).scaled(240, 160));
        shelf_->scan();
        const Ids scanned = photosOfFaces();
        const QRect box = album_->catalog().faces.at(2).box;
        album_->undo();
        QCOMPARE(photosOfFaces(), scanned);
        QCOMPARE(album_->catalog().faces.at(2).box, box);
    }

    void aLayoutByHandOutlastsScansAndEditsButNotAnotherPicture() {
        QFile::rename(shelf_->path("scan.png"), shelf_->path("page.png"));
        analyseAgain();
        setPrints({});
        analyseAgain();
        shelf_->put("page.png", test::blockPhoto(1, {1, 2, 3}).scaled(240, 160));
        shelf_->scan();
        QCOMPARE(photosOfFaces(), Ids({1, 1, 1}));
        shelf_->put("page.png", 2, {7, 8});
        QCOMPARE(shelf_->scan().photos, 2);
    }

    void badCornersAndAChangedFileAreRefused() {
        QVERIFY_THROWS_EXCEPTION(io::Failure, setPrints({QPolygonF({{0, 0}, {1, 1}, {1, 0}, {0, 1}})}));
        shelf_->put("scan.png", 2, {7});
        QVERIFY_THROWS_EXCEPTION(io::Failure, setPrints(test::blockPrints()));
        QCOMPARE(photosOfFaces(), Ids({1, 1, 1}));
    }
};
LIKENESS_TEST(PrintsTest)

}  // namespace likeness::album

#include "prints_test.moc"
