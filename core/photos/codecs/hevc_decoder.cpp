#include "core/photos/codecs/hevc_decoder.h"

#include <libde265/de265.h>
#include <opencv2/imgproc.hpp>

#include <QIODevice>

#include <optional>

#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/heif_box.h"

namespace likeness::photos {
namespace {

/// From Y, Cb, Cr and 1 to blue, green and red (ITU-T H.273). The container's word outranks the stream's.
std::optional<cv::Matx34f> yCbCrToBgr(const de265_image* picture, const QByteArray& nclx) {
    constexpr int kBt709 = 1, kUnspecified = 2, kBt470 = 5, kBt601 = 6;
    constexpr int kMatrixByte = 9, kRangeByte = 10;
    const bool stated = nclx.size() > kRangeByte;
    const int matrix = stated ? nclx[kMatrixByte] : de265_get_image_matrix_coefficients(picture);
    const bool fullRange = stated ? nclx[kRangeByte] & 0x80 : de265_get_image_full_range_flag(picture);
    if (matrix != kBt709 && matrix != kUnspecified && matrix != kBt470 && matrix != kBt601) return {};

    const float red = matrix == kBt709 ? 0.2126f : 0.299f, blue = matrix == kBt709 ? 0.0722f : 0.114f;
    const float green = 1 - red - blue, black = fullRange ? 0 : 16;
    const float y = fullRange ? 1 : 255.0f / 219, chroma = fullRange ? 2 : 2 * 255.0f / 224;
    const float cb = chroma * (1 - blue), cr = chroma * (1 - red);
    cv::Matx34f toBgr(y, cb, 0, 0, y, -cb * blue / green, -cr * red / green, 0, y, 0, cr, 0);
    for (int row = 0; row < 3; ++row) toBgr(row, 3) = -black * y - 128 * (toBgr(row, 1) + toBgr(row, 2));
    return toBgr;
}

/// Reduces the planes, and only then converts them.
QImage imageFromYCbCr(const de265_image* picture, const QByteArray& nclx, int reduction) {
    const std::optional<cv::Matx34f> toBgr = yCbCrToBgr(picture, nclx);
    if (!toBgr) return {};
    const QSize reduced =
        reducedSize({de265_get_image_width(picture, 0), de265_get_image_height(picture, 0)}, reduction);
    const cv::Size size(reduced.width(), reduced.height());
    std::vector<cv::Mat> planes(3);
    for (int channel = 0; channel < 3; ++channel) {
        int stride = 0;
        const uchar* bytes = de265_get_image_plane(picture, channel, &stride);
        const cv::Size planeSize(de265_get_image_width(picture, channel),
                                 de265_get_image_height(picture, channel));
        if (!bytes || planeSize.empty() || de265_get_bits_per_pixel(picture, channel) != 8) return {};
        const cv::Mat plane(planeSize, CV_8U, const_cast<uchar*>(bytes), stride);
        cv::resize(plane, planes[channel], size, 0, 0,
                   plane.cols > size.width ? cv::INTER_AREA : cv::INTER_LINEAR);
    }
    QImage image(reduced, QImage::Format_RGB32);
    if (image.isNull()) refuseForMemory();
    cv::Mat yCbCr, bgr;
    cv::merge(planes, yCbCr);
    cv::transform(yCbCr, bgr, *toBgr);
    cv::cvtColor(bgr, cv::Mat(size, CV_8UC4, image.bits()), cv::COLOR_BGR2BGRA);
    return image;
}

}  // namespace

HevcDecoder::HevcDecoder(QIODevice& file, int reduction)
    : file_(file), reduction_(reduction), decoder_(de265_new_decoder(), de265_free_decoder) {
    if (!decoder_) refuseForMemory();
    // These two filters smooth the edges of blocks. Reducing does that too, and no other picture depends on
    // them.
    de265_set_parameter_bool(decoder_.get(), DE265_DECODER_PARAM_DISABLE_DEBLOCKING, reduction > 1);
    de265_set_parameter_bool(decoder_.get(), DE265_DECODER_PARAM_DISABLE_SAO, reduction > 1);
}

QImage HevcDecoder::decode(const HeifTile& tile) {
    de265_reset(decoder_.get());
    if (!push(tile)) return {};
    for (int more = 1; more != 0 && de265_decode(decoder_.get(), &more) == DE265_OK;) {
        if (const de265_image* picture = de265_peek_next_picture(decoder_.get())) {
            QImage image = imageFromYCbCr(picture, tile.colours, reduction_);
            de265_release_next_picture(decoder_.get());
            return image;
        }
    }
    return {};
}

/// The parameter sets, and then the tile's own units. Each has its length before it (ISO/IEC
/// 14496-15, 8.3.3).
bool HevcDecoder::push(const HeifTile& tile) try {
    const auto pushUnit = [&](HeifBox& from, int lengthBytes) {
        const QByteArrayView unit = from.take(from.number(lengthBytes));
        de265_push_NAL(decoder_.get(), unit.data(), int(unit.size()), 0, nullptr);
    };
    constexpr qint64 kMostTileBytes = 64 << 20;
    HeifBox configuration{{}, tile.hevcConfiguration};
    configuration.take(16);  // the profile and the level
    const bool hasColour = (configuration.number(1) & 3) != 0,
               has8Bits = (configuration.number(2) & 0x0707) == 0;
    configuration.take(2);  // the frame rate
    const int lengthBytes = int(configuration.number(1) & 3) + 1;
    if (!hasColour || !has8Bits || tile.length == 0 || tile.length > kMostTileBytes ||
        !file_.seek(tile.position))
        return false;
    for (quint32 kinds = configuration.number(1); kinds > 0; --kinds) {
        configuration.take(1);
        for (quint32 units = configuration.number(2); units > 0; --units) pushUnit(configuration, 2);
    }
    const QByteArray bytes = file_.read(tile.length);
    for (HeifBox units{{}, bytes}; !units.rest.isEmpty();) pushUnit(units, lengthBytes);
    return bytes.size() == tile.length && de265_flush_data(decoder_.get()) == DE265_OK;
} catch (const std::out_of_range&) {
    return false;
}

}  // namespace likeness::photos
