#pragma once

#include "core/faces/models/model_files.h"
#include "ui/common/latest_job.h"
#include "ui/people/widgets/notice.h"

namespace likeness::ui::people_workspace {

/// Says in one line that face models are missing, and gets them from their publishers or from a folder.
class ModelsBar : public Notice {
    Q_OBJECT

public:
    explicit ModelsBar(QString folder, models::Catalogue files = models::catalogue());

    /// Looks at the files, and shows or hides the bar.
    void check();

Q_SIGNALS:
    /// There are models that were not there before.
    void installed();

private:
    void download();
    void copyFrom(const QString& source);
    void setBusy(bool busy);
    void report(const std::vector<models::Status>& statuses);

    QString folder_;
    models::Catalogue files_;
    std::optional<qint64> ready_;
    QAction* download_;
    QAction* copy_;
    QAction* cancel_;
    LatestJob job_;
};

}  // namespace likeness::ui::people_workspace
