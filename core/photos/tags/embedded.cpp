#include "core/photos/tags/embedded.h"

#include <exiv2/exiv2.hpp>

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

#include <mutex>

#include "core/common/io/file_names.h"
#include "core/common/io/system.h"
#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/heif_file.h"
#include "core/photos/tags/early_cameras.h"
#include "core/photos/tags/png_text.h"

namespace likeness::photos {
namespace {

std::unique_lock<std::mutex> lockExiv2() {
    static std::mutex mutex;
    static std::once_flag once;
    std::call_once(once, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
#if defined(EXV_ENABLE_BMFF) && !EXIV2_TEST_VERSION(0, 28, 3)
        Exiv2::enableBMFF();
#endif
    });
    return std::unique_lock(mutex);
}

auto openWithExiv2(const QString& path) {
    // Exiv2 would take a relative path such as "http://..." for an address.
    return Exiv2::ImageFactory::open(io::nativePath(path.startsWith('/') ? path : "./" + path).toStdString(),
                                     false);
}

template <typename Key, typename Data>
void takeTags(const Data& data, std::initializer_list<const char*> keys, Embedded& embedded) {
    if (data.empty()) return;
    for (const char* key : keys)
        if (const auto tag = data.findKey(Key(key)); tag != data.end())
            embedded.tags[QString::fromStdString(tag->tagName())] =
                QString(tag->toString().c_str()).trimmed();
}

/// Dates are left out, as a date in a sidecar outranks the photo's own, which has its zone.
QByteArray olderTagsAsXmp(const Exiv2::ExifData& exif, const Exiv2::IptcData& iptc) {
    // EXIF's texts go by way of IPTC, whose converter alone copes with those that are not UTF-8.
    Exiv2::IptcData texts;
    for (const auto& [from, to] :
         {std::pair{"ImageDescription", "Caption"}, {"Artist", "Byline"}, {"Copyright", "Copyright"}})
        if (const auto tag = exif.findKey(Exiv2::ExifKey(std::string("Exif.Image.") + from));
            tag != exif.end())
            if (const QByteArray text = QByteArray(tag->toString().c_str()).trimmed(); !text.isEmpty())
                texts[std::string("Iptc.Application2.") + to] = text.toStdString();
    Exiv2::XmpData xmp;
    Exiv2::copyIptcToXmp(texts, xmp);
    Exiv2::copyIptcToXmp(iptc, xmp);
    for (const char* key : {"Xmp.photoshop.DateCreated", "Xmp.xmp.CreateDate"})
        if (const auto date = xmp.findKey(Exiv2::XmpKey(key)); date != xmp.end()) xmp.erase(date);
    if (const auto tag = exif.findKey(Exiv2::ExifKey("Exif.Photo.UserComment")); tag != exif.end())
        if (const auto* comment = dynamic_cast<const Exiv2::CommentValue*>(&tag->value()))
            if (const QString text = QString(comment->comment().c_str()).trimmed(); !text.isEmpty())
                xmp["Xmp.exif.UserComment"] = "lang=x-default " + text.toStdString();
    std::string packet;
    if (!xmp.empty()) Exiv2::XmpParser::encode(packet, xmp, Exiv2::XmpParser::omitPacketWrapper);
    return QByteArray::fromStdString(packet);
}

void takeExif(const Exiv2::ExifData& exif, Embedded& embedded) {
    takeTags<Exiv2::ExifKey>(
        exif,
        {"Exif.Image.Orientation", "Exif.Image.Make", "Exif.Image.Model", "Exif.Image.Software",
         "Exif.Image.ImageDescription", "Exif.Image.DateTimeOriginal", "Exif.Photo.DateTimeOriginal",
         "Exif.Photo.DateTimeDigitized", "Exif.Photo.FileSource", "Exif.GPSInfo.GPSDateStamp",
         "Exif.GPSInfo.GPSTimeStamp", "Exif.GPSInfo.GPSLatitude", "Exif.Image.DateTime",
         "Exif.Photo.SubSecTimeOriginal", "Exif.Photo.SubSecTimeDigitized", "Exif.Photo.OffsetTimeOriginal",
         "Exif.Photo.OffsetTimeDigitized"},
        embedded);
    // Windows writes these in UTF-16, whatever the file's byte order.
    for (const char* name : {"XPTitle", "XPComment", "XPSubject", "XPKeywords"}) {
        const auto tag = exif.findKey(Exiv2::ExifKey(std::string("Exif.Image.") + name));
        if (tag == exif.end()) continue;
        QByteArray bytes(qsizetype(tag->size()), 0);
        tag->copy(reinterpret_cast<Exiv2::byte*>(bytes.data()), Exiv2::littleEndian);
        embedded.tags[name] = QString(QStringDecoder(QStringDecoder::Utf16LE)(bytes)).section(QChar(0), 0, 0);
    }
}

QByteArray xmpPacketOf(const Exiv2::Image& image) {
    if (!image.xmpPacket().empty()) return QByteArray::fromStdString(image.xmpPacket());
    const Exiv2::ExifData& exif = image.exifData();
    if (const auto tag = exif.findKey(Exiv2::ExifKey("Exif.Image.XMLPacket")); tag != exif.end()) {
        QByteArray packet(qsizetype(tag->size()), 0);
        tag->copy(reinterpret_cast<Exiv2::byte*>(packet.data()), Exiv2::littleEndian);
        return packet;
    }
    std::string packet;
    if (!image.xmpData().empty()) Exiv2::XmpParser::encode(packet, image.xmpData());
    return QByteArray::fromStdString(packet);
}

void readWithExiv2(const QString& path, Embedded& embedded) {
    const auto lock = lockExiv2();
    const auto image = openWithExiv2(path);
    const auto takeAll = [&] {
        takeExif(image->exifData(), embedded);
        takeTags<Exiv2::IptcKey>(
            image->iptcData(), {"Iptc.Application2.DateCreated", "Iptc.Application2.TimeCreated"}, embedded);
        embedded.xmp = xmpPacketOf(*image);
        embedded.size = QSize(int(image->pixelWidth()), int(image->pixelHeight()));
        embedded.olderTagsAsXmp = olderTagsAsXmp(image->exifData(), image->iptcData());
    };
    try {
        image->readMetadata();
    } catch (const std::exception&) {
        return takeAll();  // what came before the damage
    }
    takeAll();
}

void takeExifBlock(const QByteArray& bytes, Embedded& embedded) {
    if (bytes.isEmpty()) return;
    const auto lock = lockExiv2();
    Exiv2::ExifData exif;
    Exiv2::ExifParser::decode(exif, reinterpret_cast<const Exiv2::byte*>(bytes.constData()), bytes.size());
    takeExif(exif, embedded);
    embedded.olderTagsAsXmp = olderTagsAsXmp(exif, {});
}

/// A photo's EXIF without what describes its pixels or only its maker can read. Call it under the lock.
Exiv2::ExifData cameraTagsOf(const QString& path) try {
    const auto file = io::openFile(path);
    const Container container = containerOf(*file);
    Exiv2::ExifData all;
    if (container == Container::Heif || container == Container::JpegXl) {
        const QByteArray block =
            container == Container::Heif ? HeifFile(*file).exif() : readJpegXlTags(*file).exif;
        Exiv2::ExifParser::decode(all, reinterpret_cast<const Exiv2::byte*>(block.constData()), block.size());
    } else {
        const auto image = openWithExiv2(path);
        image->readMetadata();
        all = image->exifData();
    }
    static const QRegularExpression carried(
        R"(^Exif\.(Image\.(Make|Model|Artist|Copyright|ImageDescription)$|GPSInfo\.|)"
        R"(Photo\.(?!MakerNote|Pixel[XY]Dimension|ColorSpace|InteroperabilityTag|CFAPattern)))");
    Exiv2::ExifData kept;
    for (const Exiv2::Exifdatum& tag : all)
        if (QString::fromStdString(tag.key()).contains(carried)) kept.add(tag);
    return kept;
} catch (const std::exception&) {
    return {};
}

template <typename Key, typename Data>
void replaceTag(Data& data, const QString& name, const QString& value) {
    const Key key(name.toStdString());
    for (auto old = data.findKey(key); old != data.end(); old = data.findKey(key)) data.erase(old);
    if (!value.isEmpty()) data[key.key()] = value.toStdString();
}

}  // namespace

