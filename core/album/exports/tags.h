#pragma once

#include "core/album/exports/job.h"
#include "core/photos/sidecar.h"

// What sidecars and copies tell other programs.
namespace likeness::exports {

using TaggedFaces = std::vector<photos::SidecarContent::Face>;

/// Each photo's confirmed names, and the guessed ones if they were asked for. `areaOf` gives shares.
std::map<people::PhotoId, TaggedFaces> taggedFaces(
    const Job& job, const std::function<QRectF(const library::Face&)>& areaOf,
    const std::function<QString(const people::Person&)>& nameOf);

/// Nothing for a date that XMP cannot say, that the file has already, or that nobody should rely on.
std::optional<photos::SidecarContent::Date> taggedDate(const people::PhotoDate& date, const Options& options);

}  // namespace likeness::exports
