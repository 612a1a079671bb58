#pragma once

#include <QCache>
#include <QImage>

#include "core/learn/item_set.h"

class QPainter;
class QPalette;

namespace likeness::ui::learn {

/// Draws the items of one set. It keeps the faces and pictures that it drew, so each thread needs its own.
class ItemPainter {
public:
    /// Below this width an item is a plain bar.
    static constexpr double kSmallestTile = 14;

    explicit ItemPainter(const lessons::ItemSet& items) : items_(items) {}

    /// Unless `revealed`, the drawing shows neither value nor type; a face or a picture is always just that.
    void paint(QPainter& painter, const QRectF& tile, crowd::Item item, bool revealed,
               const QPalette& palette);

private:
    QColor colourOf(crowd::Item item, bool revealed, const QPalette& palette) const;
    /// At least `pixels` wide or high, from the cache.
    const QImage& imageOf(crowd::Item item, double pixels);
    QImage drawFace(crowd::Item item, int side) const;
    void paintHotel(QPainter& painter, const QRectF& tile, crowd::Item item, const QPalette& palette) const;

    const lessons::ItemSet& items_;
    QCache<QPair<int, int>, QImage> images_{64 << 20};
};

}  // namespace likeness::ui::learn
