#include "ui/people/tasks/scan_bar.h"

#include <QAction>

#include <mutex>

#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {

/// What the scan's thread and the bar share.
struct ScanBar::Run {
    std::stop_source stop;
    std::mutex mutex;
    library::ScanProgress progress;
    std::optional<library::ScanSummary> summary;
    QString error;
};

ScanBar::ScanBar(const Context& context, QThreadPool& thread)
    : context_(context),
      thread_(thread),
      stop_(addButton(tr("Stop"), Qt::CTRL | Qt::Key_Period, [this] { run_->stop.request_stop(); })),
      again_(addButton(tr("Scan again"), Qt::Key_F5, [this] { start(); })),
      dismiss_(addButton(tr("Hide"), Qt::CTRL | Qt::Key_Period, [this] { hide(); })) {
    setAccessibleName(tr("Scan"));
    again_->setShortcutContext(Qt::WidgetShortcut);  // the key is the menu's; the button only shows it
    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &ScanBar::poll);
}

ScanBar::~ScanBar() {
    stop();
}

void ScanBar::stop() {
    if (run_) run_->stop.request_stop();
}

void ScanBar::start() {
    announceNothingNew_ = run_ != nullptr;  // only the first scan starts unasked
    if (run_) run_->stop.request_stop();
    run_ = std::make_shared<Run>();
    const Source& source = context_.document.source();
    const PeopleOptions& options = context_.workspace.options;
    thread_.start([run = run_, scan = library::ScanOptions{source.libraryFile, source.folder,
                                                           options.modelsFolder, options.workerProgram}] {
        library::ScanSummary summary;
        QString error;
        const auto report = [&](const library::ScanProgress& progress) {
            const std::scoped_lock lock(run->mutex);
            run->progress = progress;
        };
        try {
            summary = library::scan(scan, report, run->stop.get_token());
        } catch (const std::exception& failure) {
            error = QString::fromUtf8(failure.what());
        }
        const std::scoped_lock lock(run->mutex);
        run->summary = summary;
        run->error = error;
    });
    again_->setVisible(false);
    dismiss_->setVisible(false);
    stop_->setVisible(true);
    // An album with nothing new opens without the bar flashing up.
    if (announceNothingNew_ || context_.overview().totals().photos == 0) showProgress({});
    sinceRefresh_.start();
    poll_.start();
    context_.document.setScanning(true);
}

void ScanBar::poll() {
    const std::scoped_lock lock(run_->mutex);
    if (run_->summary) {
        poll_.stop();
        context_.document.refresh([this, run = run_](const QString& error) {
            if (run == run_) finish(*run->summary, run->error.isEmpty() ? error : run->error);
        });
        return;
    }
    showProgress(run_->progress);
    if (!refreshing_ && sinceRefresh_.hasExpired(refreshPause_)) takeInFaces();
}

void ScanBar::takeInFaces() {
    refreshing_ = true;
    sinceRefresh_.restart();
    context_.document.refresh([this](const QString& /*error: the last refresh reports it*/) {
        // Regrouping a large library takes a while, and must leave the album mostly free for answers.
        refreshPause_ = std::max<qint64>(800, 5 * sinceRefresh_.restart());
        refreshing_ = false;
    });
}

void ScanBar::showProgress(const library::ScanProgress& progress) {
    const double fraction = 1.0 * progress.done / std::max(1, progress.total);
    if (run_->stop.stop_requested()) return tellProgress(tr("Stopping…"), fraction);
    if (progress.total == 0) return tellProgress(tr("Looking for new photos…"), 0);
    QStringList parts{tr("Scanning: %L1 of %2").arg(progress.done).arg(Captions::photos(progress.total)),
                      tr("%1 added").arg(Captions::faces(progress.faces))};
    if (progress.secondsLeft >= 0) parts << Captions::timeLeft(progress.secondsLeft);
    tellProgress(parts.join(" · "), fraction);
}

void ScanBar::finish(const library::ScanSummary& summary, const QString& error) {
    context_.pictures.forgetProblems();
    context_.document.setScanning(false);
    stop_->setVisible(false);
    again_->setVisible(true);
    dismiss_->setVisible(true);
    if (!error.isEmpty()) return tell(error, Tone::Trouble);
    if (summary.stopped)
        return tell(tr("The scan is stopped. What it found is kept, and the next one does the rest."));
    hide();
    QStringList parts;
    if (summary.analysed > 0)
        parts << (summary.analysed == 1 ? tr("1 file scanned")
                                        : tr("%L1 files scanned").arg(summary.analysed))
              << tr("%1 added").arg(Captions::faces(summary.faces));
    if (summary.recognised > 0) parts << tr("%L1 moved or copied").arg(summary.recognised);
    if (parts.isEmpty() && !announceNothingNew_) return;
    if (parts.isEmpty()) parts << tr("No new photos");
    if (!summary.skipped.empty()) parts << tr("%L1 skipped").arg(summary.skipped.size());
    if (summary.missing > 0) parts << tr("%L1 missing").arg(summary.missing);
    Q_EMIT context_.document.announced(parts.join(" · "));
}

}  // namespace likeness::ui::people_workspace
