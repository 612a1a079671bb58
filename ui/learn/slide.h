#pragma once

#include "ui/learn/slide_painter.h"

namespace likeness::ui::learn {

/// The type for a slide or an experiment of this size: `base`, enlarged on a large screen or for a projector.
QFont slideFont(QFont base, QSizeF size, bool presenting);

/// Paints a whole step in the painter's font: title, picture, pseudocode, counters and the sentence on what
/// happened; or the question or the theory, as the frame's page says. Returns where each item stands.
std::vector<QRectF> paintSlide(QPainter& painter, const QRectF& area, const Frame& frame, ItemPainter& art,
                               const QPalette& palette, const Motion& motion = {});

}  // namespace likeness::ui::learn
