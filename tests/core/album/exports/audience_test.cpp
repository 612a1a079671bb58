#include <QTest>

#include "core/common/io/failure.h"
#include "tests/core/album/exports/small_album.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::exports {

/// What other people get to see.
class AudienceTest : public QObject {
    Q_OBJECT

    static QByteArray pageOf(const SmallAlbum& album, const Options& options = {}) {
        return test::readFile(album.write("html", "album.html", options).file);
    }

private Q_SLOTS:
    void aDeletedPhotoLeavesNoTraceInTheAlbum_data() {
        QTest::addColumn<bool>("scannedSince");
        QTest::newRow("scanned since") << true;
        QTest::newRow("not scanned since") << false;
    }
    void aDeletedPhotoLeavesNoTraceInTheAlbum() {
        QFETCH(bool, scannedSince);
        SmallAlbum album;
        album.change([&](library::Catalog& catalog, people::Result& result) {
            catalog.photos.at(3).missing = scannedSince;
            result.captions[3] = "Not for the family";
            result.people[0].cover = result.people[0].anchor = 4;
        });
        const QByteArray page = pageOf(album, {.allPhotos = true});
        album.change([](library::Catalog& catalog, people::Result& result) {
            catalog.photos.erase(3);
            result.people[0].timeline.erase(result.people[0].timeline.begin());
            result.people[0].cover = result.people[0].anchor = 0;
        });
        QVERIFY(page.contains("2 photos") && !page.contains("Not for the family"));
        QVERIFY(page == pageOf(album, {.allPhotos = true}));
    }

    void aCopyTakesThePlaceOfItsDeletedOriginal() {
        SmallAlbum album;
        album.change([](auto&, people::Result& result) { result.people[0].timeline[1].copyOf = 4; });
        QVERIFY(pageOf(album).contains("person-1-photo-1"));
    }

    void nothingIsWrittenWhileTheDriveIsUnplugged() {
        const SmallAlbum album;
        QVERIFY(QDir().rename(album.path("photos"), album.path("away")));
        for (const char* format : {"book", "html", "copies", "folders", "prints"})
            QVERIFY_THROWS_EXCEPTION(io::Failure, album.write(format, "out/"));
        QVERIFY(!QFile::exists(album.path("out")));
    }

    void thoseWhoAreSeenAgainGetAFolder_data() {
        QTest::addColumn<bool>("bystander");
        QTest::addColumn<int>("secondFace");
        QTest::addColumn<bool>("featured");
        QTest::newRow("seen twice") << false << 1 << true;
        QTest::newRow("a bystander") << true << 1 << false;
        QTest::newRow("seen once, but for a deleted photo") << false << 5 << false;
    }
    void thoseWhoAreSeenAgainGetAFolder() {
        QFETCH(bool, bystander);
        QFETCH(int, secondFace);
        QFETCH(bool, featured);
        SmallAlbum album;
        album.change([&](auto&, people::Result& result) {
            result.people[1].bystander = bystander;
            result.people[1].timeline.push_back({secondFace});
        });
        QCOMPARE(pageOf(album).contains("id=\"unknown\""), !bystander);
        QCOMPARE(album.write("folders", "out").written, featured ? 2 : 1);
        QCOMPARE(album.write("folders", "all", {.everybody = true}).written, 2);
    }
};

LIKENESS_TEST(AudienceTest)

}  // namespace likeness::exports

#include "audience_test.moc"
