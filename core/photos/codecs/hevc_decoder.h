#pragma once

#include <QImage>

#include <memory>

#include "core/photos/codecs/heif_layout.h"

namespace likeness::photos {

/// Decodes the tiles of a phone's HEIC with libde265, which libheif uses too. Going around libheif saves
/// about a quarter of the time: it starts a thread for each tile, and converts every pixel to RGB before any
/// can be reduced.
class HevcDecoder {
public:
    HevcDecoder(QIODevice& file, int reduction);

    /// Null unless the tile is sound, 8-bit HEVC in a common kind of YCbCr. Then libheif has to try.
    QImage decode(const HeifTile& tile);

private:
    bool push(const HeifTile& tile);

    QIODevice& file_;
    int reduction_;
    std::shared_ptr<void> decoder_;
};

}  // namespace likeness::photos
