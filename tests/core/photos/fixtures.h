#pragma once

#include <QImage>
#include <QMap>
#include <QTemporaryDir>
#include <QVariant>

#include "core/photos/metadata.h"

namespace likeness::photos::fixtures {

/// Red and green above blue and yellow, so that each of the eight orientations looks different.
QImage quadrants(QSize size = {96, 64});
/// The nearest of those colours in each quarter: "RGBY" for the upright picture.
QString quadrantColours(const QImage& image);

QByteArray encoded(const QImage& image, const char* format);
QString samplePath(const QString& name);

/// TIFF tags by number. A value is text, bytes, or a number.
using Tags = QMap<quint16, QVariant>;
enum Tag : quint16 {
    kDescription = 0x10E,
    kMake = 0x10F,
    kModel = 0x110,
    kOrientation = 0x112,
    kSoftware = 0x131,
    kModified = 0x132,
    kArtist = 0x13B,
    kCopyright = 0x8298,
    kOriginal = 0x9003,
    kDigitised = 0x9004,
    kOriginalZone = 0x9011,
    kWindowsTitle = 0x9C9B,
    kWindowsComment = 0x9C9C,
    kWindowsKeywords = 0x9C9E,
    kFileSource = 0xA300,
};

/// A TIFF structure. `payload` stands at position 8, and tags from 0x9000 to 0xBFFF go into the EXIF
/// directory, apart from those of Windows.
QByteArray tiffWith(const Tags& tags, const QByteArray& payload = {});
QByteArray jpegWith(const Tags& tags, const QByteArray& xmp = {}, const QImage& image = quadrants());
QByteArray withSegment(QByteArray jpeg, int application, const QByteArray& content);
/// The start of a JPEG from a Canon camera before EXIF.
QByteArray ciffSegment(quint32 seconds);

/// A packet around properties, which may use the usual prefixes.
QByteArray xmpWith(const QByteArray& properties);
QByteArray mwgFace(const QByteArray& name, double x, double y, const QByteArray& more = {});
QByteArray mwgList(const QByteArray& faces);
QByteArray microsoftList(const QByteArray& name, const QByteArray& rectangle);

/// "Ann 0.25 0.50; Bob 0.75 0.50": each region's name and centre.
QString centres(const std::vector<Region>& regions);

class Folder : public QTemporaryDir {
public:
    Folder() = default;
    ~Folder();

    /// Takes any name that walk() can return, and gives the file's path.
    QString put(const QString& name, const QByteArray& content) const;
};

}  // namespace likeness::photos::fixtures
