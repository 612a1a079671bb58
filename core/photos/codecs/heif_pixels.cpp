#include "core/photos/codecs/heif_pixels.h"

#include <opencv2/imgproc.hpp>

#include <QObject>

#include <array>
#include <cmath>
#include <optional>

#include "core/photos/codecs/codecs.h"

namespace likeness::photos {
namespace {

// The light that an HDR signal stands for, where 1 is the white of paper (ITU-R BT.2100 and BT.2408).
double pqLight(double signal) {
    const double root = std::pow(signal, 1 / 78.84375);
    return std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125) *
           10000 / 203;
}

double hlgLight(double signal) {
    const double scene = signal <= 0.5 ? signal * signal / 3
                                       : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return std::pow(scene, 1.2) * 1000 / 203;
}

/// A transfer table that keeps the middle tones and folds the highlights into an ordinary screen's range.
QList<uint16_t> toneTable(double (*lightOf)(double)) {
    constexpr double kKnee = 0.5;
    QList<uint16_t> table;
    for (int signal = 0; signal < 256; ++signal) {
        const double light = lightOf(signal / 255.0);
        const double above = std::max(0.0, light - kKnee);
        table << uint16_t(0xFFFF * (light - above + (1 - kKnee) * above / (above + 1 - kKnee)));
    }
    return table;
}

/// From Y, Cb, Cr and 1 to blue, green and red (ITU-T H.273). An image that says nothing is like a JPEG.
std::optional<cv::Matx34f> yCbCrToBgr(const heif_image* decoded) {
    heif_matrix_coefficients matrix = heif_matrix_coefficients_unspecified;
    bool fullRange = true;
    if (heif_color_profile_nclx* profile = nullptr;
        heif_image_get_nclx_color_profile(decoded, &profile).code == heif_error_Ok) {
        matrix = profile->matrix_coefficients;
        fullRange = profile->full_range_flag;
        heif_nclx_color_profile_free(profile);
    }
    const bool bt709 = matrix == heif_matrix_coefficients_ITU_R_BT_709_5;
    if (!bt709 && matrix != heif_matrix_coefficients_unspecified &&
        matrix != heif_matrix_coefficients_ITU_R_BT_601_6 &&
        matrix != heif_matrix_coefficients_ITU_R_BT_470_6_System_B_G)
        return {};
    const float red = bt709 ? 0.2126f : 0.299f, blue = bt709 ? 0.0722f : 0.114f, green = 1 - red - blue;
    const float y = fullRange ? 1 : 255.0f / 219, chroma = fullRange ? 2 : 2 * 255.0f / 224;
    const float cb = chroma * (1 - blue), cr = chroma * (1 - red), black = fullRange ? 0 : 16;
    cv::Matx34f toBgr(y, cb, 0, 0, y, -cb * blue / green, -cr * red / green, 0, y, 0, cr, 0);
    for (int row = 0; row < 3; ++row) toBgr(row, 3) = -black * y - 128 * (toBgr(row, 1) + toBgr(row, 2));
    return toBgr;
}

}  // namespace

QImage imageFromRgb(heif_image* decoded, bool alpha, bool premultiplied) {
    int stride = 0;
    uchar* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    const QImage::Format format = !alpha          ? QImage::Format_RGB888
                                  : premultiplied ? QImage::Format_RGBA8888_Premultiplied
                                                  : QImage::Format_RGBA8888;
    const QImage view(pixels, heif_image_get_width(decoded, heif_channel_interleaved),
                      heif_image_get_height(decoded, heif_channel_interleaved), stride, format);
    if (view.isNull()) refuseDamaged(QObject::tr("it has no pixels"));
    QImage image = view.convertToFormat(alpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) refuseForMemory();
    return image;
}

QImage imageFromYCbCr(heif_image* decoded, int reduction) {
    const std::optional<cv::Matx34f> toBgr = yCbCrToBgr(decoded);
    if (!toBgr || heif_image_get_colorspace(decoded) != heif_colorspace_YCbCr) return {};
    const QSize full(heif_image_get_width(decoded, heif_channel_Y),
                     heif_image_get_height(decoded, heif_channel_Y));
    const QSize reduced = reducedSize(full, reduction);
    const cv::Size size(reduced.width(), reduced.height());
    std::vector<cv::Mat> planes;
    for (const heif_channel channel : {heif_channel_Y, heif_channel_Cb, heif_channel_Cr}) {
        int stride = 0;
        uchar* bytes = heif_image_get_plane(decoded, channel, &stride);
        if (!bytes || heif_image_get_bits_per_pixel_range(decoded, channel) != 8) return {};
        cv::Mat plane(heif_image_get_height(decoded, channel), heif_image_get_width(decoded, channel), CV_8U,
                      bytes, stride);
        if (plane.empty()) return {};
        cv::resize(plane, planes.emplace_back(), size, 0, 0,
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

QColorSpace colourSpaceOf(const heif_color_profile_nclx& profile) {
    const QPointF white(profile.color_primary_white_x, profile.color_primary_white_y);
    const QPointF red(profile.color_primary_red_x, profile.color_primary_red_y);
    const QPointF green(profile.color_primary_green_x, profile.color_primary_green_y);
    const QPointF blue(profile.color_primary_blue_x, profile.color_primary_blue_y);
    if (white.isNull()) return {};
    if (profile.transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ)
        return {white, red, green, blue, toneTable(pqLight)};
    if (profile.transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_HLG)
        return {white, red, green, blue, toneTable(hlgLight)};
    const bool isWide = profile.color_primaries == heif_color_primaries_SMPTE_EG_432_1 ||
                        profile.color_primaries == heif_color_primaries_ITU_R_BT_2020_2_and_2100_0;
    return isWide ? QColorSpace(white, red, green, blue, QColorSpace::TransferFunction::SRgb) : QColorSpace();
}

}  // namespace likeness::photos
