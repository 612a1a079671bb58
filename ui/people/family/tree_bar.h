#pragma once

#include "ui/common/latest_job.h"
#include "ui/people/context.h"
#include "ui/people/widgets/notice.h"

namespace likeness::ui::people_workspace {

/// Imports a family tree, and offers one that lies among the photos.
class TreeBar : public Notice {
    Q_OBJECT

public:
    explicit TreeBar(const Context& context);

    void chooseTree();

private:
    void lookForTree();
    void offer(const QString& path);
    void import(const QString& path);
    void store(album::TreeFile file);
    /// So that the file is offered again only once it has changed.
    void rememberOffer();
    void showButtons(std::initializer_list<QAction*> shown);

    Context context_;
    QString offered_;
    QStringList leftOut_;
    QAction* accept_;
    QAction* decline_;
    QAction* details_;
    QAction* close_;
    LatestJob job_;
};

}  // namespace likeness::ui::people_workspace
