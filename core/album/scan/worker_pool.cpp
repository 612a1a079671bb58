#include "core/album/scan/worker_pool.h"

#include <QDir>
#include <QThread>

#include "core/album/library/content_hash.h"
#include "core/album/library/database.h"
#include "core/album/scan/worker_process.h"
#include "core/common/io/failure.h"

namespace likeness::library {

WorkerPool::WorkerPool(const ScanOptions& options, const std::vector<ScanTask>& tasks,
                       analysis::Pipeline pipeline, bool redo)
    : options_(options), tasks_(tasks), pipeline_(std::move(pipeline)), redo_(redo) {
    const auto count = std::min<std::size_t>(QThread::idealThreadCount(), tasks.size());
    while (threads_.size() < count) threads_.emplace_back([this] { work(); });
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

void WorkerPool::work() {
    try {
        Database database(QFileInfo(options_.libraryFile).absoluteFilePath());
        const PhotoStore store(database, pipeline_);
        WorkerProcess worker(options_, stop_.get_token());
        for (std::size_t i = started_++; i < tasks_.size() && !stop_.stop_requested(); i = started_++) {
            std::optional<ScanOutcome> outcome = settle(tasks_[i], store, worker);
            if (!outcome) return;
            // It is not the file's fault if its drive was unplugged.
            if (outcome->examination && !outcome->examination->problem.isEmpty() &&
                QDir(options_.folder).isEmpty())
                throw io::Failure(QObject::tr("The folder %1 has vanished. What was scanned is kept.")
                                      .arg(options_.folder));
            const std::lock_guard lock(mutex_);
            ready_.emplace(i, std::move(*outcome));
            ended_.notify_one();
        }
    } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        stop_.request_stop();
        ended_.notify_one();
    }
}

std::optional<ScanOutcome> WorkerPool::settle(const ScanTask& task, const PhotoStore& store,
                                              WorkerProcess& worker) const {
    ScanJob job;
    job.path = QDir(options_.folder).absoluteFilePath(task.file.path);
    ScanOutcome outcome;
    try {
        outcome.hash = contentHash(job.path);
    } catch (const io::Failure& failure) {
        outcome.examination.emplace().problem = QString::fromUtf8(failure.what());
        return outcome;
    }
    if (const auto id = store.photoWith(outcome.hash)) {
        const StoredPhoto known = store.photo(*id);
        job.analyse =
            redo_ && (known.detector != pipeline_.detector || known.describer != pipeline_.describer);
        if (!job.analyse && !task.newSidecars) return outcome;
        job.knownBoxes = known.areas();
        job.orientation = known.orientation;
        for (const StoredFace& face : known.faces) outcome.knownFaces.push_back(face.id);
    }
    outcome.examination = worker.examine(job);
    return outcome.examination ? std::optional(std::move(outcome)) : std::nullopt;
}

}  // namespace likeness::library
