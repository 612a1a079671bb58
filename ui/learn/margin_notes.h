#pragma once

#include "ui/learn/stage.h"

namespace likeness::ui::learn {

/// The column beside the picture: the pseudocode, and under it the counters or the question for the class.
void paintMarginNotes(Stage& stage, const QRectF& area);

}  // namespace likeness::ui::learn
