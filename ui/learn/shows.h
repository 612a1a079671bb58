#pragma once

#include "core/teaching/lecture.h"
#include "ui/learn/frame.h"
#include "ui/slides/show.h"

/// A lesson's three views, as the stage, the exports and a lecture take them.
namespace likeness::ui::learn {

slides::Show runShow(const SharedRecording& recording, bool truthShown);

/// The published results beside the run, and then our own arithmetic with the run's numbers.
slides::Show whyShow(const SharedRecording& recording, bool truthShown);

/// It starts with the theory's curves and no trials. Throws for a bad scene.
slides::Show experimentShow(const lessons::Scene& scene);

/// Records the scene, and gives one of those. Its picture is the run at the scene's step.
slides::Show showOfScene(const lessons::Scene& scene, teaching::Slide::View view,
                         const std::stop_token& stop);

/// The models' errors against the gap in rank, with the class's own once that gives no truth away. A lesson
/// without values has the risk of a vote against its length in their place.
Plot errorPlot(const Frame& frame);

}  // namespace likeness::ui::learn
