#include "core/photos/metadata.h"

#include <exiv2/exiv2.hpp>

#include "core/photos/file_names.h"

namespace likeness::photos {

Metadata readMetadata(const QString& path) {
    Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
    try {
        const auto image = Exiv2::ImageFactory::open(nativePath(path).toStdString(), false);
        image->readMetadata();
        const auto text = [&](const char* key) {
            return QString::fromStdString(image->exifData()[key].toString());
        };
        return {QDateTime::fromString(text("Exif.Photo.DateTimeOriginal") + 'Z', "yyyy:MM:dd hh:mm:sst"),
                text("Exif.Image.Model"),
                {}};
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace likeness::photos
