#pragma once

#include <QCache>
#include <QImage>

#include "core/learn/item_set.h"

class QPainter;
class QPalette;

namespace likeness::ui::learn {

/// Draws the items of one set. It keeps the faces that it drew, so each thread needs its own.
class ItemPainter {
public:
    /// Below this width an item is a plain bar.
    static constexpr double kSmallestTile = 14;

    explicit ItemPainter(const lessons::ItemSet& items) : items_(items) {}

    /// Unless `revealed`, the drawing shows neither value nor type; a face is always just a face.
    void paint(QPainter& painter, const QRectF& tile, crowd::Item item, bool revealed,
               const QPalette& palette);

private:
    QColor colourOf(crowd::Item item, bool revealed, const QPalette& palette) const;
    const QImage& face(crowd::Item item, double pixels);
    void paintHotel(QPainter& painter, const QRectF& tile, crowd::Item item, const QPalette& palette) const;

    const lessons::ItemSet& items_;
    QCache<QPair<int, int>, QImage> faces_{64 << 20};
};

}  // namespace likeness::ui::learn