Embedded readEmbedded(const QString& path) {
    Embedded embedded;
    try {
        const auto file = io::openFile(path);
        const Container container = containerOf(*file);
        // libheif knows which blocks belong to the main image, and libjxl unpacks Brotli. Exiv2 does neither.
        if (container == Container::Heif) {
            const HeifFile heif(*file);
            embedded.containerOrientation = heif.layout().orientation;
            embedded.xmp = heif.xmp();
            embedded.size = heif.storedSize();
            takeExifBlock(heif.exif(), embedded);
            return embedded;
        }
        if (container == Container::JpegXl) {
            const JpegXlTags tags = readJpegXlTags(*file);
            embedded.containerOrientation = tags.orientation;
            embedded.xmp = tags.xmp;
            embedded.size = tags.storedSize;
            takeExifBlock(tags.exif, embedded);
            return embedded;
        }
        if (container == Container::Pdf) return embedded;
        if (const QString time = pngCreationTime(*file); !time.isEmpty())
            embedded.tags["CreationTime"] = time;
        file->seek(0);
        readWithExiv2(path, embedded);
        if (container == Container::Jpeg && embedded.tags.isEmpty())
            if (const QDateTime taken = earlyCameraDate(file->read(16 << 10)); taken.isValid())
                embedded.tags["DateTimeOriginal"] = taken.toString(Qt::ISODate);
    } catch (const std::exception&) {
        return embedded;
    }
    return embedded;
}

