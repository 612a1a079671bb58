#include "ui/slides/sheet.h"

#include "ui/common/theme.h"

namespace likeness::ui::slides {

Sheet::Sheet(QPainter& canvas, const QPalette& colours)
    : painter(canvas), palette(colours), line(QFontMetricsF(canvas.font()).height()), font_(canvas.font()) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

QColor Sheet::colour(Ink ink) const {
    if (ink == Ink::Good) return goodColour(palette);
    if (ink == Ink::Bad) return badColour(palette);
    return palette.color(ink == Ink::Accent  ? QPalette::Highlight
                         : ink == Ink::Quiet ? QPalette::PlaceholderText
                                             : QPalette::Text);
}

QColor Sheet::tint(Ink ink, double share) const {
    return blend(palette.color(QPalette::Base), colour(ink), share);
}

QFont Sheet::fontFor(const TextLook& type) const {
    QFont font = font_;
    font.setPointSizeF(font_.pointSizeF() * type.scale);
    if (type.bold) font.setWeight(QFont::DemiBold);
    return font;
}

void Sheet::write(const QRectF& box, Qt::Alignment alignment, const QString& text, const TextLook& type) {
    painter.setFont(fontFor(type));
    painter.setPen(colour(type.ink));
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() + 1));
    painter.setFont(font_);
}

void Sheet::writeParagraph(const QRectF& box, Qt::Alignment alignment, const QString& text, TextLook type) {
    const auto fits = [&] {
        const QRectF needed = QFontMetricsF(fontFor(type)).boundingRect(box, Qt::TextWordWrap, text);
        return needed.width() <= box.width() + 1 && needed.height() <= box.height() + 1;
    };
    while (type.scale > 0.6 && !fits()) type.scale *= 0.92;
    painter.setFont(fontFor(type));
    painter.setPen(colour(type.ink));
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap, text);
    painter.setFont(font_);
}

TypeBox Sheet::set(const QString& marked, double width, const TextLook& type) const {
    return typeset(marked, fontFor(type), width);
}

void Sheet::write(QPointF topLeft, const TypeBox& text, Ink ink) {
    painter.setPen(colour(ink));
    text.paint(painter, topLeft);
}

void Sheet::panel(const QRectF& box, const QColor& fill, const QPen& outline) {
    const double rounding = std::min(line * 0.4, box.width() / 5);
    painter.setPen(outline);
    painter.setBrush(fill);
    if (rounding < 2)
        painter.fillRect(box, fill);
    else
        painter.drawRoundedRect(box, rounding, rounding);
}

QFont slideFont(QFont base, QSizeF size, bool presenting) {
    const double line = QFontMetricsF(base).height();
    const QSizeF lines = presenting ? QSizeF(52, 26) : QSizeF(66, 36);
    base.setPointSizeF(
        base.pointSizeF() *
        std::max(1.0, std::min(size.width() / lines.width(), size.height() / lines.height()) / line));
    return base;
}

QPalette paperPalette() {
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Window, QColor(0xf2f2f2));
    paper.setColor(QPalette::Mid, QColor(0xb8b8b8));
    paper.setColor(QPalette::PlaceholderText, QColor(0x5f5f5f));
    paper.setColor(QPalette::Highlight, QColor(0x0b66c3));
    for (const auto role : {QPalette::Text, QPalette::WindowText}) paper.setColor(role, QColor(0x1a1a1a));
    return paper;
}

int screenResolution() {
    return QImage(1, 1, QImage::Format_Mono).logicalDpiY();
}

}  // namespace likeness::ui::slides
