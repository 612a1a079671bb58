#include <QIODevice>
#include <QPainter>

#include <numeric>

#include "core/photos/codecs/codecs.h"
#include "core/photos/codecs/heif_file.h"
#include "core/photos/codecs/hevc_decoder.h"
#include "core/photos/orientation.h"

namespace likeness::photos {
namespace {

// Phones store a photo as a grid of small tiles. Reducing each as it is decoded needs memory for the result
// alone, where libheif would first put all 200 megapixels together.
QImage joinTiles(QIODevice& file, const HeifFile& heif, int leastSide) {
    const std::vector<HeifTile>& tiles = heif.layout().tiles;
    const QSize size = heif.storedSize(), tileSize = heif.tileSize(tiles.front().item);
    const qint64 columns = (size.width() - 1) / tileSize.width() + 1;
    const qint64 rows = (size.height() - 1) / tileSize.height() + 1;
    if (columns * rows != std::ssize(tiles)) return {};

    int reduction = reductionFor(size, leastSide);
    reduction = std::min(reduction, std::gcd(tileSize.width(), tileSize.height()));
    while (tileSize.width() % reduction != 0 || tileSize.height() % reduction != 0) --reduction;
    const QSize step = tileSize / reduction;
    QImage image(reducedSize(size, reduction), QImage::Format_RGB32);
    if (image.isNull()) refuseForMemory();
    image.fill(Qt::white);
    HevcDecoder hevc(file, reduction);
    QPainter painter(&image);
    for (qint64 index = 0; index < std::ssize(tiles); ++index) {
        QImage tile = hevc.decode(tiles[index]);
        if (tile.isNull()) tile = reducedImage(heif.decodeTile(tiles[index].item), reduction);
        painter.drawImage(int(index % columns) * step.width(), int(index / columns) * step.height(), tile);
    }
    painter.end();
    return image;
}

}  // namespace

Stored decodeHeif(QIODevice& file, int leastSide) {
    const HeifFile heif(file);
    const HeifLayout& layout = heif.layout();
    Stored stored{{}, heif.storedSize()};
    requireAllowedSize(stored.fullSize.width(), stored.fullSize.height());

    if (!layout.tiles.empty() && !layout.cropped && !heif.hasAlpha())
        stored.image = joinTiles(file, heif, leastSide);
    if (stored.image.isNull()) {
        // Only libheif crops, and then it turns the image too.
        const bool transformed = layout.cropped || !layout.understood;
        const QImage whole =
            orientedImage(heif.decode(transformed), transformed ? inverseOrientation(layout.orientation) : 1);
        stored = {reducedImage(whole, reductionFor(whole.size(), leastSide)), whole.size()};
    }
    stored.image.setColorSpace(heif.colourSpace());
    return stored;
}

}  // namespace likeness::photos
