#pragma once

#include <unordered_set>

#include "core/album/scan/handover.h"
#include "core/album/scan/job.h"
#include "core/album/scan/scan.h"

namespace likeness::library {

/// What became of one task.
struct ScanOutcome {
    QByteArray hash;                 ///< empty where the file could not be read at all
    std::vector<FaceId> knownFaces;  ///< the faces behind the job's known boxes
    /// Absent where the hash alone has settled it.
    std::optional<Examination> examination;
};

/// Writes a scan's outcomes to the library.
class Recorder {
public:
    Recorder(Database& database, PhotoStore& store, ScanSummary& summary);

    /// One transaction. `outcomes` belong to the tasks from `first` on.
    void commit(const std::vector<ScanTask>& tasks, std::size_t first,
                const std::vector<ScanOutcome>& outcomes);

    /// Tells readers if photos that they know have changed. They then read everything again, so not too
    /// often.
    void announceChanges();

private:
    void record(const ScanTask& task, const ScanOutcome& outcome);
    PhotoId addPhoto(const ScanTask& task, const ScanOutcome& outcome);
    void updateFaces(PhotoId photo, const ScanOutcome& outcome);
    bool mattersToUser(const StoredFace& face);

    Database& database_;
    PhotoStore& store_;
    ScanSummary& summary_;
    Handover handover_;
    std::optional<std::unordered_set<FaceId>> mentioned_;  ///< holds for one transaction
    bool changedKnownPhotos_ = false;
};

}  // namespace likeness::library
