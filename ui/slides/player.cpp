#include "ui/slides/player.h"

#include <QAction>
#include <QBoxLayout>
#include <QProxyStyle>
#include <QSlider>

#include <array>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/slides/show.h"

namespace likeness::ui::slides {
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

QSlider* makeScrubber() {
    auto* slider = new QSlider(Qt::Horizontal);
    auto* scrubbing = new ScrubbingStyle;
    scrubbing->setParent(slider);
    slider->setStyle(scrubbing);
    slider->setAccessibleName(Player::tr("Step"));
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

Player::Player(const QString& leap)
    : slider_(makeScrubber()), position_(makeLabel({}, TextStyle::Quiet)), speed_(makeLabel()) {
    slider_->setToolTip(tr("Drag to scrub, or press Shift+← and Shift+→"));
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        pause();
        moveTo(step, 0);
    });
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Player::advance);
    makeControls(leap);
    changeSpeed(0);
    load({}, 0);
}

void Player::makeControls(const QString& leap) {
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
    add(tr("%1 back").arg(leap), leap, Qt::Key_PageUp, [this] { stepTo(track_->leapBack(step_)); });
    add(tr("One step back"), tr("Back"), Qt::Key_Left, [this] { stepTo(step_ - 1); });
    play_ = add(tr("Play or pause"), tr("Pause"), Qt::Key_Space, [this] { togglePlay(); });
    QWidget* playButton = buttons->itemAt(buttons->count() - 1)->widget();
    playButton->setMinimumWidth(playButton->sizeHint().width());
    add(tr("One step on"), tr("Step"), Qt::Key_Right, [this] { stepTo(step_ + 1); });
    add(tr("%1 forward").arg(leap), leap, Qt::Key_PageDown, [this] { stepTo(track_->leapOn(step_)); });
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
    const auto stride = [this] { return std::max(2, lastStep() / 50); };
    makeAction(this, tr("Scrub back"), Qt::SHIFT | Qt::Key_Left,
               [=, this] { slider_->setValue(step_ - stride()); });
    makeAction(this, tr("Scrub on"), Qt::SHIFT | Qt::Key_Right,
               [=, this] { slider_->setValue(step_ + stride()); });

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

void Player::load(std::optional<Track> track, int step) {
    track_ = std::move(track);
    for (QAction* action : actions()) action->setEnabled(track_.has_value());
    slider_->setEnabled(track_.has_value());
    position_->setMinimumWidth(fontMetrics().horizontalAdvance(positionOf(lastStep())) + 8);
    pause();
    if (track_) moveTo(step, 0);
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

QString Player::positionOf(int step) const {
    return !track_ ? QString() : track_->position ? track_->position(step) : stepPosition(step, lastStep());
}

void Player::refresh() {
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, lastStep());
    slider_->setValue(step_);
    position_->setText(positionOf(step_));
    play_->setIconText(ticker_.isActive() ? tr("Pause") : tr("Play"));
}

}  // namespace likeness::ui::slides
