#pragma once

#include <QProcess>

#include "core/album/scan/job.h"
#include "core/album/scan/scan.h"

namespace likeness::library {

/// Does jobs in another process, so that a decoder that crashes, hangs or eats memory costs one file.
/// The process starts with the first job. Use it from the thread that made it.
class WorkerProcess {
public:
    /// `program` is as in ScanOptions. Without a models folder it cannot examine files.
    WorkerProcess(const QString& program, const std::optional<QString>& modelsFolder,
                  qint64 memoryLimit = kMemoryBudget, std::stop_token stop = {});
    ~WorkerProcess();

    /// The reply means nothing once stopped. Throws io::Failure where no worker can be started.
    WorkerReply run(const WorkerJob& job);

private:
    void start();
    void end();
    std::optional<WorkerReply> exchange(const WorkerJob& job);

    QProcess process_;
    StartJob start_;
    std::stop_token stop_;
};

}  // namespace likeness::library
