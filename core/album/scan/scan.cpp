#include "core/album/scan/scan.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>

#include <deque>

#include "core/album/library/folder_match.h"
#include "core/album/library/library_file.h"
#include "core/album/scan/worker_pool.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::library {
namespace {

/// Estimates from the recent pace, since moved files fly by and large photos do not.
class Pace {
public:
    Pace() { clock_.start(); }

    double secondsLeft(int done, int total) {
        constexpr double kRecentSeconds = 30;
        const double now = static_cast<double>(clock_.elapsed()) / 1000;
        if (done > 0) marks_.emplace_back(now, done);
        while (marks_.size() > 1 && now - marks_[1].first > kRecentSeconds) marks_.pop_front();
        if (marks_.empty() || now - marks_.front().first < 1 || done == marks_.front().second) return -1;
        return (total - done) * (now - marks_.front().first) / (done - marks_.front().second);
    }

private:
    QElapsedTimer clock_;
    std::deque<std::pair<double, int>> marks_;
};

/// Hands tasks to workers, and their outcomes to the library.
class Dispatcher {
public:
    Dispatcher(const ScanContext& context, Recorder& recorder, int total,
               std::function<void(int, double)> report, std::stop_token stop)
        : context_(context),
          recorder_(recorder),
          total_(total),
          report_(std::move(report)),
          stop_(std::move(stop)) {}

    /// Files that need more than a worker's share of the memory are tried again with fewer workers.
    void run(std::vector<ScanTask> tasks) {
        constexpr int kFewerBy = 3;
        qint64 workers =
            std::min<qint64>(QThread::idealThreadCount(), context_.options.memoryBudget / kLeastWorkerMemory);
        for (; !tasks.empty() && !stop_.stop_requested(); workers /= kFewerBy) {
            workers = std::max<qint64>(workers, 1);
            tasks = runRound(tasks, static_cast<int>(workers));
        }
    }

private:
    std::vector<ScanTask> runRound(const std::vector<ScanTask>& tasks, int workers) {
        constexpr std::chrono::milliseconds kCommitEvery(250);
        constexpr std::chrono::seconds kAnnounceEvery(30);
        WorkerPool pool(context_, tasks, workers);
        QDeadlineTimer announcement(kAnnounceEvery);
        std::vector<ScanTask> tooLarge;
        for (std::size_t taken = 0; taken < tasks.size() && !stop_.stop_requested();) {
            std::vector<ScanOutcome> settled;
            for (ScanOutcome& outcome : pool.take(kCommitEvery)) {
                ++taken;
                if (outcome.reply.outOfMemory && workers > 1)
                    tooLarge.push_back(outcome.task);
                else
                    settled.push_back(std::move(outcome));
            }
            recorder_.commit(settled);
            done_ += static_cast<int>(settled.size());
            if (announcement.hasExpired()) {
                recorder_.announceChanges();
                announcement.setRemainingTime(kAnnounceEvery);
            }
            report_(done_, pace_.secondsLeft(done_, total_));
        }
        return tooLarge;
    }

    const ScanContext& context_;
    Recorder& recorder_;
    int total_;
    std::function<void(int done, double secondsLeft)> report_;
    std::stop_token stop_;
    int done_ = 0;
    Pace pace_;
};

ScanPlan makePlan(Database& database, PhotoStore& store, ScanContext& context, const std::stop_token& stop) {
    const Folders& folders = context.folders;
    const photos::Walk walk = walkFolders(folders, stop);
    ScanPlan plan;
    if (stop.stop_requested()) return plan;  // a stopped walk would make photos look missing
    database.write([&] {
        if (io::isFolder(folders.first)) database.setSetting("folder", folders.first);
        // An empty folder may be where a drive is not mounted.
        for (const QString& folder : folders.all())
            if (std::ranges::any_of(walk.files, [&](const photos::FoundFile& file) {
                    return folders.folderOf(file.path) == folder;
                }))
                noteWhenMade(database, folder);
        context.redo = store.adoptPipeline();
        plan = planScan(database, walk, context.redo ? store.outdatedContents() : std::vector<PhotoId>());
    });
    return plan;
}

}  // namespace

ScanSummary scan(const ScanOptions& options, const std::function<void(const ScanProgress&)>& report,
                 const std::stop_token& stop) {
    if (!io::isFolder(options.folder) && !QFileInfo::exists(options.libraryFile))
        throw io::Failure(QObject::tr("There is no folder %1.").arg(options.folder));
    const auto lock = lockLibrary(options.libraryFile, Activity::Scanning);
    const auto database = openLibrary(options.libraryFile, IfAbsent::Create);
    // A power cut may cost the last photos, which are then read again.
    database->run("PRAGMA synchronous = NORMAL");

    ScanContext context{options, readFolders(*database, options.folder),
                        readIds(*database) + readMergedIds(*database),
                        analysis::pipelineFor(options.modelsFolder)};
    PhotoStore store(*database, context.pipeline);
    const ScanPlan plan = makePlan(*database, store, context, stop);
    ScanSummary summary;
    summary.absentFolders = context.folders.all();
    if (summary.absentFolders.removeIf(io::isFolder) == 0)
        throw io::Failure(
            QObject::tr("The folder %1 is not there. Its photos show as missing, and every answer "
                        "comes back with them.")
                .arg(options.folder));

    Recorder recorder(*database, store, summary);
    const auto total = static_cast<int>(plan.tasks.size() + plan.companions.size());
    const auto progress = [&](int done, double secondsLeft) {
        if (report) report({done, total, summary.faces, secondsLeft});
    };
    Dispatcher dispatcher(context, recorder, total, progress, stop);
    try {
        dispatcher.run(plan.tasks);
        dispatcher.run(plan.companions);
    } catch (const io::Failure&) {
        recorder.announceChanges();
        throw;
    }
    recorder.announceChanges();
    store.measureOlderFaces(stop);
    summary.stopped = stop.stop_requested();
    summary.photos = countPhotos(*database, false);
    summary.missing = countPhotos(*database, true);
    summary.skipped = readSkipped(*database);
    return summary;
}

}  // namespace likeness::library
