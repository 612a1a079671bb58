#include "tests/core/photos/fixtures.h"

#include <QBuffer>
#include <QPainter>
#include <QtEndian>

#include <filesystem>
#include <fstream>

#include "core/common/io/file_names.h"
#include "tests/support/paths.h"

namespace likeness::photos::fixtures {
namespace {

QByteArray little(quint32 value, int bytes) {
    QByteArray result(4, 0);
    qToLittleEndian(value, result.data());
    return result.left(bytes);
}

/// Appends a directory after its long values, and returns its position.
quint32 appendDirectory(QByteArray& tiff, const Tags& tags) {
    QByteArray directory = little(tags.size(), 2);
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        directory += little(tag.key(), 2);
        const bool isText = tag->typeId() == QMetaType::QString;
        if (!isText && tag->typeId() != QMetaType::QByteArray) {
            directory += little(tag->toUInt() > 0xFFFF || tag.key() == 0x8769 ? 4 : 3, 2) + little(1, 4) +
                         little(tag->toUInt(), 4);
            continue;
        }
        const QByteArray bytes = isText ? tag->toByteArray() + '\0' : tag->toByteArray();
        directory += little(isText ? 2 : 7, 2) + little(bytes.size(), 4);
        directory += bytes.size() <= 4 ? bytes.leftJustified(4, 0) : little(tiff.size(), 4);
        tiff += bytes;
    }
    const auto position = quint32(tiff.size());
    tiff += directory + little(0, 4);
    return position;
}

}  // namespace

QImage quadrants(QSize size) {
    QImage image(2, 2, QImage::Format_RGB32);
    image.setPixelColor(0, 0, Qt::red);
    image.setPixelColor(1, 0, Qt::green);
    image.setPixelColor(0, 1, Qt::blue);
    image.setPixelColor(1, 1, Qt::yellow);
    return image.scaled(size);
}

QString quadrantColours(const QImage& image) {
    QString letters;
    for (const int row : {1, 3}) {
        for (const int column : {1, 3}) {
            const QRgb pixel = image.pixel(column * image.width() / 4, row * image.height() / 4);
            letters += "KRGYBMCW"[qRed(pixel) / 128 + qGreen(pixel) / 128 * 2 + qBlue(pixel) / 128 * 4];
        }
    }
    return letters;
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QString samplePath(const QString& name) {
    return test::sourcePath("tests/core/photos/samples/" + name);
}

QByteArray tiffWith(const Tags& tags, const QByteArray& payload) {
    Tags main;
    Tags exif;
    for (auto tag = tags.begin(); tag != tags.end(); ++tag)
        (tag.key() >= 0x9000 && tag.key() < 0xC000 && tag.key() >> 8 != 0x9C ? exif : main)[tag.key()] = *tag;
    QByteArray tiff = "II" + little(42, 2) + little(0, 4) + payload;
    if (!exif.isEmpty()) main[0x8769] = appendDirectory(tiff, exif);
    const quint32 position = appendDirectory(tiff, main);
    return tiff.replace(4, 4, little(position, 4));
}

QByteArray withSegment(QByteArray jpeg, int application, const QByteArray& content) {
    const qsizetype size = content.size() + 2;
    return jpeg.insert(
        2, QByteArray("\xFF") + char(0xE0 + application) + char(size >> 8) + char(size) + content);
}

QByteArray jpegWith(const Tags& tags, const QByteArray& xmp, const QImage& image) {
    QByteArray jpeg = encoded(image, "JPEG");
    if (!xmp.isEmpty()) jpeg = withSegment(jpeg, 1, QByteArray("http://ns.adobe.com/xap/1.0/") + '\0' + xmp);
    return tags.isEmpty() ? jpeg : withSegment(jpeg, 1, QByteArray("Exif\0\0", 6) + tiffWith(tags));
}

QByteArray ciffSegment(quint32 seconds) {
    const auto heap = [](quint16 tag, const QByteArray& value) {
        return value + little(1, 2) + little(tag, 2) + little(value.size(), 4) + little(0, 4) +
               little(value.size(), 4);
    };
    return "II" + little(14, 4) + "HEAPJPGM" + heap(0x300A, heap(0x180E, little(seconds, 4)));
}

QByteArray xmpWith(const QByteArray& properties) {
    return R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/">
        <rdf:Description rdf:about="" xmlns:exif="http://ns.adobe.com/exif/1.0/"
        xmlns:tiff="http://ns.adobe.com/tiff/1.0/" xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/"
        xmlns:mwg-rs="http://www.metadataworkinggroup.com/schemas/regions/"
        xmlns:stArea="http://ns.adobe.com/xmp/sType/Area#" xmlns:MP="http://ns.microsoft.com/photo/1.2/"
        xmlns:lr="http://ns.adobe.com/lightroom/1.0/" xmlns:digiKam="http://www.digikam.org/ns/1.0/"
        xmlns:ext="http://iptc.org/std/Iptc4xmpExt/2008-02-29/"
        xmlns:MPRI="http://ns.microsoft.com/photo/1.2/t/RegionInfo#"
        xmlns:MPReg="http://ns.microsoft.com/photo/1.2/t/Region#">)" +
           properties + "</rdf:Description></rdf:RDF></x:xmpmeta>";
}

QByteArray mwgFace(const QByteArray& name, double x, double y, const QByteArray& more) {
    return R"(<rdf:li><rdf:Description mwg-rs:Type="Face")" +
           (name.isEmpty() ? name : " mwg-rs:Name=\"" + name + '"') +
           R"(><mwg-rs:Area stArea:w="0.2" stArea:h="0.1" stArea:x=")" + QByteArray::number(x) +
           "\" stArea:y=\"" + QByteArray::number(y) + "\"/>" + more + "</rdf:Description></rdf:li>";
}

QByteArray mwgList(const QByteArray& faces) {
    return R"(<mwg-rs:Regions rdf:parseType="Resource"><mwg-rs:RegionList><rdf:Bag>)" + faces +
           "</rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>";
}

QByteArray microsoftList(const QByteArray& name, const QByteArray& rectangle) {
    return R"(<MP:RegionInfo rdf:parseType="Resource"><MPRI:Regions><rdf:Bag><rdf:li )" +
           (name.isEmpty() ? name : "MPReg:PersonDisplayName=\"" + name + '"') + " MPReg:Rectangle=\"" +
           rectangle + "\"/></rdf:Bag></MPRI:Regions></MP:RegionInfo>";
}

QString centres(const std::vector<Region>& regions) {
    QStringList parts;
    for (const Region& region : regions)
        parts << region.name +
                     QString::asprintf(" %.2f %.2f", region.area.center().x(), region.area.center().y());
    return parts.join("; ");
}

// QTemporaryDir cannot remove a file whose name is not UTF-8.
Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path().toStdString(), ignored);
    setAutoRemove(false);
}

QString Folder::put(const QString& name, const QByteArray& content) const {
    const std::filesystem::path path = io::nativePath(filePath(name)).toStdString();
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << content.toStdString();
    return filePath(name);
}

}  // namespace likeness::photos::fixtures
