#pragma once

#include "core/teaching/lecture.h"
#include "ui/slides/show.h"

namespace likeness::ui::lecture {

/// A slide's pages: its scene's, in the lecturer's words. With points it is one page, the last of its view.
/// It runs the scene, so it is not for the GUI thread. Throws io::Failure for a bad scene.
slides::Show showOfSlide(const teaching::Slide& slide, const std::stop_token& stop);

slides::Deck deckOf(const teaching::Lecture& lecture, const QFont& font);

}  // namespace likeness::ui::lecture
