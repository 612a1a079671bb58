#pragma once

#include <libheif/heif.h>

#include <QColorSpace>
#include <QImage>

#include <memory>

namespace likeness::photos {

/// An open HEIC or AVIF file, and its main image. Everything throws io::Failure.
class HeifFile {
public:
    static HeifFile fromPath(const QString& path);
    static HeifFile fromBytes(QByteArray bytes);

    QSize storedSize() const;
    bool hasAlpha() const;
    /// A TIFF structure, or empty.
    QByteArray exif() const;
    QByteArray xmp() const;
    QColorSpace colourSpace() const;

    /// With `transformed`, libheif crops, turns and mirrors as the file says.
    QImage decode(bool transformed) const;
    QImage decodeTile(quint32 item) const;

private:
    using Handle = std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)>;

    HeifFile();
    void findMainImage();
    QByteArray metadata(const char* type, QByteArrayView contentType) const;

    QByteArray bytes_;
    std::unique_ptr<heif_context, decltype(&heif_context_free)> context_{nullptr, heif_context_free};
    Handle main_{nullptr, heif_image_handle_release};
};

}  // namespace likeness::photos
