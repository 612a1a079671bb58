#include <jxl/decode_cxx.h>
#include <jxl/version.h>

#include <QIODevice>

#include "core/photos/codecs/codecs.h"

namespace likeness::photos {
namespace {

class JpegXlReader {
public:
    JpegXlReader(QIODevice& file, int events) {
        file.seek(0);
        bytes_ = file.readAll();
        JxlDecoderSubscribeEvents(decoder_.get(), events);
        JxlDecoderSetKeepOrientation(decoder_.get(), JXL_TRUE);
        JxlDecoderSetInput(decoder_.get(), reinterpret_cast<const uint8_t*>(bytes_.constData()),
                           bytes_.size());
        JxlDecoderCloseInput(decoder_.get());
    }

    bool readHeader() {
        return reaches(JXL_DEC_BASIC_INFO) &&
               JxlDecoderGetBasicInfo(decoder_.get(), &info_) == JXL_DEC_SUCCESS;
    }

    const JxlBasicInfo& info() const { return info_; }

    bool readPixels(QImage& image) {
        if (!reaches(JXL_DEC_COLOR_ENCODING)) return false;
        JxlColorEncoding srgb{};
        srgb.color_space = info_.num_color_channels == 1 ? JXL_COLOR_SPACE_GRAY : JXL_COLOR_SPACE_RGB;
        srgb.white_point = JXL_WHITE_POINT_D65;
        srgb.primaries = JXL_PRIMARIES_SRGB;
        srgb.transfer_function = JXL_TRANSFER_FUNCTION_SRGB;
        JxlDecoderSetPreferredColorProfile(decoder_.get(), &srgb);
        image.setColorSpace(colourSpace());
        const JxlPixelFormat format{4, JXL_TYPE_UINT8, JXL_NATIVE_ENDIAN, 0};
        return reaches(JXL_DEC_NEED_IMAGE_OUT_BUFFER) &&
               JxlDecoderSetImageOutBuffer(decoder_.get(), &format, image.bits(), image.sizeInBytes()) ==
                   JXL_DEC_SUCCESS &&
               reaches(JXL_DEC_FULL_IMAGE);
    }

    /// The Exif and XMP boxes, which cjxl compresses with Brotli.
    void readBoxes(JpegXlTags& tags) {
        constexpr qsizetype kMostBoxBytes = 16 << 20;
        JxlDecoderSetDecompressBoxes(decoder_.get(), JXL_TRUE);
        JxlDecoderStatus status = JxlDecoderProcessInput(decoder_.get());
        while (status == JXL_DEC_BOX) {
            JxlBoxType type{};
            JxlDecoderGetBoxType(decoder_.get(), type, JXL_TRUE);
            const QByteArray name(type, sizeof type);
            QByteArray content(name == "Exif" || name == "xml " ? kMostBoxBytes : 0, Qt::Uninitialized);
            if (!content.isEmpty())
                JxlDecoderSetBoxBuffer(decoder_.get(), reinterpret_cast<uint8_t*>(content.data()),
                                       content.size());
            status = JxlDecoderProcessInput(decoder_.get());
            content.chop(qsizetype(JxlDecoderReleaseBoxBuffer(decoder_.get())));
            content.squeeze();
            if (name == "xml ") tags.xmp = content;
            if (name == "Exif") tags.exif = tiffInExifBox(content);
        }
    }

private:
    /// Of the pixels that come out. Only a lossy file is converted to the preferred sRGB; one that is
    /// lossless, or was made from a JPEG, keeps its own colours.
    QColorSpace colourSpace() const {
        const auto ask = [&](auto function, auto... results) {
#if JPEGXL_NUMERIC_VERSION < JPEGXL_COMPUTE_NUMERIC_VERSION(0, 9, 0)
            return function(decoder_.get(), nullptr, JXL_COLOR_PROFILE_TARGET_DATA, results...) ==
                   JXL_DEC_SUCCESS;
#else
            return function(decoder_.get(), JXL_COLOR_PROFILE_TARGET_DATA, results...) == JXL_DEC_SUCCESS;
#endif
        };
        std::size_t size = 0;
        if (!ask(JxlDecoderGetICCProfileSize, &size)) return {};
        QByteArray profile(qsizetype(size), 0);
        if (!ask(JxlDecoderGetColorAsICCProfile, reinterpret_cast<uint8_t*>(profile.data()), size)) return {};
        return rgbColourSpace(profile);
    }

    bool reaches(JxlDecoderStatus event) {
        return JxlDecoderProcessInput(decoder_.get()) == event;
    }

    QByteArray bytes_;
    JxlDecoderPtr decoder_ = JxlDecoderMake(nullptr);
    JxlBasicInfo info_{};
};

}  // namespace

Stored decodeJpegXl(QIODevice& file, int leastSide) {
    JpegXlReader reader(file, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
    if (!reader.readHeader()) refuseDamaged(QObject::tr("its JPEG XL header cannot be read"));
    const JxlBasicInfo& info = reader.info();
    requireAllowedSize(info.xsize, info.ysize);
    QImage image(int(info.xsize), int(info.ysize),
                 info.alpha_bits > 0 ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (image.isNull()) refuseForMemory();
    if (!reader.readPixels(image)) refuseDamaged(QObject::tr("its JPEG XL data cannot be read"));
    return {reducedImage(image, reductionFor(image.size(), leastSide)), image.size()};
}

JpegXlTags readJpegXlTags(QIODevice& file) {
    JpegXlTags tags;
    if (JpegXlReader reader(file, JXL_DEC_BASIC_INFO); reader.readHeader()) {
        tags.orientation = int(reader.info().orientation);
        tags.storedSize = {int(reader.info().xsize), int(reader.info().ysize)};
    }
    JpegXlReader(file, JXL_DEC_BOX).readBoxes(tags);
    return tags;
}

}  // namespace likeness::photos
