#pragma once

#include "ui/explore/canvas/frame.h"
#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {

/// A word to write beside a mark once everything else is drawn.
struct Caption {
    QPointF pixel;
    QString text;
    double gap = 9;
    bool bold = false;
};

/// How the answers come about: the boxes, the ball, the median and the candidates, or the current step.
std::vector<Caption> paintWorkings(QPainter& painter, const Frame& frame);

}  // namespace likeness::ui::explore
