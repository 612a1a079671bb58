#pragma once

#include <QSet>

#include "core/album/session/snapshot.h"

/// When a file is cropped or retouched beyond recognition, the library keeps what it showed before as a
/// missing photo, in case that comes back. To the user nothing is missing, so the window leaves those out.
namespace likeness::ui::people_workspace {

/// The missing photos whose file is there, and holds another picture now.
QSet<people::PhotoId> earlierVersionsIn(const library::Catalog& catalog);

/// The result without the faces of those photos, and without the people who have no other.
std::shared_ptr<const people::Result> resultWithout(const QSet<people::PhotoId>& photos,
                                                    const album::Snapshot& snapshot);

}  // namespace likeness::ui::people_workspace
