#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/album/scan/recorder.h"

namespace likeness::library {

class WorkerProcess;

/// Works through a scan's tasks with one thread and one worker process a core. Outcomes are handed out in
/// the tasks' order, so that the same folder always gives the same ids, and so the same questions.
class WorkerPool {
public:
    /// With `redo`, a known photo that another pipeline analysed is analysed again.
    WorkerPool(const ScanOptions& options, const std::vector<ScanTask>& tasks, analysis::Pipeline pipeline,
               bool redo);
    ~WorkerPool();

    /// The outcomes that follow the ones taken before. Waits for `patience`, or until the last is there.
    /// Throws what stopped a worker.
    std::vector<ScanOutcome> take(std::chrono::milliseconds patience);

private:
    void work();
    std::optional<ScanOutcome> settle(const ScanTask& task, const PhotoStore& store,
                                      WorkerProcess& worker) const;

    const ScanOptions& options_;
    const std::vector<ScanTask>& tasks_;
    const analysis::Pipeline pipeline_;
    const bool redo_;

    std::stop_source stop_;
    std::atomic<std::size_t> started_ = 0;
    std::mutex mutex_;
    std::condition_variable ended_;
    std::map<std::size_t, ScanOutcome> ready_;
    std::size_t taken_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;
};

}  // namespace likeness::library
