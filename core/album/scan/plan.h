#pragma once

#include "core/album/library/folders.h"
#include "core/album/library/photo_store.h"

namespace likeness::library {

struct ScanTask {
    photos::FoundFile file;  ///< with its stored path
    /// The content that this path held at the last scan.
    std::optional<PhotoId> earlier;
    /// It has the size of a missing photo.
    bool mayHaveMoved = false;
};

struct ScanPlan {
    /// Files that may have moved come first, so that a photo which has only moved is found before its faces
    /// could be handed to an edited version at its old path.
    std::vector<ScanTask> tasks;
    /// RAW and corrected files that may be one shot with the picture of their name. They go once that has
    /// been read.
    std::vector<ScanTask> companions;
};

/// The files of the folders that are there, with their stored paths.
photos::Walk walkFolders(const Folders& folders, const std::stop_token& stop);

/// Compares the walk with the library, records which files are gone or back, and lists what must be read,
/// which includes the `outdated` contents. Call it inside Database::write.
ScanPlan planScan(Database& database, const photos::Walk& walk, const std::vector<PhotoId>& outdated);

}  // namespace likeness::library
