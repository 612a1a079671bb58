#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "ui/learn/frame.h"

class QLabel;
class QSlider;

namespace likeness::ui::learn {

/// The transport bar: it holds the current step, and moves it by time, keys and the slider. Its keys work
/// while it is visible.
class Player : public QWidget {
    Q_OBJECT

public:
    Player();

    /// Pauses, and emits moved() unless `recording` is null.
    void load(SharedRecording recording, int step);
    int step() const { return step_; }
    void pause();

Q_SIGNALS:
    /// `milliseconds` is how long the change may take to show; 0 for a jump.
    void moved(int step, int milliseconds);

protected:
    void hideEvent(QHideEvent* /*event*/) override { pause(); }

private:
    void makeControls();
    void togglePlay();
    void advance();
    void stepTo(int step);
    void moveTo(int step, int milliseconds);
    void changeSpeed(int notches);
    void refresh();
    int lastStep() const { return recording_ ? recording_->lastStep() : 0; }

    SharedRecording recording_;
    int step_ = 0;
    int speedNotch_ = 1;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    QAction* play_ = nullptr;
    QSlider* slider_;
    QLabel* position_;
    QLabel* speed_;
};

}  // namespace likeness::ui::learn
