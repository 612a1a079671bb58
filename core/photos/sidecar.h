#pragma once

#include <QSize>

#include <vector>

#include "core/common/io/failure.h"
#include "core/photos/metadata.h"

namespace likeness::photos {

/// Writes named faces as MWG regions to the XMP sidecar at `sidecarPath`, in one step, making its folder if
/// need be. The areas are in the stored frame (see orientation.h).
///
/// An existing sidecar keeps all that it had, but a region at one of the faces takes that face's name. A new
/// one starts from the photo's other sidecars and its own XMP, as some programs read a sidecar instead of the
/// photo. Returns false if the sidecar already said all this. Throws UnreadableSidecar or io::Failure.
bool writeSidecar(const QString& photoPath, const QString& sidecarPath, const std::vector<Region>& faces,
                  QSize storedSize);

/// The file in the way could not be understood, and was left as it is.
class UnreadableSidecar : public io::Failure {
public:
    using Failure::Failure;
};

}  // namespace likeness::photos
