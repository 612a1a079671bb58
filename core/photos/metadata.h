#pragma once

#include <QDateTime>
#include <QRectF>
#include <QStringList>

#include <vector>

namespace likeness::photos {

/// A face that another program marked.
struct Region {
    QString name;  ///< May be empty.
    QRectF area;   ///< From 0 to 1, in the upright image.
};

struct Metadata {
    QDateTime taken;  ///< The wall-clock time, held as UTC; invalid unless it is a believable capture date.
    QString camera;   ///< Make and model; empty if unknown.
    std::vector<Region> regions;
    int orientation = 1;              ///< The one that decode() applies; see orientation.h.
    QStringList brokenSidecars = {};  ///< The names of its XMP sidecars that could not be read.
};

/// Reads the photo's metadata and its sidecars. Never throws: broken metadata gives what could be read.
Metadata readMetadata(const QString& path);

}  // namespace likeness::photos
