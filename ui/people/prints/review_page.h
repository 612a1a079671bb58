#pragma once

#include <QSet>

#include "ui/people/pages/page.h"

class QLabel;

namespace likeness::ui::people_workspace {

class TileView;

/// One sheet of the pages on which the scan is unsure of the prints. One key accepts them as they are shown.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(const Context& context);

    void refresh() override;

private:
    void toggle(const QModelIndex& index);
    void acceptSheet();

    QLabel* count_;
    TileView* sheet_;
    QAction* edit_ = nullptr;
    QAction* accept_ = nullptr;
    QSet<people::PhotoId> whole_;  ///< the pages that the user has marked as one photo
};

}  // namespace likeness::ui::people_workspace
