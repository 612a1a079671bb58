#include <QBuffer>
#include <QTest>

#include <cstdio>
#include <random>

#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/jpeg_huffman.h"
#include "tests/support/suite.h"

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace likeness::photos {

class HuffmanTest : public QObject {
    Q_OBJECT

    /// Of any size, sampling and quality, from flat to pure noise, with or without restarts and own tables.
    static QByteArray makeJpeg(std::mt19937& random) {
        jpeg_error_mgr errors{};
        jpeg_compress_struct info{};
        info.err = jpeg_std_error(&errors);
        jpeg_create_compress(&info);
        unsigned char* bytes = nullptr;
        unsigned long size = 0;
        jpeg_mem_dest(&info, &bytes, &size);
        info.image_width = 1 + random() % 90;
        info.image_height = 1 + random() % 90;
        info.input_components = random() % 4 == 0 ? 1 : 3;
        info.in_color_space = info.input_components == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(&info);
        jpeg_set_quality(&info, std::array{10, 75, 92, 100}[random() % 4], TRUE);
        for (int* factor : {&info.comp_info[0].h_samp_factor, &info.comp_info[0].v_samp_factor})
            *factor = info.input_components == 1 ? 1 : 1 + int(random() % 2);
        info.restart_interval = random() % 2 == 0 ? 0 : 1 + random() % 7;
        info.optimize_coding = boolean(random() % 2);
        jpeg_start_compress(&info, TRUE);
        const unsigned noise = 1U << random() % 9;
        std::vector<JSAMPLE> line(info.image_width * info.input_components);
        for (JSAMPROW row = line.data(); info.next_scanline < info.image_height;) {
            for (std::size_t i = 0; i < line.size(); ++i)
                line[i] = JSAMPLE(i + info.next_scanline + random() % noise);
            jpeg_write_scanlines(&info, &row, 1);
        }
        jpeg_finish_compress(&info);
        jpeg_destroy_compress(&info);
        QByteArray jpeg(reinterpret_cast<const char*>(bytes), qsizetype(size));
        std::free(bytes);
        return jpeg;
    }

    /// Null where the HuffmanScan gives up.
    static QImage pixelsOf(const QByteArray& jpeg, unsigned reduction, bool ownHuffman) {
        jpeg_error_mgr errors{};
        jpeg_decompress_struct info{};
        info.err = jpeg_std_error(&errors);
        errors.output_message = [](j_common_ptr) {};
        jpeg_create_decompress(&info);
        jpeg_mem_src(&info, reinterpret_cast<const uchar*>(jpeg.constData()), jpeg.size());
        jpeg_read_header(&info, TRUE);
        info.scale_denom = reduction;
        info.out_color_space = JCS_EXT_RGBA;
        std::optional<HuffmanScan> scan;
        if (ownHuffman && HuffmanScan::suits(info))
            scan.emplace(info, jpeg.right(qsizetype(info.src->bytes_in_buffer)));
        jpeg_start_decompress(&info);
        if (scan) {
            scan->start();
            jpeg_start_output(&info, 1);
        }
        QImage image(int(info.output_width), int(info.output_height), QImage::Format_RGBA8888);
        for (int y = 0; y < image.height(); ++y) {
            JSAMPROW row = image.scanLine(y);
            jpeg_read_scanlines(&info, &row, 1);
        }
        jpeg_destroy_decompress(&info);
        return !ownHuffman || (scan && scan->isSound()) ? image.convertToFormat(QImage::Format_RGB32)
                                                        : QImage();
    }

private Q_SLOTS:
    void soundFilesGiveThePixelsOfLibjpeg() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const QByteArray jpeg = makeJpeg(random);
            const unsigned reduction = 1U << seed % 4;
            QVERIFY2(pixelsOf(jpeg, reduction, true) == pixelsOf(jpeg, reduction, false),
                     QByteArray::number(seed));
        }
    }

    void damageIsNoticedOrReadAsLibjpegReadsIt() {
        int noticed = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            QByteArray jpeg = makeJpeg(random);
            const qsizetype data = jpeg.indexOf("\xFF\xDA") + 14, room = jpeg.size() - data;
            if (room < 3) continue;
            const qsizetype place = data + qsizetype(random() % room);
            if (seed % 2 == 0)
                jpeg[place] = char(random());
            else
                jpeg.remove(place, qsizetype(random() % 40));
            const QImage own = pixelsOf(jpeg, 1, true);
            noticed += own.isNull();
            QVERIFY2(own.isNull() || own == pixelsOf(jpeg, 1, false), QByteArray::number(seed));
        }
        QVERIFY(noticed > 100);
    }

    void anIrregularFileIsLeftToLibjpeg() {
        std::mt19937 random(1);
        const QByteArray jpeg = makeJpeg(random);
        QByteArray padded = jpeg;
        padded.insert(padded.size() - 2, '\xFF');  // the standard allows this before any marker
        QVERIFY(pixelsOf(padded, 1, true).isNull());
        QBuffer file(&padded);
        file.open(QIODevice::ReadOnly);
        QCOMPARE(decodeJpeg(file, 0).image, pixelsOf(jpeg, 1, false));
    }
};
LIKENESS_TEST(HuffmanTest)

}  // namespace likeness::photos

#include "huffman_test.moc"
