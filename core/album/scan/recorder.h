#pragma once

#include <unordered_set>

#include "core/album/library/file_store.h"
#include "core/album/scan/handover.h"
#include "core/album/scan/job.h"
#include "core/album/scan/scan.h"

namespace likeness::library {

/// What became of one task.
struct ScanOutcome {
    ScanTask task;
    QByteArray hash = {};  ///< empty where the file could not be read at all, and for a companion
    std::optional<StoredContent> known = {};  ///< as the library had it when the job was made
    bool redone = false;                      ///< by a better pipeline, whose word on the old boxes counts
    bool laidOutByHand = false;
    bool checkedForInfrared = false;
    WorkerReply reply = {};
};

/// Writes a scan's outcomes to the library.
class Recorder {
public:
    Recorder(Database& database, PhotoStore& store, ScanSummary& summary);

    /// One transaction.
    void commit(const std::vector<ScanOutcome>& outcomes);

    /// Pairs backs with their fronts, and tells readers if photos that they know have changed. They then read
    /// everything again, so not too often.
    void announceChanges();

private:
    void record(const ScanOutcome& outcome);
    PhotoId recordNewContent(const ScanOutcome& outcome);
    void recordAnalysedAgain(PhotoId id, const ScanOutcome& outcome);
    void recordRegions(PhotoId id, const ScanOutcome& outcome);
    bool isMentioned(FaceId face);

    Database& database_;
    PhotoStore& store_;
    FileStore files_;
    ScanSummary& summary_;
    Handover handover_;
    std::optional<std::unordered_set<FaceId>> mentioned_;  ///< holds for one transaction
    bool changedKnownPhotos_ = false;
};

}  // namespace likeness::library
