#pragma once

#include "ui/learn/slide_painter.h"

/// Each algorithm's picture of the run at the slide's step.
namespace likeness::ui::learn {

/// The tournament, with its X-trees, its tallies and the rule of each level.
void paintTree(SlidePainter& slide, const QRectF& area);

/// The places taken so far, out of `places`.
void paintPodium(SlidePainter& slide, const QRectF& area, int places);

/// The pivot and the list that it sweeps.
void paintSweep(SlidePainter& slide, const QRectF& area);

/// The clusters that have left the list.
void paintClusters(SlidePainter& slide, const QRectF& area);

/// One row for each halving of the intervals, or for each round of heats.
void paintTiers(SlidePainter& slide, const QRectF& area);

/// Arranges those of the above that the lesson needs at this step.
void paintPicture(SlidePainter& slide, const QRectF& area);

}  // namespace likeness::ui::learn
