#pragma once

#include "ui/explore/canvas/editor.h"
#include "ui/explore/canvas/frame.h"

class QPainter;

/// What the canvas shows on the screen alone.
namespace likeness::ui::explore {

/// The selection, the lasso, and the brush at `pointer`.
void paintEditing(QPainter& painter, const Frame& frame, const Editor& editor,
                  std::optional<QPointF> pointer);

/// A point's name, its value where it belongs to P, and its place.
QStringList describe(const Frame& frame, const Hit& hit);
void paintHoverCard(QPainter& painter, const Frame& frame, const Hit& hit);

void paintNotice(QPainter& painter, const Frame& frame, const QString& text);

}  // namespace likeness::ui::explore
