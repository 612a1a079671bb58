#include "ui/learn/slide_view.h"

#include <QHelpEvent>
#include <QToolTip>

#include "core/learn/narration.h"
#include "core/learn/wording.h"
#include "ui/common/labels.h"
#include "ui/slides/show_view.h"

namespace likeness::ui::learn {

SlideView::SlideView() {
    setAccessibleName(tr("Lesson"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(640, 400);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        motion_.progress = progress.toDouble();
        update();
    });
}

void SlideView::showFrame(Frame frame, int milliseconds) {
    if (!frame_ || frame_->recording != frame.recording) art_ = std::make_shared<ItemPainter>(frame.items());
    frame_ = std::move(frame);
    glide_.stop();
    motion_ = {places_, 1};
    if (milliseconds > 0) {
        motion_.progress = 0;
        glide_.setDuration(milliseconds);
        glide_.start();
    }
    QString sentence = lessons::narrate(*frame_->recording, frame_->step, frame_->state, frame_->truthShown);
    if (const auto question = frame_->question(); frame_->awaitsClass())
        sentence += tr(" %1 %2 and %3.")
                        .arg(lessons::wordingOf(*question, frame_->items()),
                             frame_->items().names[question->left], frame_->items().names[question->right]);
    setAccessibleDescription(sentence);
    update();
}

void SlideView::showMessage(const QString& message) {
    art_.reset();
    frame_.reset();
    places_.clear();
    message_ = message;
    setAccessibleDescription(message);
    update();
}

void SlideView::setPresenting(bool presenting) {
    presenting_ = presenting;
    update();
}

void SlideView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(slides::slideFont(font(), size(), presenting_));
    if (frame_)
        places_ = paintSlide(painter, rect(), *frame_, art_, palette(), motion_);
    else
        slides::paintMessage(painter, rect(), message_, palette());
}

QString SlideView::toolTipAt(QPointF position) const {
    const auto under =
        std::ranges::find_if(places_, [&](const QRectF& tile) { return tile.contains(position); });
    const auto item = static_cast<crowd::Item>(under - places_.begin());
    if (!frame_ || under == places_.end() || item >= frame_->items().size()) return {};
    const lessons::ItemSet& items = frame_->items();
    return plainToolTip(items.names[item] + (frame_->truthShown ? ": " + items.facts(item) : ""));
}

bool SlideView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
    return true;
}

}  // namespace likeness::ui::learn
