#pragma once

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include "core/album/scan/scan.h"
#include "ui/people/context.h"
#include "ui/people/widgets/notice.h"

namespace likeness::ui::people_workspace {

/// Scans the folder in the background, shows how far it is, and has the document take in what it finds.
class ScanBar : public Notice {
    Q_OBJECT

public:
    /// Scans run on `thread`, which outlives the bar, so that closing a library does not wait for one to
    /// stop.
    ScanBar(const Context& context, QThreadPool& thread);
    ~ScanBar() override;

    /// During a scan, starts afresh once that one has stopped.
    void start();
    void stop();

private:
    struct Run;

    void poll();
    void showProgress(const library::ScanProgress& progress);
    void takeInFaces();
    void finish(const library::ScanSummary& summary, const QString& error);

    Context context_;
    QThreadPool& thread_;
    std::shared_ptr<Run> run_;
    QTimer poll_;
    QElapsedTimer sinceRefresh_;
    qint64 refreshPause_ = 0;
    bool refreshing_ = false;
    bool announceNothingNew_ = false;
    QAction* stop_;
    QAction* again_;
    QAction* dismiss_;
};

}  // namespace likeness::ui::people_workspace
