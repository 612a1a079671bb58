#include "ui/people/family/member_painter.h"

#include <QPainter>
#include <QPalette>

#include "ui/common/theme.h"
#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {

void paintPortrait(QPainter& painter, const QRectF& square, const album::Member& member, Pictures& pictures,
                   const QPalette& palette) {
    constexpr double kSideForFullBadge = 96;
    pictures.paintFace(painter, square, member.face, palette);
    if (!member.isFaceGuessed) return;
    const double scale = std::clamp(square.width() / kSideForFullBadge, 0.6, 1.0);
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(scale, scale);
    paintBadge(painter, {QPointF(), square.size() / scale}, Badge::Guessed, palette);
    painter.restore();
}

void paintMemberRow(QPainter& painter, const QRect& row, const album::Member& member, const QString& detail,
                    Pictures& pictures, const QPalette& palette) {
    constexpr int kMargin = 4;
    const int side = row.height() - 2 * kMargin;
    paintPortrait(painter, QRectF(row.left() + kMargin, row.top() + kMargin, side, side), member, pictures,
                  palette);
    const QFontMetrics metrics = painter.fontMetrics();
    const int lines = detail.isEmpty() ? 1 : 2;
    QRect line(row.left() + side + 3 * kMargin, row.top() + (row.height() - lines * metrics.height()) / 2,
               row.width() - side - 4 * kMargin, metrics.height());
    for (const auto& [text, role] :
         {std::pair(member.name, QPalette::WindowText), std::pair(detail, QPalette::PlaceholderText)}) {
        painter.setPen(palette.color(role));
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    }
}

void paintPlate(QPainter& painter, const QRectF& area, bool isChosen, const QPalette& palette) {
    const QColor accent = palette.color(isChosen ? QPalette::Highlight : QPalette::PlaceholderText);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChosen ? QPen(accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(blend(palette.color(QPalette::Window), accent, 0.14));
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 8, 8);
}

}  // namespace likeness::ui::people_workspace
