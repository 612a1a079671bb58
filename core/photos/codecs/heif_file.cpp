#include "core/photos/codecs/heif_file.h"

#include <QObject>
#include <QtEndian>

#include <array>
#include <cmath>
#include <mutex>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/file_names.h"

namespace likeness::photos {
namespace {

void requireHeif(const heif_error& error) {
    if (error.code == heif_error_Ok) return;
    if (error.code == heif_error_Invalid_input || error.code == heif_error_Decoder_plugin_error)
        refuseDamaged(error.message);
    throw io::Failure(
        QObject::tr("libheif cannot open the image (%1).").arg(QString(error.message).trimmed()));
}

QImage decodeHandle(const heif_image_handle* handle, bool transformed) {
    const std::unique_ptr<heif_decoding_options, decltype(&heif_decoding_options_free)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->ignore_transformations = !transformed;
    options->convert_hdr_to_8bit = true;
    const bool alpha = heif_image_handle_has_alpha_channel(handle);
    heif_image* decoded = nullptr;
    requireHeif(heif_decode_image(handle, &decoded, heif_colorspace_RGB,
                                  alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB,
                                  options.get()));
    std::unique_ptr<heif_image, decltype(&heif_image_release)> owner(decoded, heif_image_release);

    int stride = 0;
    uchar* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    const QImage::Format format = !alpha ? QImage::Format_RGB888
                                  : heif_image_handle_is_premultiplied_alpha(handle)
                                      ? QImage::Format_RGBA8888_Premultiplied
                                      : QImage::Format_RGBA8888;
    const QImage view(pixels, heif_image_get_width(decoded, heif_channel_interleaved),
                      heif_image_get_height(decoded, heif_channel_interleaved), stride, format);
    if (view.isNull()) refuseDamaged(QObject::tr("it has no pixels"));
    QImage image = view.convertToFormat(alpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) refuseForMemory();
    return image;
}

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

}  // namespace

HeifFile::HeifFile() {
    static std::once_flag once;
    std::call_once(once, [] { heif_init(nullptr); });
    context_.reset(heif_context_alloc());
    // Callers already decode one photo on each core.
    heif_context_set_max_decoding_threads(context_.get(), 0);
}

HeifFile HeifFile::fromPath(const QString& path) {
    HeifFile file;
    requireHeif(heif_context_read_from_file(file.context_.get(), nativePath(path).constData(), nullptr));
    file.findMainImage();
    return file;
}

HeifFile HeifFile::fromBytes(QByteArray bytes) {
    HeifFile file;
    file.bytes_ = std::move(bytes);
    requireHeif(heif_context_read_from_memory_without_copy(file.context_.get(), file.bytes_.constData(),
                                                           file.bytes_.size(), nullptr));
    file.findMainImage();
    return file;
}

void HeifFile::findMainImage() {
    heif_image_handle* handle = nullptr;
    requireHeif(heif_context_get_primary_image_handle(context_.get(), &handle));
    main_.reset(handle);
}

QSize HeifFile::storedSize() const {
    return {heif_image_handle_get_ispe_width(main_.get()), heif_image_handle_get_ispe_height(main_.get())};
}

bool HeifFile::hasAlpha() const {
    return heif_image_handle_has_alpha_channel(main_.get());
}

QByteArray HeifFile::metadata(const char* type, QByteArrayView contentType) const {
    std::array<heif_item_id, 16> ids{};
    const int count =
        heif_image_handle_get_list_of_metadata_block_IDs(main_.get(), type, ids.data(), ids.size());
    for (int index = 0; index < count; ++index) {
        if (!QByteArrayView(heif_image_handle_get_metadata_content_type(main_.get(), ids[index]))
                 .startsWith(contentType))
            continue;
        QByteArray bytes(qsizetype(heif_image_handle_get_metadata_size(main_.get(), ids[index])), 0);
        requireHeif(heif_image_handle_get_metadata(main_.get(), ids[index], bytes.data()));
        return bytes;
    }
    return {};
}

QByteArray HeifFile::exif() const {
    const QByteArray block = metadata("Exif", {});
    return block.size() < 4 ? QByteArray()
                            : block.mid(4 + qsizetype(qFromBigEndian<quint32>(block.constData())));
}

QByteArray HeifFile::xmp() const {
    return metadata("mime", "application/rdf+xml");
}

QColorSpace HeifFile::colourSpace() const {
    QByteArray icc(qsizetype(heif_image_handle_get_raw_color_profile_size(main_.get())), 0);
    if (!icc.isEmpty() &&
        heif_image_handle_get_raw_color_profile(main_.get(), icc.data()).code == heif_error_Ok)
        return rgbColourSpace(icc);
    heif_color_profile_nclx* profile = nullptr;
    if (heif_image_handle_get_nclx_color_profile(main_.get(), &profile).code != heif_error_Ok) return {};
    const QColorSpace colours = colourSpaceOf(*profile);
    heif_nclx_color_profile_free(profile);
    return colours;
}

QImage HeifFile::decode(bool transformed) const {
    return decodeHandle(main_.get(), transformed);
}

QImage HeifFile::decodeTile(quint32 item) const {
    heif_image_handle* handle = nullptr;
    requireHeif(heif_context_get_image_handle(context_.get(), item, &handle));
    const Handle tile(handle, heif_image_handle_release);
    requireAllowedSize(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle));
    return decodeHandle(handle, false);
}

}  // namespace likeness::photos
