#include "ui/people/widgets/tile_delegate.h"

#include <QPainter>

#include "ui/common/theme.h"
#include "ui/people/pictures/sides.h"
#include "ui/people/widgets/tile_model.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kTilePadding = 8;
constexpr int kTrackHeight = 16;
constexpr int kSmallestFace = 48;

void paintMarks(QPainter& painter, const Tile& tile, const QRectF& picture, const QPalette& palette) {
    const QColor plate(0, 0, 0, 170);
    if (tile.ringed) {
        painter.setPen(QPen(goodColour(palette), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(picture, 10, 10);
    }
    if (const QString word = tile.missing ? TileDelegate::tr("Missing") : tile.chip; !word.isEmpty())
        paintChip(painter, {picture.center().x(), picture.bottom() - 16}, word, Qt::white, plate);
    if (!tile.key.isEmpty())
        paintChip(painter, picture.topLeft() + QPointF(15, 15), tile.key, Qt::white, plate);
    paintBadge(painter, picture, tile.badge, palette);
}

void paintTrack(QPainter& painter, const Tile& tile, const QRect& cell, double y, const QPalette& palette) {
    const QPointF dot(QRectF(cell).center().x(), y);
    const QColor firm = palette.color(QPalette::Highlight);
    const QColor faint = palette.color(QPalette::PlaceholderText);
    const auto reach = [&](Tile::Link link, double x) {
        if (link == Tile::Link::None) return;
        painter.setPen(link == Tile::Link::Confirmed ? QPen(firm, 3, Qt::SolidLine, Qt::FlatCap)
                                                     : QPen(faint, 2, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(dot, QPointF(x, y));
    };
    reach(tile.before, cell.left());
    reach(tile.after, cell.right() + 1);
    const bool settled = tile.before != Tile::Link::Guessed && tile.after != Tile::Link::Guessed;
    painter.setPen(QPen(settled ? firm : faint, 2));
    painter.setBrush(settled ? firm : palette.color(QPalette::Window));
    painter.drawEllipse(dot, 4, 4);
}

void paintSelection(QPainter& painter, const QStyleOptionViewItem& option) {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    if (!selected && !focused && !hovered) return;
    const QColor page = option.palette.color(QPalette::Window);
    const QColor accent = option.palette.color(QPalette::Highlight);
    const QColor quiet = option.palette.color(QPalette::PlaceholderText);
    painter.setPen(selected ? QPen(accent, 2) : focused ? QPen(quiet, 1, Qt::DashLine) : QPen(Qt::NoPen));
    painter.setBrush(selected ? blend(page, accent, 0.16) : blend(page, quiet, hovered ? 0.12 : 0));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(2, 2, -2, -2), 12, 12);
}

}  // namespace

TileDelegate::TileDelegate(Pictures& pictures, TileFormat format, QObject* parent)
    : QAbstractItemDelegate(parent), pictures_(pictures), format_(format) {}

QSize TileDelegate::fit(QSize room, int count, const QFontMetrics& metrics) {
    const int captions = format_.captionLines * metrics.height() + (format_.captionLines > 0 ? 5 : 0);
    const QSize around(2 * kTilePadding, 2 * kTilePadding + captions + (format_.timeline ? kTrackHeight : 0));
    int columns = std::max(
        1, room.width() / ((format_.wholePhoto ? format_.side * 4 / 3 : format_.side) + around.width()));
    side_ = format_.side;
    if (format_.fitsAll) {
        side_ = 0;
        for (int tried = 1; tried <= std::max(1, count); ++tried) {
            const int rows = std::max(1, (count + tried - 1) / tried);
            const int side = std::min({format_.side, room.width() / tried - around.width(),
                                       room.height() / rows - around.height()});
            if (side >= side_) std::tie(side_, columns) = std::pair(side, tried);
        }
        if (side_ < kSmallestFace) {
            side_ = kSmallestFace;
            columns = std::max(1, room.width() / (side_ + around.width()));
        }
    }
    cell_ = {room.width() / columns, side_ + around.height()};
    if (format_.fitsAll && !format_.wholePhoto)
        cell_.setWidth(std::min(cell_.width(), side_ + 3 * around.width()));
    return cell_;
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return cell_;
}

void TileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Tile tile = static_cast<const TileModel*>(index.model())->tile(index.row());
    const QRect inner = option.rect.adjusted(kTilePadding, kTilePadding, -kTilePadding, -kTilePadding);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    paintSelection(*painter, option);

    QRectF picture(QPoint(inner.left() + (inner.width() - side_) / 2, inner.top()), QSize(side_, side_));
    painter->setOpacity(tile.dimmed || (tile.missing && !format_.wholePhoto) ? 0.45 : 1);
    if (format_.wholePhoto) {
        const QRectF frame(inner.left(), inner.top(), inner.width(), side_);
        if (const library::Photo* photo = tile.photoIn(pictures_.overview())) {
            const library::Photo shown = tile.outlines ? pageOf(*photo) : *photo;
            picture = pictures_.photoArea(frame, shown);
            pictures_.paintPhoto(*painter, frame, shown, option.palette);
            for (const QPolygonF& corners : tile.outlines.value_or(std::vector<QPolygonF>()))
                paintOutline(*painter, pictures_.outlineOn(frame, shown, corners), option.palette);
        }
        if (format_.fitsAll && tile.face != 0)
            paintBox(*painter, pictures_.boxArea(frame, tile.face), true, option.palette);
    } else {
        pictures_.paintFace(*painter, picture, tile.face, option.palette);
    }
    painter->setOpacity(1);
    paintMarks(*painter, tile, picture, option.palette);

    int y = inner.top() + side_ + 5;
    if (format_.timeline) {
        paintTrack(*painter, tile, option.rect, y + 6, option.palette);
        y += kTrackHeight;
    }
    const auto caption = [&](const QString& text, bool quiet) {
        const QRect line(option.rect.left() + 4, y, option.rect.width() - 8, option.fontMetrics.height());
        painter->setPen(option.palette.color(quiet ? QPalette::PlaceholderText : QPalette::WindowText));
        painter->drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        y += line.height();
    };
    if (format_.captionLines > 1 && !tile.quietTitle) {
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
    }
    if (format_.captionLines > 0) caption(tile.title, tile.quietTitle);
    painter->setFont(option.font);
    for (const QString& line : tile.detail.split('\n').mid(0, std::max(0, format_.captionLines - 1)))
        caption(line, true);
    painter->restore();
}

}  // namespace likeness::ui::people_workspace
