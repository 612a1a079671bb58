#include "core/album/scan/worker_pool.h"

#include <QFileInfo>

#include "core/album/library/content_hash.h"
#include "core/album/library/database.h"
#include "core/album/scan/worker_process.h"
#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"

namespace likeness::library {

WorkerPool::WorkerPool(const ScanContext& context, const std::vector<ScanTask>& tasks, int workers)
    : context_(context), tasks_(tasks), pages_(workers, stop_.get_token()) {
    while (std::ssize(threads_) < workers)
        threads_.emplace_back([this, limit = context.options.memoryBudget / workers] { work(limit); });
}

WorkerPool::~WorkerPool() {
    stop_.request_stop();
}

std::vector<ScanOutcome> WorkerPool::take(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    ended_.wait_for(lock, patience, [&] { return failure_ || taken_ + ready_.size() == tasks_.size(); });
    std::vector<ScanOutcome> outcomes;
    while (auto next = ready_.extract(taken_)) {
        outcomes.push_back(std::move(next.mapped()));
        ++taken_;
    }
    if (outcomes.empty() && failure_) std::rethrow_exception(failure_);
    return outcomes;
}

void WorkerPool::work(qint64 memoryLimit) {
    try {
        const ScanOptions& options = context_.options;
        Database database(QFileInfo(options.libraryFile).absoluteFilePath());
        WorkerProcess worker(options.workerProgram, options.modelsFolder, memoryLimit, stop_.get_token());
        for (std::size_t i = started_++; i < tasks_.size(); i = started_++) {
            ScanOutcome outcome = settle(tasks_[i], database, worker);
            if (stop_.stop_requested()) return;
            // It is not the file's fault if its drive was unplugged.
            const QString folder = context_.folders.folderOf(tasks_[i].file.path);
            std::error_code absent;
            if (!outcome.reply.problem.isEmpty() &&
                (std::filesystem::is_empty(io::toPath(folder), absent) || absent))
                throw io::Failure(
                    QObject::tr("The folder %1 has vanished. What was scanned is kept.").arg(folder));
            const std::lock_guard lock(mutex_);
            ready_.emplace(i, std::move(outcome));
            ended_.notify_one();
        }
        pages_.help(worker);
    } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        stop_.request_stop();
        ended_.notify_one();
    }
}

ScanOutcome WorkerPool::settle(const ScanTask& task, Database& database, WorkerProcess& worker) {
    const PhotoStore store(database, context_.pipeline);
    ExamineJob job{context_.folders.pathOf(task.file.path), context_.libraryIds};
    ScanOutcome outcome{task};
    const auto recognise = [&] {
        try {
            outcome.hash = contentHash(job.path);
        } catch (const io::Failure& failure) {
            outcome.reply.problem = QString::fromUtf8(failure.what());
        }
        database.read([&] {
            if (const auto id = store.contentWith(outcome.hash)) outcome.known = store.content(*id);
        });
    };
    // A RAW that has been a photo of its own stays one after a move. Any other is paired without being
    // hashed.
    if (task.mayHaveMoved) recognise();
    if (!outcome.known && FileStore(database).contentAt(task.file.companionOf)) {
        WorkerReply paired = worker.run(PairJob{job.path, context_.folders.pathOf(task.file.companionOf)});
        if (paired.sameShot || paired.outOfMemory) {
            outcome.reply = std::move(paired);
            return outcome;
        }
    }
    if (!task.mayHaveMoved) recognise();
    if (!outcome.reply.problem.isEmpty()) return outcome;

    if (const std::optional<StoredContent>& known = outcome.known) {
        job.analyse = outcome.redone = context_.redo && known->outdated;
        job.analyseIfInfrared = outcome.checkedForInfrared = context_.redo && known->mayBeMisread;
        job.orientation = known->orientation;
        job.knownBoxes = known->boxes();
        if (known->laidOutByHand || !known->outdated) job.layout = known->parts;
    } else if (task.earlier) {
        const StoredContent earlier = store.content(*task.earlier);
        job.checkLayout = outcome.laidOutByHand = earlier.laidOutByHand;
        job.orientation = earlier.orientation;
        if (earlier.laidOutByHand) job.layout = earlier.parts;
    }
    outcome.reply = pages_.examine(job, worker);
    return outcome;
}

}  // namespace likeness::library
