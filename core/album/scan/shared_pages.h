#pragma once

#include <condition_variable>
#include <mutex>

#include "core/album/scan/job.h"

namespace likeness::library {

class WorkerProcess;

/// Makes each later page of a PDF or TIFF a job of its own. So workers that have run out of files help with
/// a long album, and a page that crashes the decoder costs only itself.
class SharedPages {
public:
    SharedPages(int workers, std::stop_token stop) : busy_(workers), stop_(std::move(stop)) {}

    /// The reply for the whole file. It means nothing once stopped.
    WorkerReply examine(ExamineJob job, WorkerProcess& worker);
    /// Each worker calls it once, after its last file. Returns when all have.
    void help(WorkerProcess& worker);

private:
    struct File {
        ExamineJob job;
        std::vector<WorkerReply> laterPages;
        std::size_t started = 0, ended = 0;
    };
    void examineNextPage(File& file, WorkerProcess& worker, std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<std::shared_ptr<File>> open_;  ///< those with pages that nobody has started
    int busy_;
    std::stop_token stop_;
};

}  // namespace likeness::library