QByteArray withTags(const QByteArray& file, const NewTags& tags) try {
    const auto lock = lockExiv2();
    const auto image =
        Exiv2::ImageFactory::open(reinterpret_cast<const Exiv2::byte*>(file.constData()), file.size());
    if ((image->checkMode(Exiv2::mdXmp) & Exiv2::amWrite) == 0) return {};
    image->readMetadata();
    if (!tags.cameraTagsFrom.isEmpty()) image->setExifData(cameraTagsOf(tags.cameraTagsFrom));
    for (const auto& [key, value] : tags.older.asKeyValueRange()) {
        if (key.startsWith("Iptc"))
            replaceTag<Exiv2::IptcKey>(image->iptcData(), key, value);
        else
            replaceTag<Exiv2::ExifKey>(image->exifData(), key, value);
    }
    // The packet goes in as it is. Exiv2 looks for it in one place for a TIFF and in another for the rest.
    image->writeXmpFromPacket(true);
    image->xmpPacket() = tags.xmp.toStdString();
    image->xmpData().setPacket(tags.xmp.toStdString());
    image->writeMetadata();
    Exiv2::BasicIo& written = image->io();
    return {reinterpret_cast<const char*>(written.mmap()), qsizetype(written.size())};
} catch (const std::exception&) {
    return {};
}

QByteArray embeddedPreview(const QString& path, int rank) try {
    const auto lock = lockExiv2();
    const auto image = openWithExiv2(path);
    image->readMetadata();
    const Exiv2::PreviewManager manager(*image);
    const Exiv2::PreviewPropertiesList smallestFirst = manager.getPreviewProperties();
    if (rank >= std::ssize(smallestFirst)) return {};
    const Exiv2::PreviewImage preview = manager.getPreviewImage(*(smallestFirst.rbegin() + rank));
    return {reinterpret_cast<const char*>(preview.pData()), qsizetype(preview.size())};
} catch (const std::exception&) {
    return {};
}

}  // namespace likeness::photos
