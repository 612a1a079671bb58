#pragma once

#include "core/faces/stages/detector.h"
#include "core/faces/stages/photo.h"

namespace likeness::faces {

/// The photo's faces, best first, in pixels of its full size.
///
/// A detector sees a limited range of sizes and angles. One pass over an overview settles most photos; what
/// it leaves in doubt decides whether to look from further away, from the other three sides, or closer. Those
/// passes ask for a higher score than the first, so that they add no false boxes.
Detections findFaces(Detector& detector, const Photo& photo);

}  // namespace likeness::faces
