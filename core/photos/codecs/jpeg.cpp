#include <QIODevice>

#include <algorithm>
#include <array>
#include <bit>
#include <csetjmp>
#include <cstdio>
#include <span>

#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/jpeg_coefficients.h"
#include "core/photos/codecs/jpeg_huffman.h"

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace likeness::photos {
namespace {

/// Reads with libjpeg-turbo, which reduces by 2, 4 or 8 inside the inverse DCT and writes Qt's pixel format.
class JpegReader {
public:
    explicit JpegReader(QIODevice& file) : file_(file) {
        file.seek(0);
        info_.err = jpeg_std_error(&errors_);
        errors_.error_exit = [](j_common_ptr info) { std::longjmp(readerOf(info).escape_, 1); };
        errors_.output_message = [](j_common_ptr) {};
        info_.client_data = this;
        guarded([&] { jpeg_create_decompress(&info_); });
        source_.init_source = source_.term_source = [](j_decompress_ptr) {};
        source_.fill_input_buffer = [](j_decompress_ptr info) { return readerOf(info).refill(); };
        source_.skip_input_data = [](j_decompress_ptr info, long count) { readerOf(info).skip(count); };
        source_.resync_to_restart = jpeg_resync_to_restart;
        info_.src = &source_;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&info_); }

    /// Gives nothing where the HuffmanScan was tried, and met something that only libjpeg can judge.
    std::optional<Stored> read(int leastSide, bool triesOwnHuffman) {
        guarded([&] {
            jpeg_save_markers(&info_, JPEG_APP0 + 2, 0xFFFF);
            jpeg_read_header(&info_, TRUE);
        });
        requireAllowedSize(info_.image_width, info_.image_height);
        const QSize fullSize(int(info_.image_width), int(info_.image_height));
        const QColorSpace colours = readColourSpace();
        const bool isInk = info_.num_components == 4;
        info_.out_color_space = isInk                             ? JCS_CMYK
                                : Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? JCS_EXT_BGRA
                                                                  : JCS_EXT_ARGB;
        // Steps such as 3/8 exist too, but have no SIMD code and cost more than the next larger half.
        info_.scale_denom = std::bit_floor(unsigned(std::min(8, reductionFor(fullSize, leastSide))));
        if (triesOwnHuffman && HuffmanScan::suits(info_) && file_.size() <= kMostBytesHeldWhole)
            huffman_.emplace(info_, restOfFile());
        else if (info_.scale_denom > 1 && qint64(fullSize.width()) * fullSize.height() > kMostPixelsHeldWhole)
            keepOnlyLowFrequencies(info_);
        limitScans();
        guarded([&] { jpeg_start_decompress(&info_); });
        if (huffman_) {
            huffman_->start();
            guarded([&] { jpeg_start_output(&info_, 1); });
        }

        QImage image(int(info_.output_width), int(info_.output_height), QImage::Format_RGB32);
        if (image.isNull()) refuseForMemory();
        guarded([&] { readRows(image); });
        if (huffman_ && !huffman_->isSound()) return std::nullopt;
        if (lacksMuch()) refuseCutShort();
        if (isInk) inkToRgb(image);
        image.setColorSpace(colours);
        return Stored{std::move(image), fullSize};
    }

private:
    template <typename Info>
    static JpegReader& readerOf(Info* info) {
        return *static_cast<JpegReader*>(info->client_data);
    }

    /// libjpeg reports an error by a long jump, so `calls` must hold nothing that has a destructor.
    template <typename Calls>
    void guarded(Calls calls) {
        if (setjmp(escape_) == 0) return calls();
        if (endedAtRow_ >= 0) refuseCutShort();
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), message.data());
        refuseDamaged(info_.input_scan_number > kMostScans ? QObject::tr("too many JPEG scans")
                                                           : message.data());
    }

    [[noreturn]] static void refuseCutShort() { refuseDamaged(QObject::tr("the file ends too early")); }

    boolean refill() {
        qint64 count = file_.read(buffer_.data(), buffer_.size());
        if (count <= 0) {
            if (endedAtRow_ < 0) endedAtRow_ = int(info_.input_iMCU_row);
            buffer_[0] = char(0xFF);
            buffer_[1] = char(JPEG_EOI);
            count = 2;
        }
        source_.next_input_byte = reinterpret_cast<const JOCTET*>(buffer_.constData());
        source_.bytes_in_buffer = count;
        return TRUE;
    }

    void skip(long count) {
        const long buffered = std::clamp(count, 0L, long(source_.bytes_in_buffer));
        source_.next_input_byte += buffered;
        source_.bytes_in_buffer -= buffered;
        if (count > buffered) file_.skip(count - buffered);
    }

    QByteArray restOfFile() {
        file_.seek(file_.pos() - qint64(source_.bytes_in_buffer));
        QByteArray rest;
        rest.reserve(file_.bytesAvailable() + HuffmanScan::kOverrunBytes);
        rest.resize(file_.bytesAvailable());
        rest.resize(std::max<qint64>(0, file_.read(rest.data(), rest.size())));
        return rest;
    }

    // Each scan of a progressive file costs a pass over the image, and a small file can hold thousands.
    void limitScans() {
        progress_.progress_monitor = [](j_common_ptr info) {
            if (readerOf(info).info_.input_scan_number > kMostScans) info->err->error_exit(info);
        };
        info_.progress = &progress_;
    }

    QColorSpace readColourSpace() {
        JOCTET* profile = nullptr;
        unsigned size = 0;
        guarded([&] { jpeg_read_icc_profile(&info_, &profile, &size); });
        const QByteArray bytes(reinterpret_cast<const char*>(profile), size);
        std::free(profile);
        return rgbColourSpace(bytes);
    }

    void readRows(QImage& image) {
        while (info_.output_scanline < info_.output_height && (!huffman_ || huffman_->isSound())) {
            std::array<JSAMPROW, 16> rows{};
            const auto count = std::min<JDIMENSION>(rows.size(), info_.output_height - info_.output_scanline);
            for (JDIMENSION row = 0; row < count; ++row)
                rows[row] = image.scanLine(int(info_.output_scanline + row));
            jpeg_read_scanlines(&info_, rows.data(), count);
        }
    }

    // Some phones leave out a file's last bytes, which should not cost the photo.
    bool lacksMuch() const {
        if (endedAtRow_ < 0) return false;
        if (info_.progressive_mode) return std::ranges::count(info_.coef_bits[0], -1) > 0;
        return endedAtRow_ + 1 < 0.95 * info_.total_iMCU_rows;
    }

    void inkToRgb(QImage& image) const {
        // Adobe stores how much paper shows, others how much ink there is.
        const int invert = info_.saw_Adobe_marker ? 0 : 0xFF;
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4)) {
            const auto* ink = reinterpret_cast<const uchar*>(&pixel);
            const auto light = [&](int channel) { return (ink[channel] ^ invert) * (ink[3] ^ invert) / 255; };
            pixel = qRgb(light(0), light(1), light(2));
        }
    }

    static constexpr int kMostScans = 100;
    /// Past this, a progressive file's memory matters more than the time that packing it takes.
    static constexpr int kMostPixelsHeldWhole = 32'000'000;
    static constexpr int kMostBytesHeldWhole = 40'000'000;

    QIODevice& file_;
    QByteArray buffer_{256 << 10, Qt::Uninitialized};
    jpeg_decompress_struct info_{};
    jpeg_error_mgr errors_{};
    jpeg_source_mgr source_{};
    jpeg_progress_mgr progress_{};
    std::optional<HuffmanScan> huffman_;
    std::jmp_buf escape_{};
    int endedAtRow_ = -1;  // in rows of blocks
};

}  // namespace

Stored decodeJpeg(QIODevice& file, int leastSide) {
    if (std::optional<Stored> photo = JpegReader(file).read(leastSide, true)) return std::move(*photo);
    return *JpegReader(file).read(leastSide, false);
}

}  // namespace likeness::photos
