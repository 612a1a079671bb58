#pragma once

#include <memory>

#include "core/faces/analysis/analyser.h"
#include "core/faces/analysis/renditions.h"
#include "core/faces/stages/describer.h"

namespace likeness::analysis {

/// The work on one photo, once it is known which part of its file that is.
class PhotoAnalyser {
public:
    PhotoAnalyser(std::unique_ptr<faces::Detector> detector, std::unique_ptr<faces::Describer> describer)
        : detector_(std::move(detector)), describer_(std::move(describer)) {}

    /// In pixels of the photo itself.
    faces::Detections detect(Renditions& photo);

    /// Describes what was detected, and the known boxes. Those and the result are in the frame of the page.
    /// With `standUp`, a print is turned as its faces say.
    Analysis describe(Renditions& photo, faces::Detections found, const std::vector<QRectF>& knownBoxes,
                      bool standUp = false) const;

private:
    std::unique_ptr<faces::Detector> detector_;
    std::unique_ptr<faces::Describer> describer_;
};

}  // namespace likeness::analysis
