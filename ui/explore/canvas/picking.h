#pragma once

#include "ui/explore/canvas/background.h"
#include "ui/explore/canvas/editor.h"

namespace likeness::ui::explore {

/// The point under the pointer. Where both sets have one there, that of the tools' set wins.
std::optional<Hit> pick(const Frame& frame, const Background& background, PointRole toolsSet, QPointF pixel);

/// False where P covers the canvas, so that a drag that is meant to pan does not move one of its points.
bool canGrab(const Hit& hit, const Scene& scene, const PointLayer* points, PointRole toolsSet);

}  // namespace likeness::ui::explore
