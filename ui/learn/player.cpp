#include "ui/learn/player.h"

#include <QAction>
#include <QBoxLayout>
#include <QProxyStyle>
#include <QSlider>

#include <array>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"

namespace likeness::ui::learn {
namespace {

constexpr std::array kStepsASecond{0.5, 1.0, 2.0, 5.0, 15.0, 60.0, 300.0, 3000.0, 30000.0};
constexpr int kGlideMilliseconds = 280;

/// A click on the groove goes straight to that step.
class ScrubbingStyle : public QProxyStyle {
public:
    ScrubbingStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

}  // namespace

Player::Player()
    : slider_(new QSlider(Qt::Horizontal)), position_(makeLabel({}, TextStyle::Quiet)), speed_(makeLabel()) {
    auto* scrubbing = new ScrubbingStyle;
    scrubbing->setParent(slider_);
    slider_->setStyle(scrubbing);
    slider_->setAccessibleName(tr("Step"));
    slider_->setToolTip(tr("Drag to scrub, or press Shift+← and Shift+→"));
    slider_->setFocusPolicy(Qt::TabFocus);
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        pause();
        moveTo(step, 0);
    });
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Player::advance);
    makeControls();
    changeSpeed(0);
    load(nullptr, 0);
}

void Player::makeControls() {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    const auto add = [&](const QString& text, const QString& label, Qt::Key key,
                         const std::function<void()>& run) {
        QAction* action = makeAction(this, text, key, run);
        action->setIconText(label);
        action->setToolTip(text);
        auto* button = new ActionButton(
            action, key == Qt::Key_Space ? ActionButton::Look::Primary : ActionButton::Look::Quiet);
        button->setAccessibleName(text);
        buttons->addWidget(button);
        return action;
    };
    buttons->addStretch();
    add(tr("Go to the start"), tr("Start"), Qt::Key_Home, [this] { stepTo(0); });
    add(tr("One round back"), tr("Round"), Qt::Key_PageUp,
        [this] { stepTo(recording_->previousRound(step_)); });
    add(tr("One step back"), tr("Back"), Qt::Key_Left, [this] { stepTo(step_ - 1); });
    play_ = add(tr("Play or pause"), tr("Pause"), Qt::Key_Space, [this] { togglePlay(); });
    QWidget* playButton = buttons->itemAt(buttons->count() - 1)->widget();
    playButton->setMinimumWidth(playButton->sizeHint().width());
    add(tr("One step on"), tr("Step"), Qt::Key_Right, [this] { stepTo(step_ + 1); });
    add(tr("One round on"), tr("Round"), Qt::Key_PageDown, [this] { stepTo(recording_->nextRound(step_)); });
    add(tr("Go to the end"), tr("Finish"), Qt::Key_End, [this] { stepTo(lastStep()); });
    buttons->addStretch();
    add(tr("Play slower"), tr("Slower"), Qt::Key_Minus, [this] { changeSpeed(-1); });
    speed_->setAlignment(Qt::AlignCenter);
    speed_->setMinimumWidth(fontMetrics().horizontalAdvance("30,000/s"));
    speed_->setToolTip(tr("Steps a second"));
    buttons->addWidget(speed_);
    add(tr("Play faster"), tr("Faster"), Qt::Key_Plus, [this] {
        changeSpeed(1);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    const auto leap = [this] { return std::max(2, lastStep() / 50); };
    makeAction(this, tr("Scrub back"), Qt::SHIFT | Qt::Key_Left,
               [=, this] { slider_->setValue(step_ - leap()); });
    makeAction(this, tr("Scrub on"), Qt::SHIFT | Qt::Key_Right,
               [=, this] { slider_->setValue(step_ + leap()); });

    auto* track = new QHBoxLayout;
    track->addWidget(slider_, 1);
    track->addWidget(position_);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(2);
    column->addLayout(track);
    column->addLayout(buttons);
}

void Player::load(SharedRecording recording, int step) {
    recording_ = std::move(recording);
    for (QAction* action : actions()) action->setEnabled(recording_ != nullptr);
    slider_->setEnabled(recording_ != nullptr);
    position_->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Step %L1 of %L2").arg(lastStep()).arg(lastStep())) + 8);
    pause();
    if (recording_) moveTo(step, 0);
}

void Player::pause() {
    ticker_.stop();
    refresh();
}

void Player::togglePlay() {
    if (ticker_.isActive()) return pause();
    if (step_ == lastStep()) moveTo(0, kGlideMilliseconds);
    sinceTick_.start();
    ticker_.start();
    refresh();
}

void Player::advance() {
    // Going by the clock keeps the pace where painting is slower than the ticks.
    const auto due =
        static_cast<int>(kStepsASecond[speedNotch_] * static_cast<double>(sinceTick_.restart()) / 1000);
    moveTo(step_ + std::max(1, due), due > 1 ? 0 : std::min(kGlideMilliseconds, ticker_.interval() * 4 / 5));
    if (step_ == lastStep()) pause();
}

void Player::stepTo(int step) {
    pause();
    moveTo(step, kGlideMilliseconds);
}

void Player::moveTo(int step, int milliseconds) {
    step_ = std::clamp(step, 0, lastStep());
    refresh();
    Q_EMIT moved(step_, milliseconds);
}

void Player::changeSpeed(int notches) {
    speedNotch_ = std::clamp<int>(speedNotch_ + notches, 0, kStepsASecond.size() - 1);
    sinceTick_.start();
    ticker_.setInterval(std::max(16, qRound(1000 / kStepsASecond[speedNotch_])));
    speed_->setText(tr("%L1/s").arg(kStepsASecond[speedNotch_]));
}

void Player::refresh() {
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, lastStep());
    slider_->setValue(step_);
    position_->setText(recording_ ? tr("Step %L1 of %L2").arg(step_).arg(lastStep()) : QString());
    play_->setIconText(ticker_.isActive() ? tr("Pause") : tr("Play"));
}

}  // namespace likeness::ui::learn
