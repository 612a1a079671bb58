#pragma once

#include "ui/learn/slide_painter.h"

namespace likeness::ui::learn {

/// The pairs that are out on the students' phones, each with its tally.
void paintRoundSlide(SlidePainter& slide, const QRectF& page);

}  // namespace likeness::ui::learn
