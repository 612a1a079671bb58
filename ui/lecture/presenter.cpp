#include "ui/lecture/presenter.h"

#include <QAction>
#include <QBoxLayout>
#include <QSlider>

#include "ui/common/action_button.h"
#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/lecture/lecture_deck.h"
#include "ui/slides/player.h"

namespace likeness::ui::lecture {

Presenter::Presenter(const teaching::Lecture& lecture)
    : lecture_(lecture),
      view_(new slides::ShowView),
      scrubber_(slides::makeScrubber()),
      position_(makeLabel({}, TextStyle::Quiet)),
      bar_(new QHBoxLayout) {
    // A remote control sends Page Down or an arrow.
    QAction* previous = makeAction(this, tr("Back"), {}, [this] { back(); });
    previous->setShortcuts({Qt::Key_Left, Qt::Key_PageUp});
    QAction* next = makeAction(this, tr("Next"), {}, [this] { forward(); });
    next->setShortcuts({Qt::Key_Right, Qt::Key_Space, Qt::Key_PageDown});
    makeAction(this, tr("One step back"), Qt::SHIFT | Qt::Key_Left, [this] { showStep(step_ - 1); });
    makeAction(this, tr("One step on"), Qt::SHIFT | Qt::Key_Right, [this] { showStep(step_ + 1); });
    makeAction(this, tr("Previous slide"), Qt::Key_Up, [this] { showSlide(slide_ - 1); });
    makeAction(this, tr("Next slide"), Qt::Key_Down, [this] { showSlide(slide_ + 1); });
    makeAction(this, tr("First slide"), Qt::Key_Home, [this] { showSlide(0); });
    makeAction(this, tr("Last slide"), Qt::Key_End, [this] { showSlide(slideCount()); });

    position_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Slide 00 of 00  ·  Step 000 of 000")));
    bar_->setContentsMargins(12, 6, 12, 6);
    bar_->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{position_, scrubber_, new ActionButton(previous),
                                                         new ActionButton(next, ActionButton::Look::Primary)})
        bar_->addWidget(part);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addLayout(bar_);
    passFocusTo(view_, this);
    connect(scrubber_, &QSlider::valueChanged, this, [this](int step) { showStep(step); });
    connect(view_, &slides::ShowView::ready, this, [this] {
        showStep(step_);
        for (int presses = std::exchange(earlyPresses_, 0); presses > 0; --presses) forward();
    });
}

void Presenter::addToBar(QWidget* button) {
    bar_->addWidget(button);
}

void Presenter::open(int index, bool atItsEnd) {
    slide_ = std::max(0, std::min(index, slideCount() - 1));
    step_ = atItsEnd ? std::numeric_limits<int>::max() - 1 : 0;
    beat_ = Beat::Step;
    earlyPresses_ = 0;
    if (lecture_.slides.empty())
        view_->showMessage(
            tr("This lecture has no slides yet.\n\nSet a scene up in Learn or Explore and press Ctrl+L "
               "there, or press N for a slide of words."));
    else
        view_->load(std::bind_front(showOfSlide, lecture_.slides[slide_]));
    showPosition();
    Q_EMIT slideChanged(slide_);
}

void Presenter::forward() {
    const slides::Show* show = view_->loaded();
    if (view_->isLoading())
        ++earlyPresses_;
    else if (show && beat_ == Beat::Question)
        showStep(step_ + 1, Beat::Answer);
    else if (show && beat_ == Beat::Answer && step_ == show->lastStep)
        showStep(step_);
    else if (show && show->predictions.contains(step_ + 1))
        showStep(step_, Beat::Question);
    else if (show && step_ < show->lastStep)
        showStep(show->keyStepAfter(step_));
    else if (slide_ + 1 < slideCount())
        open(slide_ + 1, false);
}

void Presenter::back() {
    const slides::Show* show = view_->loaded();
    if (show && (beat_ == Beat::Question || step_ > 0))
        showStep(beat_ == Beat::Question ? step_ : show->keyStepBefore(step_));
    else if (slide_ > 0)
        open(slide_ - 1, true);
}

void Presenter::showStep(int step, Beat beat) {
    if (!view_->loaded()) return;
    step_ = std::clamp(step, 0, view_->loaded()->lastStep);
    beat_ = beat;
    view_->showStep(step_, beat);
    showPosition();
}

void Presenter::showPosition() {
    const int last = view_->loaded() ? view_->loaded()->lastStep : 0;
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setRange(0, last);
    scrubber_->setValue(step_);
    scrubber_->setEnabled(last > 0);
    const QString slide = tr("Slide %1 of %2").arg(std::min(slide_ + 1, slideCount())).arg(slideCount());
    position_->setText(last > 0 ? slide + "  ·  " + view_->loaded()->position(step_) : slide);
}

}  // namespace likeness::ui::lecture
