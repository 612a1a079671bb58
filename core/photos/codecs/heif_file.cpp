#include "core/photos/codecs/heif_file.h"

#include <QIODevice>

#include <algorithm>
#include <array>
#include <mutex>

#include "core/common/io/failure.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/heif_pixels.h"

namespace likeness::photos {
namespace {

void requireHeif(const heif_error& error) {
    if (error.code == heif_error_Ok) return;
    if (error.code == heif_error_Invalid_input || error.code == heif_error_Decoder_plugin_error)
        refuseDamaged(error.message);
    throw io::Failure(
        QObject::tr("libheif cannot open the image (%1).").arg(QString(error.message).trimmed()));
}

QImage decodeAsRgb(const heif_image_handle* handle, bool transformed) {
    const std::unique_ptr<heif_decoding_options, decltype(&heif_decoding_options_free)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->ignore_transformations = !transformed;
    options->convert_hdr_to_8bit = true;
    const bool alpha = heif_image_handle_has_alpha_channel(handle);
    const heif_chroma chroma = alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
    heif_image* decoded = nullptr;
    requireHeif(heif_decode_image(handle, &decoded, heif_colorspace_RGB, chroma, options.get()));
    const std::unique_ptr<heif_image, decltype(&heif_image_release)> owner(decoded, heif_image_release);
    return imageFromRgb(decoded, alpha, heif_image_handle_is_premultiplied_alpha(handle));
}

}  // namespace

HeifFile::HeifFile(QIODevice& file) : file_(file), size_(file.size()), layout_(readHeifLayout(file)) {
    static std::once_flag once;
    std::call_once(once, [] { heif_init(nullptr); });
    reader_.reader_api_version = 1;
    reader_.get_position = [](void* self) -> int64_t { return static_cast<HeifFile*>(self)->file_.pos(); };
    reader_.read = [](void* bytes, size_t count, void* self) -> int {
        return !static_cast<HeifFile*>(self)->read(static_cast<char*>(bytes), qint64(count));
    };
    reader_.seek = [](int64_t position, void* self) -> int {
        QIODevice& device = static_cast<HeifFile*>(self)->file_;
        return position < 0 || position > static_cast<HeifFile*>(self)->size_ || !device.seek(position);
    };
    reader_.wait_for_file_size = [](int64_t size, void* self) {
        return size <= static_cast<HeifFile*>(self)->size_ ? heif_reader_grow_status_size_reached
                                                           : heif_reader_grow_status_size_beyond_eof;
    };
    context_.reset(heif_context_alloc());
    // Callers already decode one photo on each core.
    heif_context_set_max_decoding_threads(context_.get(), 0);
    file.seek(0);
    requireHeif(heif_context_read_from_reader(context_.get(), &reader_, this, nullptr));
    heif_image_handle* handle = nullptr;
    requireHeif(heif_context_get_primary_image_handle(context_.get(), &handle));
    main_.reset(handle);
}

/// The file's bytes, but for the layout's own `meta` box.
bool HeifFile::read(char* bytes, qint64 count) {
    const qint64 start = file_.pos() - layout_.metaPosition;
    if (file_.read(bytes, count) != count) return false;
    const qint64 first = std::max<qint64>(start, 0),
                 end = std::min<qint64>(start + count, layout_.meta.size());
    if (first < end) std::copy_n(layout_.meta.constData() + first, end - first, bytes + (first - start));
    return true;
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
    return tiffInExifBox(metadata("Exif", {}));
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
    return decodeAsRgb(main_.get(), transformed);
}

HeifFile::Handle HeifFile::tile(quint32 item) const {
    heif_image_handle* handle = nullptr;
    requireHeif(heif_context_get_image_handle(context_.get(), item, &handle));
    Handle owner(handle, heif_image_handle_release);
    requireAllowedSize(heif_image_handle_get_ispe_width(handle), heif_image_handle_get_ispe_height(handle));
    return owner;
}

QSize HeifFile::tileSize(quint32 item) const {
    const Handle handle = tile(item);
    return {heif_image_handle_get_ispe_width(handle.get()), heif_image_handle_get_ispe_height(handle.get())};
}

QImage HeifFile::decodeTile(quint32 item) const {
    return decodeAsRgb(tile(item).get(), false);
}

}  // namespace likeness::photos
