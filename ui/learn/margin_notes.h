#pragma once

#include "ui/learn/slide_painter.h"

namespace likeness::ui::learn {

/// The column beside the picture: the pseudocode, and under it the key and the counters.
void paintMarginNotes(SlidePainter& slide, const QRectF& area);

}  // namespace likeness::ui::learn
