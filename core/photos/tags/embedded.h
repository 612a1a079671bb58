#pragma once

#include <QByteArray>
#include <QHash>
#include <QMap>
#include <QSize>
#include <QString>

#include <optional>

// The one place that calls Exiv2. Its XMP toolkit has global state, so the calls take turns.
namespace likeness::photos {

/// The metadata inside a photo's file.
struct Embedded {
    QHash<QString, QString> tags;  ///< The EXIF and IPTC values that matter, by Exiv2's tag name ("Make").
    QByteArray xmp;
    QByteArray olderTagsAsXmp;  ///< The caption, author, rights, keywords and places of its EXIF and IPTC.
    QSize size;                 ///< Stored; empty if unknown.
    std::optional<int> containerOrientation;  ///< HEIF and JPEG XL have their own, which outranks EXIF's.
};

/// Never throws: it gives what could be read.
Embedded readEmbedded(const QString& path);

struct NewTags {
    QByteArray xmp;                ///< It replaces the file's.
    QMap<QString, QString> older;  ///< EXIF and IPTC values by Exiv2's key. An empty one removes the tag.
    QString cameraTagsFrom;        ///< A photo whose camera, exposure and position are taken over.

    bool isEmpty() const { return xmp.isEmpty(); }
};

/// An image file with these tags and its others. Of a JPEG, the part before the pixels will do. Empty where
/// the format takes no tags, or not so many, or the file is damaged.
QByteArray withTags(const QByteArray& file, const NewTags& tags);

/// One of a RAW file's previews as an image file, the largest at rank 0; empty past the last.
QByteArray embeddedPreview(const QString& path, int rank);

}  // namespace likeness::photos
