#pragma once

#include "ui/learn/slide_painter.h"

namespace likeness::ui::learn {

/// The open question, large enough for the back row. It shows no earlier answer, which would sway the next.
void paintQuestionSlide(SlidePainter& slide, const QRectF& page);

}  // namespace likeness::ui::learn
