#pragma once

#include <QString>

#include <functional>
#include <stop_token>

#include "core/album/library/catalog.h"

namespace likeness::library {

struct ScanOptions {
    QString libraryFile;
    QString folder;
    QString modelsFolder;
    /// A program that calls serveScanJobs() when run as `PROGRAM scan-worker MODELS`: `likeness` itself.
    QString workerProgram;
};

struct ScanProgress {
    int done = 0;  ///< of the files that are new or changed
    int total = 0;
    int faces = 0;            ///< found by this scan
    double secondsLeft = -1;  ///< negative until it can be told
};

struct ScanSummary {
    int analysed = 0;    ///< photos that were decoded
    int recognised = 0;  ///< files that turned out to be a known photo: moved, renamed or copied
    int faces = 0;       ///< new faces
    int photos = 0;      ///< now in the library and in the folder
    int missing = 0;     ///< photos with faces whose files are gone
    std::vector<Skipped> skipped;
    bool stopped = false;
};

/// Brings the library up to date with the folder, on all cores, committing as it goes. It blocks, and may
/// run on any thread beside an open album. An unreadable file is recorded with its reason. Throws
/// io::Failure where the folder, the library or a model cannot be used; what was committed stays.
ScanSummary scan(const ScanOptions& options, const std::function<void(const ScanProgress&)>& report = {},
                 const std::stop_token& stop = {});

}  // namespace likeness::library
