#include "ui/slides/stage.h"

#include <QBoxLayout>

#include "ui/common/focus.h"

namespace likeness::ui::slides {

Stage::Stage() : view_(new ShowView), player_(new Player(tr("Skip"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addWidget(player_);
    player_->hide();
    passFocusTo(view_, this);
    connect(player_, &Player::moved, view_, [this](int step) { view_->showStep(step); });
    connect(view_, &ShowView::ready, this, [this] {
        const Show show = *view_->loaded();
        player_->setVisible(show.lastStep > 0);
        player_->load({{show.lastStep, std::bind_front(&Show::keyStepBefore, show),
                        std::bind_front(&Show::keyStepAfter, show), std::bind_front(&Show::position, show)}},
                      firstStep_);
    });
}

void Stage::load(ShowMaker make, int step) {
    firstStep_ = step;
    player_->pause();
    view_->load(std::move(make));
}

}  // namespace likeness::ui::slides
