#pragma once

#include <QByteArray>

#include <vector>

class QIODevice;

namespace likeness::photos {

struct HeifTile {
    quint32 item;
    qint64 position, length;       ///< In the file; the length is 0 unless it lies in one piece.
    QByteArray hevcConfiguration;  ///< The content of its `hvcC` box, if it is HEVC.
    QByteArray colours;            ///< The content of its `colr` box, if that is of the type `nclx`.
};

/// What the boxes of a HEIC or AVIF file (ISO/IEC 23008-12) say about its main image, and libheif 1.15 does
/// not tell: how it is turned, and which tiles it is made of.
struct HeifLayout {
    bool understood = false;
    int orientation = 1;
    bool cropped = false;
    std::vector<HeifTile> tiles;  ///< Row by row; empty unless the image is a grid.
    /// The content of the `meta` box, as long as the file's own, but changed so that libheif 1.15 can use it.
    /// The tiles are not hidden, since it hands out no hidden image. The `tmap` item that iOS 18 adds for its
    /// gain map is gone, and nothing describes two images at once: it would refuse the whole file.
    QByteArray meta;
    qint64 metaPosition = 0;
};

HeifLayout readHeifLayout(QIODevice& file);

}  // namespace likeness::photos
