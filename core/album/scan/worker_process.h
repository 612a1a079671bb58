#pragma once

#include <QProcess>

#include "core/album/scan/job.h"
#include "core/album/scan/scan.h"

namespace likeness::library {

/// Examines photos in another process, so that a decoder that crashes or hangs costs one file.
/// The process starts with the first job. Use it from the thread that made it.
class WorkerProcess {
public:
    WorkerProcess(const ScanOptions& options, std::stop_token stop);
    ~WorkerProcess();

    /// Nothing once stopped. Throws io::Failure where no worker can be started.
    std::optional<Examination> examine(const ScanJob& job);

private:
    void start();
    void end();
    std::optional<Examination> receive();

    QProcess process_;
    std::stop_token stop_;
};

}  // namespace likeness::library
