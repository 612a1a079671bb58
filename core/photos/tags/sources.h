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
    xmp::Packet olderTags;              ///< Embedded::olderTagsAsXmp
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

/// Whether what the sidecar lacks of the photo's own lists was removed by somebody. digiKam, which writes
/// through Exiv2, copies them all, and drops a list with its last item. darktable need not have copied any.
bool isDigiKams(const xmp::Packet& sidecar);
bool isWrittenByExiv2(const xmp::Packet& sidecar);

/// Throws io::Failure with the reason alone.
xmp::Packet parseSidecar(const QByteArray& bytes);

}  // namespace likeness::photos
