#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <optional>

class QLabel;
class QSlider;

namespace likeness::ui::slides {

/// The transport bar: it holds the current step, and moves it by time, keys and the slider. Its keys work
/// while it is visible.
class Player : public QWidget {
    Q_OBJECT

public:
    /// What is played. A leap goes from a step to the nearest landmark before or after it.
    struct Track {
        int lastStep;
        std::function<int(int)> leapBack;
        std::function<int(int)> leapOn;
        /// Says where a step is; "Step 3 of 27" where empty.
        std::function<QString(int)> position{};
    };

    /// `leap` names the buttons that leap, such as "Round".
    explicit Player(const QString& leap);

    /// Pauses, and emits moved() if there is a track.
    void load(std::optional<Track> track, int step);
    int step() const { return step_; }
    void pause();

Q_SIGNALS:
    /// `milliseconds` is how long the change may take to show; 0 for a jump.
    void moved(int step, int milliseconds);

protected:
    void hideEvent(QHideEvent* /*event*/) override { pause(); }

private:
    void makeControls(const QString& leap);
    void togglePlay();
    void advance();
    void stepTo(int step);
    void moveTo(int step, int milliseconds);
    void changeSpeed(int notches);
    void refresh();
    QString positionOf(int step) const;
    int lastStep() const { return track_ ? track_->lastStep : 0; }

    std::optional<Track> track_;
    int step_ = 0;
    int speedNotch_ = 1;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    QAction* play_ = nullptr;
    QSlider* slider_;
    QLabel* position_;
    QLabel* speed_;
};

/// A slider on which a click goes straight to that step.
QSlider* makeScrubber();

}  // namespace likeness::ui::slides
