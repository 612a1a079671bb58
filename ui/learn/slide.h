#pragma once

#include "ui/learn/slide_painter.h"
#include "ui/slides/page.h"

namespace likeness::ui::learn {

using SharedArt = std::shared_ptr<ItemPainter>;

/// A step of the run: its picture, the sentence on what happened, the pseudocode and the counters.
slides::Page stepPage(const Frame& frame, const SharedArt& art);

/// Paints that page in the painter's font, or the question where one waits for the class. Returns where each
/// item stands.
std::vector<QRectF> paintSlide(QPainter& painter, const QRectF& area, const Frame& frame,
                               const SharedArt& art, const QPalette& palette, const Motion& motion = {});

}  // namespace likeness::ui::learn
