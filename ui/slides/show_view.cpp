#include "ui/slides/show_view.h"

#include <QMouseEvent>

namespace likeness::ui::slides {

void paintMessage(QPainter& painter, const QRect& area, const QString& message, const QPalette& palette) {
    painter.fillRect(area, palette.color(QPalette::Base));
    painter.drawText(area.adjusted(area.width() / 5, 0, -area.width() / 5, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, message);
}

ShowView::ShowView() : message_(tr("Running…")) {
    setAccessibleName(tr("Slide"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(640, 360);
    connect(&job_, &LatestJob::failed, this, &ShowView::showMessage);
}

void ShowView::load(ShowMaker make) {
    job_.cancel();
    show_.reset();
    if (!isVisible()) showMessage(tr("Running…"));
    pending_ = std::move(make);
    work();
}

void ShowView::work() {
    if (!pending_ || !isVisible()) return;
    job_.start(pending_, [this](Show made) {
        const bool first = !show_;
        show_ = std::move(made);
        pending_ = show_->further;
        if (first)
            Q_EMIT ready();
        else
            showStep(0);
        work();
    });
}

void ShowView::showMessage(const QString& message) {
    job_.cancel();
    pending_ = {};
    show_.reset();
    page_.reset();
    message_ = message;
    setAccessibleDescription(message);
    update();
}

void ShowView::showStep(int step, Show::Beat beat) {
    if (!show_) return;
    page_ = show_->pageFor(std::clamp(step, 0, show_->lastStep), beat);
    setAccessibleDescription(page_->spoken());
    update();
}

void ShowView::setPresenting(bool presenting) {
    presenting_ = presenting;
    update();
}

void ShowView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(slideFont(font(), size(), presenting_));
    if (page_)
        paintPage(painter, rect(), *page_, palette(), pointer_);
    else
        paintMessage(painter, rect(), message_, palette());
}

void ShowView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (page_ && !page_->plots.empty()) update();
}

void ShowView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

}  // namespace likeness::ui::slides
