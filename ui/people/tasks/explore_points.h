#pragma once

#include "ui/common/picture_points.h"
#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

/// Every described face that is not ignored as a point, with the person who has `face` as the query.
/// Call it on the album's thread. Throws io::Failure.
PicturePoints explorePoints(album::Album& album, FaceId face);

}  // namespace likeness::ui::people_workspace
