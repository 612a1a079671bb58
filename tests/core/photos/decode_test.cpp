#include "core/photos/decode.h"

#include <QColorSpace>
#include <QImageWriter>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

#include <future>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/photos/crop.h"
#include "core/photos/orientation.h"
#include "core/photos/tags/embedded.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class DecodeTest : public QObject {
    Q_OBJECT

    static QString refusal(const QString& path) {
        try {
            decode(path, 0);
        } catch (const io::Failure& failure) {
            return failure.what();
        }
        return "accepted";
    }

    static QImage noise(QSize size) {
        QImage image(size, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
        return image;
    }

    Folder folder_;

private Q_SLOTS:
    void eachOrientationMeansWhatExifSays() {
        const QStringList shown{"RGBY", "GRYB", "YBGR", "BYRG", "RBGY", "BRYG", "YGBR", "GYRB"};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Decoded photo =
                decode(folder_.put("turned.jpg", jpegWith({{kOrientation, orientation}})), 0);
            QCOMPARE(quadrantColours(photo.image), shown[orientation - 1]);
            QCOMPARE(photo.fullSize, orientation < 5 ? QSize(96, 64) : QSize(64, 96));

            const QRectF red(0, 0, 0.5, 0.5);
            const QRectF green(0.5, 0, 0.5, 0.5);
            for (const auto& [area, colour] : {std::pair(red, 'R'), {green, 'G'}}) {
                const QRectF upright = toUpright(area, orientation);
                QCOMPARE(shown[orientation - 1][qRound(upright.x() * 2 + upright.y() * 4)], QChar(colour));
                QCOMPARE(toStored(upright, orientation), area);
            }
        }
    }

    void samplesOpenUprightAtAnySize() {
        for (const char* name :
             {"cmyk.jpg", "progressive.jpg", "turned.heic", "turned_grid.heic", "turned_gain_map.heic",
              "turned.avif", "turned.jxl", "turned_tiled_16_bit.tif"}) {
            for (const int side : {0, 20, 40}) {
                const Decoded photo = decode(samplePath(name), side);
                QVERIFY2(quadrantColours(photo.image) == "RGBY", name);
                QCOMPARE(photo.image.format(), QImage::Format_RGB32);
                QCOMPARE(photo.fullSize.width() * 2, photo.fullSize.height() * 3);
                QVERIFY2(side == 0 ? photo.image.size() == photo.fullSize
                                   : photo.image.width() >= side && photo.image.width() < 2 * side,
                         name);
            }
        }
    }

    void theContentCountsAndNotTheExtension() {
        for (const char* format : {"JPEG", "PNG", "WEBP", "TIFF", "BMP"}) {
            const QString path =
                folder_.put(io::pathFromNative("\xE9 %1.HEIC"), encoded(quadrants({701, 603}), format));
            for (const int side : {0, 100, 5000}) {
                const Decoded photo = decode(path, side);
                QCOMPARE(photo.fullSize, QSize(701, 603));
                QCOMPARE(quadrantColours(photo.image), "RGBY");
            }
        }
    }

    void aSidecarOverridesTheOrientation() {
        const QString path = folder_.put("side.jpg", jpegWith({{kOrientation, 6}}));
        folder_.put("side.xmp", xmpWith("<tiff:Orientation>3</tiff:Orientation>"));
        QCOMPARE(quadrantColours(decode(path, 0).image), "YBGR");

        const QString heic = folder_.put("phone.heic", test::readFile(samplePath("turned.heic")));
        folder_.put("phone.heic.xmp", xmpWith("<tiff:Orientation>6</tiff:Orientation>"));
        QCOMPARE(quadrantColours(decode(heic, 0).image), "RGBY");
        folder_.put("phone.heic.xmp", xmpWith("<tiff:Orientation>8</tiff:Orientation>"));
        QCOMPARE(quadrantColours(decode(heic, 0).image), "YBGR");
    }

    void aRawFileShowsItsPreview() {
        const QByteArray preview = encoded(orientedImage(quadrants(), 8), "JPEG");
        Tags tags{{kMake, "NIKON"}, {kOrientation, 6}, {0x201, 8}, {0x202, int(preview.size())}};
        const QString path = folder_.put("a.NEF", tiffWith(tags, preview));
        QCOMPARE(quadrantColours(decode(path, 0).image), "RGBY");
        QVERIFY(refusal(folder_.put("b.nef", tiffWith({{kMake, "NIKON"}}))).contains("no preview"));
    }

    void aDngWithoutAGoodPreviewIsDeveloped_data() {
        QTest::addColumn<int>("photometric");
        QTest::newRow("plain RGB") << 2;
        QTest::newRow("linear") << 34892;
    }

    void aDngWithoutAGoodPreviewIsDeveloped() {
        QFETCH(int, photometric);
        const QImage stored = orientedImage(quadrants({600, 400}), 8).convertToFormat(QImage::Format_RGB888);
        const QByteArray pixels(reinterpret_cast<const char*>(stored.constBits()), stored.sizeInBytes());
        const QByteArray preview = encoded(stored.scaledToWidth(40), "JPEG");
        const Tags file{{kMake, "Plustek"},
                        {kModel, "OpticFilm"},
                        {kOrientation, 6},
                        {0xC612, QByteArray("\1\4\0\0", 4)}};
        Tags picture{{0x100, stored.width()},
                     {0x101, stored.height()},
                     {0x102, 8},
                     {0x103, 1},
                     {0x106, photometric},
                     {0x111, 8},
                     {0x115, 3},
                     {0x116, stored.height()},
                     {0x117, int(pixels.size())}};
        picture.insert(file);
        const QByteArray bare = tiffWith(picture, pixels);
        // A thumbnail first, and the picture in a directory below it.
        Tags thumbnail{{0xFE, 1},
                       {0x100, 40},
                       {0x101, 60},
                       {0x102, 8},
                       {0x103, 7},
                       {0x106, 6},
                       {0x111, int(bare.size())},
                       {0x115, 3},
                       {0x116, 60},
                       {0x117, int(preview.size())},
                       {0x14A, qFromLittleEndian<quint32>(bare.constData() + 4)}};
        thumbnail.insert(file);
        for (const QString& path : {folder_.put("film.dng", bare),
                                    folder_.put("tiny.DNG", tiffWith(thumbnail, bare.mid(8) + preview))}) {
            for (const int side : {0, 100}) {
                const Decoded photo = decode(path, side);
                QCOMPARE(photo.fullSize, QSize(600, 400));
                QCOMPARE(quadrantColours(photo.image), "RGBY");
            }
        }
    }

    void aGainMapOrBrotliHidesNoMetadata() {
        for (const char* name : {"turned_gain_map.heic", "from_p3_jpeg.jxl"})
            QCOMPARE(readMetadata(samplePath(name)).taken.date(), QDate(2004, 5, 6));
        QVERIFY(readEmbedded(samplePath("from_p3_jpeg.jxl")).xmp.contains("Picnic"));
        const QColor colour = decode(samplePath("from_p3_jpeg.jxl"), 0).image.pixelColor(8, 8);
        QVERIFY2(std::abs(colour.red() - 220) <= 4 && std::abs(colour.green() - 60) <= 4,
                 qPrintable(colour.name()));
    }

    void aHugeProgressiveJpegLooksLikeItsPlainTwin() {
        QImage image = quadrants({6000, 5400});
        QPainter(&image).drawImage(1000, 1000, noise({512, 512}));
        const QString plain = folder_.put("plain.jpg", encoded(image, "JPEG"));
        QImageWriter writer(folder_.filePath("progressive.jpg"));
        writer.setProgressiveScanWrite(true);
        QVERIFY(writer.write(image));
        // A misread scan would spoil everything after the noise. Only the noise may differ, by its finest
        // detail.
        for (const int side : {700, 1500, 3000}) {
            const QImage expected = decode(plain, side).image, found = decode(writer.fileName(), side).image;
            QCOMPARE(found.size(), expected.size());
            for (int at = 0; at < found.height(); ++at) {
                const int difference = std::abs(qGray(found.pixel(at, at)) - qGray(expected.pixel(at, at)));
                const int inFull = at * image.width() / found.width();
                QVERIFY2(difference <= (inFull >= 980 && inFull < 1530 ? 50 : 12),
                         qPrintable(QString::number(inFull)));
            }
        }
    }

    void deepGreyAndTransparentPixelsComeOutOnWhite() {
        for (const char* format : {"PNG", "TIFF"}) {
            for (const int side : {0, 8}) {
                const auto shade = [&](QImage::Format pixels, const QColor& colour) {
                    QImage image(32, 32, QImage::Format_RGBA64);
                    image.fill(colour);
                    const QString path =
                        folder_.put("deep.png", encoded(image.convertToFormat(pixels), format));
                    return decode(path, side).image.pixelColor(4, 4);
                };
                QCOMPARE(shade(QImage::Format_RGBX64, QColor(10, 100, 200)), QColor(10, 100, 200));
                QCOMPARE(shade(QImage::Format_Grayscale8, Qt::black), QColor(Qt::black));
                QCOMPARE(shade(QImage::Format_Grayscale16, Qt::white), QColor(Qt::white));
                QCOMPARE(shade(QImage::Format_ARGB32, QColor(255, 0, 0, 0)), QColor(Qt::white));
                QCOMPARE(shade(QImage::Format_RGBA64, QColor(0, 0, 0, 51)), QColor(204, 204, 204));
            }
        }
    }

    void aColourProfileIsApplied() {
        QImage image(16, 16, QImage::Format_RGB32);
        image.fill(QColor(220, 60, 40));
        image.setColorSpace(QColorSpace::SRgb);
        image.convertToColorSpace(QColorSpace::DisplayP3);
        QVERIFY(image.pixelColor(0, 0).red() < 210);
        for (const char* format : {"JPEG", "PNG", "TIFF"}) {
            const QColor colour =
                decode(folder_.put("p3.jpg", encoded(image, format)), 0).image.pixelColor(8, 8);
            QVERIFY2(std::abs(colour.red() - 220) <= 4 && std::abs(colour.green() - 60) <= 4, format);
        }
    }

    void brokenFilesGetAReason() {
        QCOMPARE(refusal(folder_.put("empty.jpg", "")), "The file is empty.");
        QVERIFY(refusal(folder_.put("text.png", "not a picture")).contains("not an image"));
        QVERIFY(refusal(folder_.filePath("gone.jpg")).contains("cannot be opened"));
        QByteArrayList files;
        for (const char* format : {"JPEG", "PNG", "WEBP", "TIFF"})
            files << encoded(noise({200, 200}), format);
        for (const char* name : {"progressive.jpg", "turned.heic", "turned.avif", "turned.jxl"})
            files << test::readFile(samplePath(name));
        for (const QByteArray& file : files) {
            const QString reason = refusal(folder_.put("cut.jpg", file.left(file.size() / 2)));
            QVERIFY2(reason.contains("cut short"), qPrintable(file.left(12).toHex() + reason));
        }
    }

    void aJpegWithoutItsLastBytesOpens() {
        QCOMPARE(refusal(folder_.put("nearly.jpg", encoded(noise({200, 200}), "JPEG").chopped(20))),
                 "accepted");
    }

    void theLimitsAreStated() {
        QByteArray jpeg = encoded(quadrants(), "JPEG");
        jpeg.replace(jpeg.indexOf("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
        QCOMPARE(refusal(folder_.put("huge.jpg", jpeg)),
                 "The image is 60000 by 60000 pixels; the limit is 500 megapixels.");
        QVERIFY(QFile::resize(folder_.filePath("huge.jpg"), kMostFileBytes + 1));
        QCOMPARE(refusal(folder_.filePath("huge.jpg")), "The file is larger than the limit of 4 GB.");
    }

    void aPanoramaPastQtsAllocationLimitOpens() {
        QImage panorama(20'000, 4'000, QImage::Format_Mono);
        panorama.setColorTable({0xFF000000, 0xFFFFFFFF});
        panorama.fill(1);
        const Decoded photo = decode(folder_.put("panorama.png", encoded(panorama, "PNG")), 500);
        QCOMPARE(photo.fullSize, panorama.size());
        QCOMPARE(photo.image.size(), QSize(500, 100));
    }

    void severalThreadsDecodeAtOnce() {
        const QString jpeg = folder_.put(
            "shared.jpg", jpegWith({{kOrientation, 1}}, xmpWith(mwgList(mwgFace("Ann", 0.5, 0.5)))));
        const auto decodeMany = [&] {
            QSet<QString> seen;
            for (int round = 0; round < 10; ++round)
                for (const QString& path : {jpeg, samplePath("turned.heic")})
                    seen << quadrantColours(decode(path, 0).image);
            return seen;
        };
        std::array<std::future<QSet<QString>>, 4> results;
        for (auto& result : results) result = std::async(std::launch::async, decodeMany);
        for (auto& result : results) QCOMPARE(result.get(), QSet<QString>{"RGBY"});
    }

    void aPortraitIsSquareAndStandsUp() {
        const QRect box(40, 20, 16, 24);
        const QRect crop = portraitCrop(box);
        QVERIFY(crop.contains(box) && crop.width() == crop.height());
        QVERIFY(crop.center().y() < box.center().y());
        QVERIFY(portraitCrop(box, 1).center().x() < box.center().x());

        const Decoded half{quadrants({48, 32}), {96, 64}};
        QCOMPARE(quadrantColours(cutPortrait(half, box, 40)), "RGBY");
        QCOMPARE(quadrantColours(cutPortrait(half, box, 40, 1)), "BRYG");
        QCOMPARE(quadrantColours(cutSquare(quadrants(), QRect(-20, -20, 40, 40), 16)), "RRRR");
        QCOMPARE(cutSquare(quadrants(), QRect(500, 500, 10, 10), 16).size(), QSize(16, 16));
    }
};

LIKENESS_TEST(DecodeTest)

}  // namespace likeness::photos

#include "decode_test.moc"
