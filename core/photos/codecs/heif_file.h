#pragma once

#include <libheif/heif.h>

#include <QColorSpace>
#include <QImage>

#include <memory>

#include "core/photos/codecs/heif_layout.h"

namespace likeness::photos {

/// An open HEIC or AVIF file, and its main image. Everything throws io::Failure.
class HeifFile {
public:
    /// Reads from `file` for as long as it lives.
    explicit HeifFile(QIODevice& file);
    Q_DISABLE_COPY_MOVE(HeifFile)

    const HeifLayout& layout() const { return layout_; }
    QSize storedSize() const;
    bool hasAlpha() const;
    /// A TIFF structure, or empty.
    QByteArray exif() const;
    QByteArray xmp() const;
    QColorSpace colourSpace() const;

    /// With `transformed`, libheif crops, turns and mirrors as the file says.
    QImage decode(bool transformed) const;
    QSize tileSize(quint32 item) const;
    QImage decodeTile(quint32 item) const;

private:
    using Handle = std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)>;

    bool read(char* bytes, qint64 count);
    Handle tile(quint32 item) const;
    QByteArray metadata(const char* type, QByteArrayView contentType) const;

    QIODevice& file_;
    qint64 size_;
    HeifLayout layout_;
    heif_reader reader_{};
    std::unique_ptr<heif_context, decltype(&heif_context_free)> context_{nullptr, heif_context_free};
    Handle main_{nullptr, heif_image_handle_release};
};

}  // namespace likeness::photos
