#pragma once

#include <QPainter>
#include <QPalette>

#include "ui/slides/typeset.h"

namespace likeness::ui::slides {

enum class Ink { Text, Quiet, Accent, Good, Bad };
struct TextLook {
    double scale = 1;
    Ink ink = Ink::Text;
    bool bold = false;
};
/// The scale of captions and badges.
constexpr double kSmall = 0.8;

/// Draws the text and panels of a slide. Lengths are in `line`, the height of the painter's font, so that
/// one drawing serves a window, a projector and a file.
class Sheet {
public:
    Sheet(QPainter& canvas, const QPalette& colours);

    QColor colour(Ink ink) const;
    /// The card's colour with a little of `ink`.
    QColor tint(Ink ink, double share) const;
    QFont fontFor(const TextLook& type) const;

    /// One line, cut short where it does not fit.
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, const TextLook& type);
    /// Wrapped, in smaller type where it does not fit.
    void writeParagraph(const QRectF& box, Qt::Alignment alignment, const QString& text, TextLook type);
    /// Marked text, set for write().
    TypeBox set(const QString& marked, double width, const TextLook& type) const;
    void write(QPointF topLeft, const TypeBox& text, Ink ink);
    void panel(const QRectF& box, const QColor& fill, const QPen& outline = Qt::NoPen);

    QPainter& painter;
    const QPalette& palette;
    const double line;

private:
    QFont font_;
};

/// The type for a slide of this size: `base`, enlarged on a large screen or for a projector.
QFont slideFont(QFont base, QSizeF size, bool presenting);

/// For what is printed or handed out, whatever the theme.
QPalette paperPalette();

/// The dots an inch at which a file's text is as large as it was measured for the screen.
int screenResolution();

}  // namespace likeness::ui::slides
