#include "core/photos/walk.h"

#include <sys/stat.h>

#include <QRandomGenerator>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/system.h"
#include "core/photos/companions.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/suite.h"

namespace likeness::photos {

class WalkTest : public QObject {
    Q_OBJECT

    static QStringList pathsIn(const QString& folder) {
        QStringList paths;
        for (const FoundFile& file : walk(folder).files) paths << file.path;
        return paths;
    }

private Q_SLOTS:
    void findsPhotosInAnyLetterCaseAndNoJunk() {
        const fixtures::Folder folder;
        for (const char* name :
             {"b.JpG", "a/c.HEIC", "a/d.jpg/e.png", "notes.txt", "@eaDir/x.jpg", "a/#Recycle/x.jpg",
              "#snapshot/x.jpg", ".hidden/x.jpg", "._b.JpG", "b.JpG.xmp"})
            folder.put(name, "x");
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe.jpg")), 0600), 0);
        QCOMPARE(pathsIn(folder.path()), QStringList({"a/c.HEIC", "a/d.jpg/e.png", "b.JpG"}));
    }

    void listsEachKindThatIsNotRead() {
        const fixtures::Folder folder;
        for (const char* name : {"a/1.MOV", "b.mov", "c.psd", "notes.txt", "._d.avi"}) folder.put(name, "x");
        const std::vector<Unreadable> listed = walk(folder.path()).unreadable;
        QCOMPARE(listed.size(), 2U);
        QCOMPARE(listed[0].path, "b.mov");
        QCOMPARE(listed[0].reason, "Likeness does not read videos. This goes for all 2 .mov files.");
        QCOMPARE(listed[1].path, "c.psd");
    }

    void aRawFindsThePictureWithItsNumber() {
        const QHash<QString, QString> expected{
            {"PXL_20250101_120000000.RAW-02.ORIGINAL.dng", "PXL_20250101_120000000.RAW-01.COVER.jpg"},
            {"_DSC0012.NEF", "DSC_0012-Edit.jpg"},
            {"IMG_0001.CR2", "img_0001.jpg"}};
        const QStringList unclear{"1975 a.dng", "1975 b.dng", "lake.dng"};
        QCOMPARE(likelyCompanions(expected.keys() + unclear, expected.values() << "1975 c.jpg"
                                                                               << "sea.jpg"
                                                                               << "IMG_0001 copy.jpg"),
                 expected);
    }

    void leavesOutOtherProgramsPreviews() {
        const fixtures::Folder folder;
        for (const char* name :
             {"A.photoslibrary/originals/A/1.jpeg", "A.photoslibrary/resources/derivatives/1.jpeg",
              "iPhoto Library/Masters/2.jpg", "iPhoto Library/Thumbnails/2.jpg", "x Previews.lrdata/3.jpg",
              "CaptureOne/Cache/4.jpg", "stickers/.nomedia", "stickers/more/5.jpg", ".nomedia",
              "Cache/6.jpg"})
            folder.put(name, "x");
        QCOMPARE(pathsIn(folder.path()), QStringList({"A.photoslibrary/originals/A/1.jpeg", "Cache/6.jpg",
                                                      "iPhoto Library/Masters/2.jpg"}));
        QCOMPARE(pathsIn(folder.filePath("A.photoslibrary")), QStringList{"originals/A/1.jpeg"});
    }

    void followsLinksOnceAndNeverUpwards() {
        const fixtures::Folder folder;
        for (const char* name : {"photos/real/a.jpg", "elsewhere/b.jpg", "private.jpg"})
            folder.put(name, "x");
        const auto link = [&](const char* target, const char* name) {
            QVERIFY(QFile::link(folder.filePath(target), folder.filePath(name)));
        };
        link("photos", "photos/real/loop");
        link("photos/real", "photos/alias");
        link("elsewhere", "photos/more");
        link("", "photos/up");
        link("gone.jpg", "photos/broken.jpg");
        QCOMPARE(pathsIn(folder.filePath("photos")), QStringList({"more/b.jpg", "real/a.jpg"}));
        QCOMPARE(walk(folder.filePath("photos")).unreadable.at(0).path, "broken.jpg");
    }

    void opensANameThatIsNotUtf8() {
        const fixtures::Folder folder;
        folder.put(io::pathFromNative("\xE9t\xE9/caf\xE9\n.jpg"), "content");
        const QString stored = QString::fromUtf8(pathsIn(folder.path()).at(0).toUtf8());
        QCOMPARE(io::openFile(folder.filePath(stored))->readAll(), "content");
    }

    void anyBytesSurviveAsAPath() {
        const QByteArrayList pieces{
            "a", "\xC3\xA9", "\xE9", "\xEE\xBE\x80", "\xEF\xBB\xBF", "\xF0\x9F\x99\x82", "\xED\xA0\x80"};
        QRandomGenerator random(1);
        for (int trial = 0; trial < 500; ++trial) {
            QByteArray name;
            for (int count = random.bounded(5); count >= 0; --count)
                name += pieces[random.bounded(pieces.size())];
            QCOMPARE(io::nativePath(io::pathFromNative(name)), name);
        }
    }

    void aRawBesideItsJpegIsItsCompanion() {
        const fixtures::Folder folder;
        for (const char* name : {"d/IMG_1.CR2", "d/img_1.jpg", "d/IMG_2.CR2"}) folder.put(name, "x");
        const std::vector<FoundFile> files = walk(folder.path()).files;
        QCOMPARE(files.at(0).companionOf, "d/img_1.jpg");
        QCOMPARE(files.at(1).companionOf, "");
    }

    void theStampFollowsThePhotosOwnSidecars() {
        const fixtures::Folder folder;
        const QString photo = folder.put("d/a.jpg", "x");
        folder.put("d/b.jpg.xmp", "x");
        QSet<quint64> stamps{walk(folder.path()).files.at(0).sidecarStamp};
        QCOMPARE(stamps, QSet<quint64>{0});
        for (const char* name : {"d/a.xmp", "d/a.jpg.XMP", "d/a.jpg.json", "d/.picasa.ini", ".picasa.ini"}) {
            for (const char* content : {"x", "longer"}) {
                folder.put(name, content);
                QCOMPARE(lookAt(photo).sidecarStamp, walk(folder.path()).files.at(0).sidecarStamp);
                stamps << lookAt(photo).sidecarStamp;
            }
        }
        QCOMPARE(stamps.size(), 11);
    }

    void aVanishedFolderIsAnError() {
        QVERIFY_THROWS_EXCEPTION(io::Failure, walk(fixtures::Folder().filePath("gone")));
    }
};

LIKENESS_TEST(WalkTest)

}  // namespace likeness::photos

#include "walk_test.moc"
