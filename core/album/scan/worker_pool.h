#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/album/scan/recorder.h"
#include "core/album/scan/shared_pages.h"

namespace likeness::library {

/// What the workers of one scan have in common.
struct ScanContext {
    ScanOptions options;
    Folders folders;
    QStringList libraryIds;
    analysis::Pipeline pipeline;
    bool redo = false;  ///< outdated photos are analysed again
};

/// Works through a scan's tasks with one thread for each worker process. Outcomes are handed out in the
/// tasks' order, so that the same folder always gives the same ids, and so the same questions.
class WorkerPool {
public:
    /// The workers share the memory budget equally.
    WorkerPool(const ScanContext& context, const std::vector<ScanTask>& tasks, int workers);
    ~WorkerPool();

    /// The outcomes that follow the ones taken before. Waits for `patience`, or until the last is there.
    /// Throws what stopped a worker.
    std::vector<ScanOutcome> take(std::chrono::milliseconds patience);

private:
    void work(qint64 memoryLimit);
    ScanOutcome settle(const ScanTask& task, Database& database, WorkerProcess& worker);

    const ScanContext& context_;
    const std::vector<ScanTask>& tasks_;

    std::stop_source stop_;
    SharedPages pages_;
    std::atomic<std::size_t> started_ = 0;
    std::mutex mutex_;
    std::condition_variable ended_;
    std::map<std::size_t, ScanOutcome> ready_;
    std::size_t taken_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;
};

}  // namespace likeness::library
