#pragma once

#include "ui/slides/player.h"
#include "ui/slides/show_view.h"

namespace likeness::ui::slides {

/// A show with its player, which appears where there is more than one page.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage();

    /// Opens on `step`, or on the last one before it.
    void load(ShowMaker make, int step);

    ShowView& view() const { return *view_; }
    int step() const { return view_->loaded() ? player_->step() : firstStep_; }

private:
    ShowView* view_;
    Player* player_;
    int firstStep_ = 0;
};

}  // namespace likeness::ui::slides
