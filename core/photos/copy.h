#pragma once

#include <QDateTime>

#include "core/photos/sidecar.h"
#include "core/photos/view.h"

namespace likeness::photos {

/// A file to make of a photo, with what a library knows of it inside.
struct CopyOrder {
    View view;
    QString target = {};         ///< the new file's path, without its extension
    QStringList libraries = {};  ///< as in SidecarTarget
    /// Its faces and size are those of the view. Its faces replace every named face that the file had.
    SidecarContent content = {};
    QDateTime taken = {};               ///< a camera's moment, which perhaps only a sidecar had
    std::optional<QString> place = {};  ///< an empty one removes the photo's
    /// What to do with a format that takes no tags, such as HEIC: copy it and add a sidecar, or make a JPEG.
    bool keepsFormat = false;
};

struct CopyOutcome {
    QStringList endings;   ///< what follows `target` in each file that was written: ".HEIC", ".HEIC.xmp"
    QString writeProblem;  ///< why a file could not be written, as on a full disk
};

/// A JPEG, PNG, TIFF or WebP keeps its pixels and its other metadata. A print, a page and a restored photo
/// become a JPEG. Throws io::Failure, with the reason alone, for a photo that cannot be read.
CopyOutcome writeCopy(const CopyOrder& order);

}  // namespace likeness::photos
