#pragma once

#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

/// The whole page that the photo is on, as a picture that Pictures can paint.
library::Photo pageOf(const library::Photo& photo, int quarterTurns = 0);

/// Where something about a print may be written: on its back, or else on the album page around it.
std::optional<library::Photo> otherSideOf(const Overview& overview, const library::Photo& photo);

}  // namespace likeness::ui::people_workspace
