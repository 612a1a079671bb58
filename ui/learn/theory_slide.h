#pragma once

#include "ui/common/plot.h"
#include "ui/learn/slide_painter.h"

namespace likeness::ui::learn {

/// The models' errors against the gap in rank, with the run's own once that gives no truth away. A lesson
/// without values has the risk of a vote against its length in their place.
Plot errorPlot(const Frame& frame);

/// The error plot, the terms of the bound, and each formula with this run's numbers.
void paintTheorySlide(SlidePainter& slide, const QRectF& page);

}  // namespace likeness::ui::learn
