#include <QTest>

#include "core/common/io/failure.h"
#include "core/photos/metadata.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

class SidecarsTest : public QObject {
    Q_OBJECT

    /// As another library reads it.
    static photos::Metadata readBack(const SmallAlbum& album, const QString& photo) {
        return photos::readMetadata(album.path("photos/" + photo));
    }

private Q_SLOTS:
    void sidecarsHoldTheNamedFacesWhereTheyAre() {
        const SmallAlbum album;
        const QStringList photosBefore = album.filesIn("photos");
        album.write("xmp", "out");
        QCOMPARE(album.filesIn("out"), QStringList({"1998/a.jpg.xmp", "b.jpg.xmp", "copy/a.jpg.xmp"}));
        QCOMPARE(album.filesIn("photos"), photosBefore);

        const Summary summary = album.write("xmp", {});
        QCOMPARE(describe(summary, formatNamed("xmp"), {}),
                 "Sidecars written beside the photos: 3. Photos that are missing: 1.");
        for (const char* photo : {"photos/copy/a.jpg", "photos/b.jpg"}) {
            const std::vector<photos::Region> regions = photos::readMetadata(album.path(photo)).regions;
            QCOMPARE(regions.size(), 1U);
            QCOMPARE(regions[0].name, "Ann");
            QCOMPARE(regions[0].area, QRectF(0.1, 0.1, 0.2, 0.4));
        }
        QCOMPARE(album.write("xmp", "photos/").unchanged, 3);
    }

    void anUnreadableSidecarCostsOnlyItsPhoto() {
        const SmallAlbum album;
        test::writeFile(album.path("photos/1998/a.jpg.xmp"), "<cut");
        const Summary summary = album.write("xmp", {});
        QCOMPARE(summary.written, 2);
        QCOMPARE(summary.refused.at(0).path, album.path("photos/1998/a.jpg.xmp"));
        QCOMPARE(test::readFile(album.path("photos/1998/a.jpg.xmp")), "<cut");
    }

    void theProgramItselfParsesNoPhoto() {
        const SmallAlbum album;
        const QStringList before = album.filesIn("photos");
        QVERIFY_THROWS_EXCEPTION(io::Failure, exports::write(album.snapshot, formatNamed("xmp"), {},
                                                             {.workerProgram = "no-such-worker"}));
        QCOMPARE(album.filesIn("photos"), before);
    }

    void guessesAreWrittenOnlyOnRequestAndMarked() {
        SmallAlbum album;
        album.change([](library::Catalog&, people::Result& result) {
            result.people[0].timeline[2].confirmedMember = false;
        });
        album.write("xmp", {});
        QVERIFY(!QFile::exists(album.path("photos/b.jpg.xmp")));
        QCOMPARE(album.write("xmp", {}, {.guessedNames = true}).written, 1);
        QVERIFY(test::readFile(album.path("photos/b.jpg.xmp")).contains(">Ann (guessed)<"));
        QVERIFY(readBack(album, "b.jpg").regions.empty());
        QVERIFY(photos::readMetadata(album.path("photos/copy/a.jpg"), album.snapshot.catalog->ids)
                    .regions.empty());
    }

    void aRemovedNameLeavesItsSidecars() {
        SmallAlbum album;
        album.write("xmp", {});
        album.change([](library::Catalog&, people::Result& result) { result.people[0].name.clear(); });
        QCOMPARE(album.write("xmp", {}).written, 3);
        QVERIFY(!test::readFile(album.path("photos/b.jpg.xmp")).contains("Ann"));
    }

    void namesakesStayApartForAnotherLibrary() {
        SmallAlbum album;
        album.change([](library::Catalog&, people::Result& result) {
            result.people[1].name = "Ann";
            result.people[1].identity = "her niece";
        });
        album.write("xmp", {});
        const std::vector<photos::Region> both = readBack(album, "b.jpg").regions;
        QVERIFY(both.at(0).contact != both.at(1).contact);
        QCOMPARE(readBack(album, "copy/a.jpg").regions.at(0).contact, both[0].contact);
    }

    void saidDatesAndCaptionsAreWrittenAndEstimatesOnlyOnRequest() {
        SmallAlbum album;
        album.change([](library::Catalog&, people::Result& result) {
            result.dates = {
                {1, {people::DateSource::Said, people::DateRange::ofMonth(1975, 6), 1975}},
                {2, {people::DateSource::Estimate, people::DateRange::ofYears(1979, 1984), 1981}}};
            result.captions[1] = "At the lake";
        });
        album.write("xmp", {});
        const photos::Metadata said = readBack(album, "copy/a.jpg");
        QCOMPARE(said.taken.date(), QDate(1975, 6, 1));
        QCOMPARE(said.takenUntil.date(), QDate(1975, 6, 30));
        QCOMPARE(said.caption, "At the lake");
        QVERIFY(!test::readFile(album.path("photos/b.jpg.xmp")).contains("1981-"));

        album.write("xmp", {}, {.estimatedYears = true});
        QVERIFY(
            test::readFile(album.path("photos/b.jpg.xmp")).contains("estimated: about 1981 (1979 to 1984)"));
        QVERIFY(!readBack(album, "b.jpg").taken.isValid());
    }

    void thePrintsOnAPageShareItsSidecar() {
        SmallAlbum album;
        album.change([](library::Catalog& catalog, people::Result& result) {
            library::Photo& print = catalog.photos[9] = catalog.photos.at(2);
            print.id = catalog.faces.at(3).photo = 9;
            result.people[1].name = "Bo";
            result.captions[2] = "Only the first";
        });
        QCOMPARE(album.write("xmp", {}).written, 3);
        QCOMPARE(readBack(album, "b.jpg").regions.size(), 2U);
        QCOMPARE(readBack(album, "b.jpg").caption, "");
    }

    void aPhotoThatChangedSinceTheScanGetsNoSidecar() {
        const SmallAlbum album;
        test::writeFile(album.path("photos/b.jpg"), "cropped");
        for (const char* out : {"", "out"}) {
            const Summary summary = album.write("xmp", out);
            QCOMPARE(summary.written, 2);
            QVERIFY(summary.refused.at(0).reason.contains("changed since the last scan"));
        }
    }

    void aNameThatIsTooLongCostsOnlyItsPhoto() {
        SmallAlbum album;
        const QString name = QString(250, 'x') + ".jpg";
        QVERIFY(QFile::rename(album.path("photos/1998/a.jpg"), album.path("photos/" + name)));
        album.change([&](library::Catalog& catalog, people::Result&) {
            catalog.photos.at(1).paths[0] = catalog.photos.at(1).files[0].path = name;
        });
        for (const char* out : {"", "out"}) {
            const Summary summary = album.write("xmp", out);
            QCOMPARE(summary.written, 2);
            QVERIFY(summary.refused.at(0).reason.contains("too long"));
        }
    }
};

LIKENESS_TEST(SidecarsTest)

}  // namespace likeness::exports

#include "sidecars_test.moc"
