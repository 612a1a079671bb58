#pragma once

#include <vector>

#include "core/photos/tags/embedded.h"
#include "core/photos/tags/takeout.h"
#include "core/photos/tags/xmp.h"

namespace likeness::photos {

/// A photo's own metadata and its sidecars.
struct TagSources {
    Embedded embedded;
    xmp::Packet embeddedXmp;
    std::vector<xmp::Packet> sidecars;  ///< The one that counts most comes first.
    Takeout takeout;
    QDateTime fileTime;
    UnreadSidecars unread;

    /// The first value of an XMP property, from the sidecars and then from the photo.
    QString xmpText(const char* name) const;
    /// The first value of a property in the sidecars.
    QString sidecarText(const char* name) const;

    int orientation() const;
    QString camera() const;
};

/// Without any sidecar.
TagSources readOwnTags(const QString& path);

/// Without what these libraries wrote, and without any library's guesses.
TagSources readTagSources(const QString& path, const QStringList& libraries = {});

/// Throws io::Failure with the reason alone.
xmp::Packet parseSidecar(const QByteArray& bytes);

}  // namespace likeness::photos
