#pragma once

#include <QtGlobal>

#include <vector>

class QIODevice;

namespace likeness::photos {

/// What the boxes of a HEIC or AVIF file (ISO/IEC 23008-12) say about its main image, and libheif 1.15 does
/// not tell: how it is turned, and which tiles it is made of.
struct HeifLayout {
    bool understood = false;
    int orientation = 1;
    bool cropped = false;
    std::vector<quint32> tiles;       ///< Item ids, row by row; empty unless the image is a grid.
    std::vector<qint64> hiddenFlags;  ///< File positions of the bytes whose lowest bit hides a tile.
};

HeifLayout readHeifLayout(QIODevice& file);

}  // namespace likeness::photos
