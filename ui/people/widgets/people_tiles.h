#pragma once

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class TileView;
struct Tile;

/// Gives the tile the "?" if nobody has said that its face is its person.
void markIfGuessed(Tile& tile, const Overview& overview);

enum class Portrait {
    Cover,   ///< the chosen one, or else the most recent, which may be a guess
    Anchor,  ///< the face that an edit of the person speaks of; it is the row's id too
};

/// Fills a view with the people whose name holds `search`, whatever its case and accents. The person who has
/// the face `except` is left out.
void showPeople(TileView& view, const Context& context, const QString& search, Portrait portrait,
                FaceId except = 0);

/// Fills a view with bare faces.
void showFaces(TileView& view, const Faces& faces);

/// Fills a view with single faces, each captioned by `caption`.
void showFaces(TileView& view, const Context& context, const Faces& faces,
               const std::function<QString(const Overview&, FaceId)>& caption);

}  // namespace likeness::ui::people_workspace
