#include <QTest>

#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class SidecarsTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    Snapshot scanned() const {
        shelf_->scan();
        return shelf_->snapshot();
    }

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        shelf_->put("a.png", 1, {1});
        shelf_->put("b.png", 2, {2, 3});
        shelf_->put("c.png", 3, {4});
        shelf_->scan();
        Album album(shelf_->file, shelf_->folder);
        giveName(album, "a.png", "Ann");
    }

    void aTagNamesAFaceButNeverOverridesTheUser() {
        shelf_->putSidecar("c.png", regionXmp("Cy"));
        shelf_->putSidecar("a.png", regionXmp("Someone else"));
        QCOMPARE(shelf_->scan().analysed, 0);
        QCOMPARE(nameAt(shelf_->snapshot(), "c.png"), "Cy");
        QCOMPARE(nameAt(shelf_->snapshot(), "a.png"), "Ann");
    }

    void aTagLastsAsLongAsAnyCopyHasIt() {
        QFile::copy(shelf_->path("c.png"), shelf_->path("d.png"));
        shelf_->putSidecar("c.png", regionXmp("Cy"));
        QCOMPARE(nameAt(scanned(), "d.png"), "Cy");
        shelf_->putSidecar("d.png", "");
        QCOMPARE(nameAt(scanned(), "d.png"), "Cy");
        shelf_->putSidecar("c.png", regionXmp("Cyrus"));
        QCOMPARE(nameAt(scanned(), "d.png"), "Cyrus");
        QFile::remove(shelf_->path("c.png.xmp"));
        QCOMPARE(nameAt(scanned(), "d.png"), "");
        shelf_->putSidecar("c.png", regionXmp("Cy"));
        shelf_->scan();
        QFile::remove(shelf_->path("c.png"));
        QCOMPARE(nameAt(scanned(), "d.png"), "");
    }

    void aWithdrawnTagCountsAgainOnceItIsCorrected() {
        shelf_->putSidecar("c.png", regionXmp("Cy"));
        shelf_->scan();
        if (Album album(shelf_->file, shelf_->folder); !album.withdraw({album.log().at(0).id}, "Withdraw"))
            QFAIL("The tag is not in force.");
        QCOMPARE(nameAt(scanned(), "c.png"), "");
        shelf_->putSidecar("c.png", regionXmp("Di"));
        QCOMPARE(nameAt(scanned(), "c.png"), "Di");
    }

    void aFaceThatOnlyARegionMadeGoesWithIt() {
        shelf_->putSidecar("c.png", regionXmp("Cy", {70, 20, 30, 30}));
        QCOMPARE(nameAt(scanned(), "c.png", 1), "Cy");
        shelf_->putSidecar("c.png", "");
        QCOMPARE(photoAt(scanned(), "c.png").faces.size(), 1U);
    }

    void datesAndCaptionsFollowTheFiles() {
        shelf_->put("1984/copy.png", 3, {4});
        shelf_->putSidecar("c.png",
                           "<photoshop:DateCreated>1975</photoshop:DateCreated><dc:description><rdf:Alt>"
                           "<rdf:li xml:lang='x-default'>At the lake</rdf:li></rdf:Alt></dc:description>");
        shelf_->scan();
        shelf_->putSidecar("1984/copy.png", "");
        library::Photo photo = photoAt(scanned(), "c.png");
        QCOMPARE(photo.dates, people::FileDates({people::DateRange::ofYears(1975, 1975),
                                                 people::DateRange::ofYears(1984, 1984)}));
        QCOMPARE(photo.caption, "At the lake");

        QFile::remove(shelf_->path("c.png.xmp"));
        QDir().rename(shelf_->path("1984"), shelf_->path("1990s"));
        photo = photoAt(scanned(), "c.png");
        QCOMPARE(photo.dates, people::FileDates({{}, people::DateRange::ofYears(1990, 1999)}));
        QCOMPARE(photo.caption, "");
    }

    void theWordsOfAllCopiesCountForAsLongAsTheyStand() {
        const auto words = [&] {
            const library::Photo photo = photoAt(scanned(), "d.png");
            return (photo.personTags + photo.keywords + QStringList{photo.place}).join('|');
        };
        QFile::copy(shelf_->path("c.png"), shelf_->path("d.png"));
        shelf_->putSidecar("c.png",
                           "<dc:subject>People/Cy</dc:subject><photoshop:City>Whitby</photoshop:City>");
        shelf_->putSidecar("d.png", "<dc:subject>beach</dc:subject>");
        QCOMPARE(words(), "Cy|beach|Whitby");
        QFile::remove(shelf_->path("c.png"));
        QCOMPARE(words(), "beach|");
        shelf_->putSidecar("d.png", "");
        QCOMPARE(words(), "");
    }

    void aBrokenSidecarIsListedUntilItIsMended_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"c.png.xmp", "c.png.json"}) QTest::newRow(name) << name;
    }
    void aBrokenSidecarIsListedUntilItIsMended() {
        QFETCH(QString, name);
        test::writeFile(shelf_->path(name), "<{ cut");
        for (int scan = 0; scan < 2; ++scan) {
            const auto skipped = shelf_->scan().skipped;
            QCOMPARE(skipped.size(), 1U);
            QCOMPARE(skipped[0].path, name);
        }
        QFile::remove(shelf_->path(name));
        QVERIFY(shelf_->scan().skipped.empty());
    }

    void aSidecarThatTurnsAPhotoTurnsItsFaces() {
        shelf_->putSidecar("a.png", "<tiff:Orientation>6</tiff:Orientation>");
        QCOMPARE(shelf_->scan().faces, 0);
        QCOMPARE(photoAt(shelf_->snapshot(), "a.png").size, QSize(80, 120));
        QCOMPARE(nameAt(shelf_->snapshot(), "a.png"), "Ann");
    }
};
LIKENESS_TEST(SidecarsTest)

}  // namespace likeness::album

#include "sidecars_test.moc"
