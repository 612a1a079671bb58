#include "ui/people/pictures/marks.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include "ui/common/theme.h"

namespace likeness::ui::people_workspace {
namespace {

void strokeOnPhoto(QPainter& painter, const QPainterPath& path, bool meant, const QPalette& palette) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, meant ? QPen(Qt::white, 5) : QPen(QColor(0, 0, 0, 90), 3.5));
    painter.strokePath(path, meant ? QPen(palette.color(QPalette::Highlight), 3) : QPen(Qt::white, 1.5));
    painter.restore();
}

}  // namespace

void paintBadge(QPainter& painter, const QRectF& picture, Badge badge, const QPalette& palette) {
    paintBadgeAt(painter, picture.topRight() + QPointF(-16, 16), badge, palette);
}

void paintBadgeAt(QPainter& painter, QPointF centre, Badge badge, const QPalette& palette) {
    if (badge == Badge::None) return;
    const bool ticked = badge == Badge::Ticked;
    const QColor ink = ticked ? palette.color(QPalette::Base) : QColor(Qt::white);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(ticked ? goodColour(palette) : QColor(0, 0, 0, badge == Badge::Blank ? 70 : 150));
    painter.drawEllipse(QPointF(), 11, 11);
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (ticked) painter.drawPolyline(QPolygonF({QPointF(-5, 0), QPointF(-1.5, 4), QPointF(5, -4)}));
    if (badge == Badge::Crossed) painter.drawLines({QLineF(-4, -4, 4, 4), QLineF(-4, 4, 4, -4)});
    if (badge == Badge::Guessed) {
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(14);
        painter.setFont(font);
        painter.drawText(QRectF(-11, -11, 22, 22), Qt::AlignCenter, "?");
    }
    painter.restore();
}

void paintChip(QPainter& painter, QPointF centre, const QString& text, const QColor& ink,
               const QColor& plate) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 14 * metrics.height());
    QRectF area(0, 0, metrics.horizontalAdvance(shown) + metrics.height(), metrics.height() + 6);
    area.moveCenter(centre);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.restore();
}

void paintBox(QPainter& painter, const QRectF& box, bool meant, const QPalette& palette) {
    QPainterPath path;
    path.addRoundedRect(box, 6, 6);
    strokeOnPhoto(painter, path, meant, palette);
}

void paintOutline(QPainter& painter, const QPolygonF& outline, const QPalette& palette) {
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    strokeOnPhoto(painter, path, true, palette);
}

}  // namespace likeness::ui::people_workspace
