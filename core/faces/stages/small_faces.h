#pragma once

#include "core/faces/stages/detector.h"
#include "core/faces/stages/photo.h"

namespace likeness::faces {

/// What the first pass over a photo showed.
struct Overview {
    Detections seen;  ///< hints too, in pixels of the full size
    double scale = 1;
    int quarterTurns = 0;
};

/// Faces too small for the overview, in pixels of the full size; some may coincide.
///
/// Each sign of one is checked in a small window at a larger scale. Only where they prove to be a crowd is
/// the whole photo searched, tile by tile; and so on, up to eight times the overview's scale.
Detections findSmallFaces(Detector& detector, const Photo& photo, const Overview& overview);

}  // namespace likeness::faces
