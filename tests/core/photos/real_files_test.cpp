#include <QFile>
#include <QTest>

#include "core/common/io/system.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/heif_file.h"
#include "core/photos/codecs/hevc_decoder.h"
#include "core/photos/decode.h"
#include "core/photos/walk.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::photos {

/// Files that cameras and other programs wrote, from those projects' public test suites.
class RealFilesTest : public QObject {
    Q_OBJECT

    static QString path(const QString& relative) { return test::dataPath("formats") + '/' + relative; }

    static int difference(const QString& one, const QString& other) {
        const auto small = [](const QString& name) {
            return decode(path(name), 64)
                .image.scaled(16, 16, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage first = small(one);
        const QImage second = small(other);
        int sum = 0;
        for (int index = 0; index < 256; ++index)
            sum += std::abs(qGray(first.pixel(index % 16, index / 16)) -
                            qGray(second.pixel(index % 16, index / 16)));
        return sum / 256;
    }

private Q_SLOTS:
    void initTestCase() {
        if (test::dataPath("formats").isEmpty()) QSKIP("The labelled data is absent.");
    }

    // The large ones take seconds each.
    void everySmallPhotoOpens() {
        int opened = 0;
        for (const FoundFile& file : walk(path("")).files)
            if (file.size < 600'000 && !file.path.endsWith(".crop.avif"))
                opened += !decode(path(file.path), 64).image.isNull();
        QVERIFY(opened > 60);
    }

    void turnedFilesLookLikeTheirOriginal() {
        for (const QString turn : {"rotate90", "mirror-horizontal", "mirror-vertical.rotate270"})
            QVERIFY(difference("avif-sample-images/kimono.jpg",
                               "avif-sample-images/kimono." + turn + ".avif") < 8);
        for (const QString number : {"5", "6"})
            QVERIFY(difference("pillow/hopper.jpg", "pillow/hopper_orientation_" + number + ".webp") < 8);
        QCOMPARE(decode(path("pillow_heif/arrow.heic"), 64).fullSize, QSize(3024, 4032));
    }

    void ourTilesLookLikeLibheifs() {
        for (const QString& name :
             {path("pillow_heif/arrow.heic"), path("immich-test-assets/IMG_2682.heic"),
              path("exif-samples/IMG_5195.HEIC"), path("exif-samples/HMD_Nokia_8.3_5G_hdr.heif"),
              fixtures::samplePath("turned_grid.heic")}) {
            const auto file = io::openFile(name);
            const HeifFile heif(*file);
            for (const int reduction : {1, 2}) {
                HevcDecoder hevc(*file, reduction);
                for (const HeifTile& tile : {heif.layout().tiles.at(0), heif.layout().tiles.at(3)}) {
                    const QImage ours = hevc.decode(tile),
                                 theirs = reducedImage(heif.decodeTile(tile.item), reduction);
                    QCOMPARE(ours.size(), theirs.size());
                    double sum = 0;
                    for (qsizetype i = 0; i < ours.sizeInBytes(); ++i)
                        sum += std::abs(ours.constBits()[i] - theirs.constBits()[i]);
                    const double mean = sum / double(ours.sizeInBytes());
                    QVERIFY2(mean < 1.5, qPrintable(name + ' ' + QString::number(mean)));
                }
            }
        }
    }

    void aContainersCropIsApplied() {
        try {
            QCOMPARE(decode(path("avif-sample-images/kimono.crop.avif"), 0).fullSize, QSize(385, 330));
        } catch (const std::runtime_error& error) {
            QVERIFY2(QString(error.what()).contains("Security limit"), error.what());
            QSKIP("This libheif takes its pixel limit from the cropped size, and so refuses the file.");
        }
    }

    void regionsOfOtherProgramsAreInPlace() {
        const auto regions = [](const QString& name) {
            return fixtures::centres(readMetadata(path(name)).regions);
        };
        for (int number = 0; number <= 8; ++number)
            QCOMPARE(regions(QString("pigallery2/Portrait_%1.jpg").arg(number)), "Joe 0.44 0.64");
        QCOMPARE(regions("immich-test-assets/portrait-orientation-6.jpg"),
                 "Marie Curie 0.37 0.31; Pierre Curie 0.69 0.24");
        QCOMPARE(regions("pigallery2/digikam.jpg"), "Æske Øllegård 0.57 0.60");
        QCOMPARE(regions("pigallery2/IMG_7943.HEIC"), " 0.55 0.90");
        QCOMPARE(readMetadata(path("pigallery2/Chars.jpg")).regions.size(), 3U);
        QCOMPARE(readMetadata(path("pigallery2/png_with_faces_and_dates.png")).regions.size(), 2U);
    }

    void datesOfOtherProgramsAreRead() {
        const auto day = [](const QString& file) { return readMetadata(file).taken.toString("yyyy-MM-dd"); };
        QCOMPARE(day(path("exif-samples/olympus-d320l.jpg")), "1998-10-29");
        QCOMPARE(day(path("exif-samples/sony-powershota5.jpg")), "2000-10-27");
        QCOMPARE(day(path("exif-samples/no_exif.jpg")), "2013-09-23");
        QCOMPARE(day(path("immich-test-assets/gps-datetime.jpg")), "2023-11-15");
        QCOMPARE(day(path("pigallery2/before_epoch.jpg")), "");

        const fixtures::Folder folder;
        folder.put("a.xmp", test::readFile(path("immich-test-assets/2000.xmp")));
        QCOMPARE(day(folder.put("a.jpg", fixtures::jpegWith({}))), "2000-09-27");
        folder.put("b.JPG.json", test::readFile(path("immich-go-takeout/DSC_0238.JPG.json")));
        QCOMPARE(day(folder.put("b.JPG", fixtures::jpegWith({}))), "2023-10-06");
    }
};

LIKENESS_TEST(RealFilesTest)

}  // namespace likeness::photos

#include "real_files_test.moc"
