#pragma once

#include "core/album/library/photo_store.h"

namespace likeness::library {

struct ScanTask {
    photos::FoundFile file;
    /// The photo that this path held at the last scan.
    std::optional<PhotoId> earlier;
    /// Its sidecars have changed, so its metadata is read again even if its content is known.
    bool newSidecars = false;
};

struct ScanPlan {
    /// Files that may be a missing photo come first, so that a photo which has only moved is found before
    /// its faces could be handed to an edited version at its old path.
    std::vector<ScanTask> tasks;
    /// RAW files that stand or fall with a JPEG among the tasks or already known.
    std::vector<photos::FoundFile> companions;
};

/// Compares the folder with the library, records which files are gone or back, and lists what must be read.
/// With `redoWith`, that includes the photos that another pipeline analysed. Call it inside Database::write.
ScanPlan planScan(Database& database, PhotoStore& store, const photos::Walk& walk,
                  const std::optional<analysis::Pipeline>& redoWith);

/// Gives each companion its JPEG's photo. Returns those whose JPEG was unreadable, to be read themselves.
std::vector<ScanTask> attachCompanions(Database& database, PhotoStore& store,
                                       const std::vector<photos::FoundFile>& companions);

}  // namespace likeness::library
