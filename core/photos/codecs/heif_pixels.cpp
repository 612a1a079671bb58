#include "core/photos/codecs/heif_pixels.h"

#include <QObject>

#include <cmath>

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
