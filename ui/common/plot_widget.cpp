#include "ui/common/plot_widget.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/common/plot_layout.h"

namespace likeness::ui {

PlotWidget::PlotWidget(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
}

void PlotWidget::setPlot(Plot plot) {
    plot_ = std::move(plot);
    if (!plot_.title.isEmpty()) setAccessibleName(plot_.title);
    update();
}

void PlotWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPlot(painter, contentsRect(), plot_, palette(), pointer_);
}

void PlotWidget::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    const PlotLayout parts(plot_, contentsRect(), QFontMetricsF(font()));
    Q_EMIT clicked(parts.xAt(std::clamp(pointer_->x(), parts.canvas.left(), parts.canvas.right())));
}

void PlotWidget::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

}  // namespace likeness::ui
