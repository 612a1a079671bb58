#pragma once

#include "ui/people/pages/page.h"

namespace likeness::ui::people_workspace {

class TileView;

/// The faces that somebody did not know, to show to somebody else.
class UnknownPage : public Page {
    Q_OBJECT

public:
    explicit UnknownPage(const Context& context);

    void refresh() override;

private:
    TileView* grid_;
    QAction* name_;
};

}  // namespace likeness::ui::people_workspace
