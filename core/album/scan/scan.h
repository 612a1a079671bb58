#pragma once

#include <QString>

#include <functional>
#include <stop_token>

#include "core/album/library/catalog.h"

namespace likeness::library {

/// All the workers of a scan together stay within this many bytes.
constexpr qint64 kMemoryBudget = 4'000'000'000;
/// Enough for the models and a camera's photo. No more workers start than can each have it.
constexpr qint64 kLeastWorkerMemory = 400'000'000;

struct ScanOptions {
    QString libraryFile;
    QString folder;  ///< any of the library's, or where its first one is now
    QString modelsFolder;
    /// A program that calls serveScanJobs() when run as `PROGRAM scan-worker MODELS`: `likeness` itself.
    QString workerProgram;
    qint64 memoryBudget = kMemoryBudget;
};

struct ScanProgress {
    int done = 0;  ///< of the files that are new or changed
    int total = 0;
    int faces = 0;            ///< found by this scan
    double secondsLeft = -1;  ///< negative until it can be told
};

struct ScanSummary {
    int analysed = 0;    ///< files that were decoded
    int recognised = 0;  ///< files that turned out to be a known photo: moved, renamed or copied
    int faces = 0;       ///< new faces
    int photos = 0;      ///< now in the library and in its folders
    int missing = 0;     ///< photos with faces whose files are gone
    std::vector<Skipped> skipped;
    QStringList absentFolders;  ///< such as those on a drive that is unplugged
    bool stopped = false;
};

/// Brings the library up to date with its folders, on all cores, committing as it goes. It blocks, and may
/// run on any thread beside an open album. An unreadable file is recorded with its reason. Throws
/// io::Failure where no folder is there, or the library or a model cannot be used; what was committed stays.
ScanSummary scan(const ScanOptions& options, const std::function<void(const ScanProgress&)>& report = {},
                 const std::stop_token& stop = {});

}  // namespace likeness::library
