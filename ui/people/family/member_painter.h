#pragma once

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

/// Their face, marked if it is a guess, or the blank that stands for one.
void paintPortrait(QPainter& painter, const QRectF& square, const album::Member& member, Pictures& pictures,
                   const QPalette& palette);

/// The portrait at the left, and beside it the name above `detail`.
void paintMemberRow(QPainter& painter, const QRect& row, const album::Member& member, const QString& detail,
                    Pictures& pictures, const QPalette& palette);

/// The plate behind a row or a box that is chosen, or under the pointer.
void paintPlate(QPainter& painter, const QRectF& area, bool isChosen, const QPalette& palette);

}  // namespace likeness::ui::people_workspace
