#include <jxl/decode_cxx.h>

#include <QIODevice>

#include "core/photos/codecs/codecs.h"

namespace likeness::photos {
namespace {

class JpegXlReader {
public:
    explicit JpegXlReader(QIODevice& file) {
        file.seek(0);
        bytes_ = file.readAll();
        JxlDecoderSubscribeEvents(decoder_.get(),
                                  JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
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
        const JxlPixelFormat format{4, JXL_TYPE_UINT8, JXL_NATIVE_ENDIAN, 0};
        return reaches(JXL_DEC_NEED_IMAGE_OUT_BUFFER) &&
               JxlDecoderSetImageOutBuffer(decoder_.get(), &format, image.bits(), image.sizeInBytes()) ==
                   JXL_DEC_SUCCESS &&
               reaches(JXL_DEC_FULL_IMAGE);
    }

private:
    bool reaches(JxlDecoderStatus event) { return JxlDecoderProcessInput(decoder_.get()) == event; }

    QByteArray bytes_;
    JxlDecoderPtr decoder_ = JxlDecoderMake(nullptr);
    JxlBasicInfo info_{};
};

}  // namespace

Stored decodeJpegXl(QIODevice& file, int leastSide) {
    JpegXlReader reader(file);
    if (!reader.readHeader()) refuseDamaged(QObject::tr("its JPEG XL header cannot be read"));
    const JxlBasicInfo& info = reader.info();
    requireAllowedSize(info.xsize, info.ysize);
    QImage image(int(info.xsize), int(info.ysize),
                 info.alpha_bits > 0 ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (image.isNull()) refuseForMemory();
    if (!reader.readPixels(image)) refuseDamaged(QObject::tr("its JPEG XL data cannot be read"));
    return {reducedImage(image, reductionFor(image.size(), leastSide)), image.size()};
}

int jpegXlOrientation(QIODevice& file) {
    JpegXlReader reader(file);
    return reader.readHeader() ? int(reader.info().orientation) : 1;
}

}  // namespace likeness::photos
