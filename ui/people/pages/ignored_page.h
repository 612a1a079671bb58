#pragma once

#include "ui/people/pages/page.h"

namespace likeness::ui::people_workspace {

class TileView;

/// The ignored faces, which can be restored.
class IgnoredPage : public Page {
    Q_OBJECT

public:
    explicit IgnoredPage(const Context& context);

    void refresh() override;

private:
    void restore(const Faces& faces);
    void enableActions();

    TileView* grid_;
    QAction* restore_;
    QAction* restoreAll_;
};

}  // namespace likeness::ui::people_workspace
