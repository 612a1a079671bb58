#pragma once

#include "ui/learn/stage.h"

/// Each algorithm's picture of the stage's board.
namespace likeness::ui::learn {

/// The tournament, with its X-trees, its tallies and the rule of each level.
void paintTree(Stage& stage, const QRectF& area);

/// The places taken so far, out of `places`.
void paintPodium(Stage& stage, const QRectF& area, int places);

/// The pivot and the list that it sweeps.
void paintSweep(Stage& stage, const QRectF& area);

/// The clusters that have left the list.
void paintClusters(Stage& stage, const QRectF& area);

/// One row for each halving of the intervals, or for each round of heats.
void paintTiers(Stage& stage, const QRectF& area);

/// Arranges those of the above that the lesson needs at this step.
void paintPicture(Stage& stage, const QRectF& area);

}  // namespace likeness::ui::learn
