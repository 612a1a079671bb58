#pragma once

#include <QWidget>

#include "ui/common/latest_job.h"

class QLabel;
class QVBoxLayout;

namespace likeness::ui::people_workspace {

/// What shows while no library is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* openFolder, QAction* openDemo);

    /// What is being opened, or why it could not be.
    void setStatus(const QString& text, bool isTrouble = false);
    void setRecentFolders(const QStringList& folders);

Q_SIGNALS:
    void folderChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* faces_;
    QLabel* status_;
    QLabel* recentTitle_;
    QVBoxLayout* recent_;
    LatestJob drawing_;
};

}  // namespace likeness::ui::people_workspace
