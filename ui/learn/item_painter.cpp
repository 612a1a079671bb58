#include "ui/learn/item_painter.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>
#include <QPalette>

#include "core/common/drawings/portrait.h"
#include "ui/common/theme.h"

namespace likeness::ui::learn {
namespace {

constexpr double kTileRounding = 0.12;

/// Shows through a transparent logo. Both white and black can be read on it, in either theme.
constexpr QColor kPictureGround(208, 208, 208);

QImage decodeWithin(const QByteArray& bytes, int side) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setScaledSize(reader.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

/// A PDF or a web page may be enlarged, and stores each image once, so all its small tiles share one size.
double pixelsFor(const QPainter& painter, double side) {
    const bool isOnPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    return isOnPixels ? side * painter.device()->devicePixelRatioF() : std::max(160.0, side * 1.5);
}

QRectF standingIn(const QRectF& box, double height) {
    return box.adjusted(0, box.height() * 0.88 * (1 - height), 0, 0);
}

void writeOnTile(QPainter& painter, const QRectF& box, const QString& text, double pixels,
                 const QColor& ink) {
    QFont font = painter.font();
    font.setPixelSize(std::max(7, qRound(pixels)));
    const double needed = QFontMetricsF(font).horizontalAdvance(text);
    if (needed > box.width())
        font.setPixelSize(std::max(7, static_cast<int>(pixels * std::max(0.6, box.width() / needed))));
    painter.save();
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
    painter.restore();
}

}  // namespace

QColor ItemPainter::colourOf(crowd::Item item, bool revealed, const QPalette& palette) const {
    if (!revealed) return palette.color(QPalette::Mid);
    return seriesColour(items_.hasTypes ? items_.truth.type(item) : 0, palette);
}

const QImage& ItemPainter::imageOf(crowd::Item item, double pixels) {
    int side = 32;
    while (side < pixels && side < 800) side += side / 2;
    if (const QImage* known = images_.object({item, side})) return *known;
    auto* image = new QImage(items_.pictures.isEmpty() ? drawFace(item, side)
                                                       : decodeWithin(items_.pictures[item], side));
    images_.insert({item, side}, image, image->sizeInBytes());
    return *image;
}

QImage ItemPainter::drawFace(crowd::Item item, int side) const {
    constexpr double kOldest = 85;
    const double greatest = items_.truth.value(items_.truth.greatestFirst().front());
    const double age = items_.truth.value(item) * std::min(1.0, kOldest / greatest);
    QImage rounded(side, side, QImage::Format_ARGB32_Premultiplied);
    rounded.fill(Qt::transparent);
    QPainter painter(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // Each photo has colours of its own, or they would give away who is the same person.
    painter.setBrush(drawings::portrait(items_.seed, items_.person(item), age, side, item));
    painter.drawRoundedRect(QRectF(rounded.rect()), side * kTileRounding, side * kTileRounding);
    painter.end();
    return rounded;
}

void ItemPainter::paintHotel(QPainter& painter, const QRectF& tile, crowd::Item item,
                             const QPalette& palette) const {
    const double unit = tile.width() / 11;
    const int floors = 3 + qRound(2 * items_.height(item));
    const QRectF house(tile.left() + 2 * unit, tile.bottom() - (1.4 * floors + 1) * unit, 7 * unit,
                       (1.4 * floors + 1) * unit);
    painter.fillRect(house, colourOf(item, true, palette));
    for (int floor = 0; floor < floors; ++floor)
        for (int window = 0; window < 3; ++window)
            painter.fillRect(QRectF(house.left() + (1 + 2 * window) * unit,
                                    house.top() + (0.7 + 1.4 * floor) * unit, unit, 0.8 * unit),
                             palette.color(QPalette::Base));
    writeOnTile(painter, {tile.left(), house.top() - 2.8 * unit, tile.width(), 2.8 * unit},
                QString(items_.typeNames[item].left(1).toInt(), u'★'), 2.2 * unit,
                palette.color(QPalette::Text));
    if (!items_.hasValues || unit < 3) return;
    const QRectF sign(house.left(), house.bottom() - 2.8 * unit, house.width(), 2.8 * unit);
    painter.fillRect(sign, blend(palette.color(QPalette::Base), colourOf(item, true, palette), 0.3));
    writeOnTile(painter, sign, items_.valueText(item), 2.6 * unit, palette.color(QPalette::Text));
}

void ItemPainter::paint(QPainter& painter, const QRectF& tile, crowd::Item item, bool revealed,
                        const QPalette& palette) {
    using lessons::ItemStyle;
    const double height = revealed && items_.hasValues ? items_.height(item) : 1;
    const QColor colour = colourOf(item, revealed, palette);
    if (tile.width() < kSmallestTile) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(standingIn(tile, height), colour);
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    if (items_.style == ItemStyle::Faces || !items_.pictures.isEmpty()) {
        const QImage& image = imageOf(item, pixelsFor(painter, std::max(tile.width(), tile.height())));
        QRectF fitted(QPointF(), QSizeF(image.size()).scaled(tile.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(tile.center());
        if (!items_.pictures.isEmpty() && image.hasAlphaChannel()) painter.fillRect(tile, kPictureGround);
        painter.setBrush(Qt::black);  // Qt's PDF writer would give the image a translucent brush's alpha
        painter.drawImage(fitted, image);
        return;
    }
    const QColor card = blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.07);
    const double rounding = tile.width() * kTileRounding;
    painter.setPen(blend(card, palette.color(QPalette::Text), 0.14));
    painter.setBrush(card);
    painter.drawRoundedRect(tile, rounding, rounding);
    painter.setPen(Qt::NoPen);
    if (revealed && items_.style == ItemStyle::Hotels) return paintHotel(painter, tile, item, palette);
    const bool bar = revealed && items_.style == ItemStyle::Bars;
    if (revealed) {
        painter.setBrush(blend(card, colour, bar ? 0.7 : 0.4));
        painter.drawRoundedRect(standingIn(tile, height), rounding, rounding);
    }
    // A type's letter repeats what its colour says.
    const QString& text = bar && items_.hasTypes ? items_.typeNames[item] : items_.tags[item];
    const double pixels = items_.style == ItemStyle::Rows ? std::max(9.0, tile.width() * 0.18)
                                                          : std::max(9.0, tile.width() * 0.32);
    writeOnTile(painter, tile.adjusted(1, 0, -1, 0), text, pixels, palette.color(QPalette::Text));
}

}  // namespace likeness::ui::learn
