#pragma once

#include "core/teaching/lecture.h"
#include "ui/explore/model.h"
#include "ui/slides/show.h"

namespace likeness::ui::explore {

/// A scene as slides: the steps of its chosen approximation, its picture with its layers, the theorem with
/// our argument, or the experiment. It searches anew, so it is not for the GUI thread. Throws.
slides::Show showOfScene(const DisplayedScene& shown, teaching::Slide::View view,
                         const std::stop_token& stop);

slides::Show experimentShow(const Scene& scene, const std::stop_token& stop);

}  // namespace likeness::ui::explore
