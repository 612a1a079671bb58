#pragma once

#include <vector>

#include "core/photos/file_kinds.h"
#include "core/photos/tags/embedded.h"
#include "core/photos/tags/xmp.h"

namespace likeness::photos {

/// A sidecar past this size is not read.
constexpr qint64 kMostSidecarBytes = 32'000'000;

/// A photo's own metadata and its XMP sidecars.
struct TagSources {
    Embedded embedded;
    xmp::Packet embeddedXmp;
    std::vector<xmp::Packet> sidecars;  ///< The one that counts most comes first.
    QStringList brokenSidecars;         ///< The names of those that could not be read.

    /// The first value of an XMP property, from the sidecars and then from the photo.
    QString xmpText(const char* name) const;
    /// The first value of a property in the sidecars.
    QString sidecarText(const char* name) const;

    int orientation() const;
    QString camera() const;
};

TagSources readTagSources(const QString& path);

/// The contents of the photo's readable sidecars of one kind, the most specific first.
QByteArrayList readSidecars(const QString& photoPath, FileKind kind);

}  // namespace likeness::photos
