#pragma once

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class TileView;

/// Fills a view with the people whose name holds `search`, whatever its case and accents, each with their
/// most recent photo. The person who has the face `except` is left out.
void showPeople(TileView& view, const Context& context, const QString& search, FaceId except = 0);

/// Fills a view with single faces, each captioned by `caption`.
void showFaces(TileView& view, const Context& context, const Faces& faces,
               const std::function<QString(const Overview&, FaceId)>& caption);

}  // namespace likeness::ui::people_workspace
