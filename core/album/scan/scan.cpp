#include "core/album/scan/scan.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <deque>

#include "core/album/library/library_file.h"
#include "core/album/scan/worker_pool.h"
#include "core/common/io/failure.h"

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

void countLibrary(Database& database, ScanSummary& summary) {
    summary.photos = database.scalar("SELECT count(DISTINCT photo) FROM files WHERE present").toInt();
    summary.skipped = readSkipped(database);
    summary.missing = database
                          .scalar(
                              "SELECT count(DISTINCT photo) FROM faces WHERE photo NOT IN "
                              "(SELECT photo FROM files WHERE present AND photo IS NOT NULL)")
                          .toInt();
}

}  // namespace

ScanSummary scan(const ScanOptions& options, const std::function<void(const ScanProgress&)>& report,
                 const std::stop_token& stop) {
    const bool folderIsThere = QFileInfo(options.folder).isDir();
    if (!folderIsThere && !QFileInfo::exists(options.libraryFile))
        throw io::Failure(QObject::tr("There is no folder %1.").arg(options.folder));
    const auto lock = lockLibrary(options.libraryFile, Activity::Scanning);
    const auto database = openLibrary(options.libraryFile, IfAbsent::Create);
    database->run(
        "PRAGMA synchronous = NORMAL");  // a power cut may cost the last photos, which are read again

    const analysis::Pipeline pipeline = analysis::pipelineFor(options.modelsFolder);
    PhotoStore store(*database, pipeline);
    const photos::Walk walk = folderIsThere ? photos::walk(options.folder, stop) : photos::Walk();
    ScanSummary summary;
    ScanPlan plan;
    bool redo = false;
    if (!stop.stop_requested()) {  // a stopped walk would make photos look missing
        database->write([&] {
            if (folderIsThere) database->setSetting("folder", QFileInfo(options.folder).absoluteFilePath());
            redo = store.adoptPipeline();
            plan = planScan(*database, store, walk, redo ? std::optional(pipeline) : std::nullopt);
        });
    }
    if (!folderIsThere)
        throw io::Failure(
            QObject::tr("The folder %1 is not there. Its photos show as missing, and every answer "
                        "comes back with them.")
                .arg(options.folder));

    Recorder recorder(*database, store, summary);
    const auto workThrough = [&](const std::vector<ScanTask>& tasks) {
        constexpr std::chrono::milliseconds kCommitEvery(250);
        constexpr int kAnnounceEveryMs = 30'000;
        WorkerPool pool(options, tasks, pipeline, redo);
        Pace pace;
        QElapsedTimer sinceAnnounced;
        sinceAnnounced.start();
        for (int done = 0, total = static_cast<int>(tasks.size()); done < total && !stop.stop_requested();) {
            const std::vector<ScanOutcome> outcomes = pool.take(kCommitEvery);
            recorder.commit(tasks, done, outcomes);
            done += static_cast<int>(outcomes.size());
            if (sinceAnnounced.hasExpired(kAnnounceEveryMs)) {
                recorder.announceChanges();
                sinceAnnounced.restart();
            }
            if (report) report({done, total, summary.faces, pace.secondsLeft(done, total)});
        }
    };
    try {
        workThrough(plan.tasks);
        std::vector<ScanTask> alone;
        if (!stop.stop_requested())
            database->write([&] { alone = attachCompanions(*database, store, plan.companions); });
        workThrough(alone);
    } catch (const io::Failure&) {
        recorder.announceChanges();
        throw;
    }
    recorder.announceChanges();
    summary.stopped = stop.stop_requested();
    countLibrary(*database, summary);
    return summary;
}

}  // namespace likeness::library
