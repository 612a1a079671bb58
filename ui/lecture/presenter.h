#pragma once

#include "core/teaching/lecture.h"
#include "ui/slides/show_view.h"

class QBoxLayout;
class QLabel;
class QSlider;

namespace likeness::ui::lecture {

/// Shows a lecture, and takes one key through all of it: each slide's key steps, with each prediction before
/// its answer.
class Presenter : public QWidget {
    Q_OBJECT

public:
    /// `lecture` must outlive it.
    explicit Presenter(const teaching::Lecture& lecture);

    /// Shows that slide anew, from its start. The index is kept within the lecture.
    void showSlide(int index) { open(index, false); }
    int slide() const { return slide_; }
    int step() const { return step_; }
    slides::ShowView& view() const { return *view_; }
    /// Puts one more button at the end of the bar.
    void addToBar(QWidget* button);

Q_SIGNALS:
    void slideChanged(int index);

private:
    using Beat = slides::Show::Beat;

    void open(int index, bool atItsEnd);
    void forward();
    void back();
    void showStep(int step, Beat beat = Beat::Step);
    void showPosition();
    int slideCount() const { return static_cast<int>(lecture_.slides.size()); }

    const teaching::Lecture& lecture_;
    int slide_ = 0;
    int step_ = 0;
    Beat beat_ = Beat::Step;
    /// How often Next was pressed while the slide was not ready.
    int earlyPresses_ = 0;
    slides::ShowView* view_;
    QSlider* scrubber_;
    QLabel* position_;
    QBoxLayout* bar_;
};

}  // namespace likeness::ui::lecture
