#include "core/album/scan/shared_pages.h"

#include "core/album/scan/examine.h"
#include "core/album/scan/worker_process.h"

namespace likeness::library {

WorkerReply SharedPages::examine(ExamineJob job, WorkerProcess& worker) {
    WorkerReply reply = worker.run(job);
    if (reply.pagesLeft == 0) return reply;

    if (!reply.keptLayout) job.layout.clear();
    const auto file = std::make_shared<File>(File{std::move(job), std::vector<WorkerReply>(reply.pagesLeft)});
    std::unique_lock lock(mutex_);
    open_.push_back(file);
    changed_.notify_all();
    while (file->started < file->laterPages.size() && !stop_.stop_requested())
        examineNextPage(*file, worker, lock);
    if (!changed_.wait(lock, stop_, [&] { return file->ended == file->laterPages.size(); })) return reply;

    for (int page = 1; WorkerReply & later : file->laterPages) {
        if (later.outOfMemory) return std::move(later);
        if (!later.problem.isEmpty()) reply.unreadPages << unreadPage(page, later.problem);
        std::ranges::move(later.analyses, std::back_inserter(reply.analyses));
        ++page;
    }
    return reply;
}

void SharedPages::help(WorkerProcess& worker) {
    std::unique_lock lock(mutex_);
    --busy_;
    changed_.notify_all();
    while (changed_.wait(lock, stop_, [&] { return busy_ == 0 || !open_.empty(); }) && busy_ > 0 &&
           !stop_.stop_requested()) {
        const std::shared_ptr<File> file = open_.front();
        examineNextPage(*file, worker, lock);
    }
}

void SharedPages::examineNextPage(File& file, WorkerProcess& worker, std::unique_lock<std::mutex>& lock) {
    const std::size_t index = file.started++;
    if (file.started == file.laterPages.size())
        std::erase_if(open_, [&](const auto& each) { return each.get() == &file; });
    lock.unlock();
    ExamineJob job = file.job;
    job.onlyPage = int(index) + 1;
    WorkerReply reply = worker.run(job);
    lock.lock();
    file.laterPages[index] = std::move(reply);
    ++file.ended;
    changed_.notify_all();
}

}  // namespace likeness::library
