#include "ui/people/widgets/drag_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

namespace likeness::ui::people_workspace {

DragView::DragView(Pictures& pictures, TileFormat format, const QString& accessibleName, Drop drop)
    : TileView(pictures, format, accessibleName), drop_(drop), edgeScroll_(new QTimer(this)) {
    setDragEnabled(true);  // so that a press on a selected tile keeps the rest of the selection
    viewport()->setAcceptDrops(false);
    edgeScroll_->setInterval(16);
    connect(edgeScroll_, &QTimer::timeout, this, [this] {
        constexpr int kEdge = 24;
        const int beyond = pointer_.y() - std::clamp(pointer_.y(), kEdge, std::max(kEdge, height() - kEdge));
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
    });
}

bool DragView::event(QEvent* event) {
    // No key is a command in mid-drag, so that Escape ends the drag and does not leave the page.
    if (event->type() == QEvent::ShortcutOverride && !dragged_.empty()) {
        event->accept();
        return true;
    }
    return TileView::event(event);
}

void DragView::keyPressEvent(QKeyEvent* event) {
    if (dragged_.empty())
        TileView::keyPressEvent(event);
    else if (event->key() == Qt::Key_Escape)
        endDrag();
}

void DragView::mousePressEvent(QMouseEvent* event) {
    endDrag();
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid())
        grip_ = {ids()[index.row()], tile(index.row()).face, event->pos()};
    TileView::mousePressEvent(event);
}

void DragView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) return TileView::mouseMoveEvent(event);
    if (!grip_) return;
    pointer_ = event->pos();
    if (dragged_.empty() &&
        (pointer_ - grip_->start).manhattanLength() >= QApplication::startDragDistance()) {
        if (drop_ == Drop::Between || std::ranges::count(selected(), grip_->id) == 0) select(grip_->id);
        dragged_ = selected();
        viewport()->setCursor(Qt::ClosedHandCursor);
        edgeScroll_->start();
    }
    viewport()->update();
}

void DragView::mouseReleaseEvent(QMouseEvent* event) {
    const Faces dragged = dragged_;
    const QModelIndex index = dragged.empty() ? QModelIndex() : target();
    endDrag();
    if (dragged.empty()) return TileView::mouseReleaseEvent(event);
    if (!index.isValid()) return;
    if (drop_ == Drop::Onto) {
        Q_EMIT droppedOnto(dragged, ids()[index.row()]);
        return;
    }
    const int from = static_cast<int>(std::ranges::find(ids(), dragged.front()) - ids().begin());
    const int gap = index.row() + (isPastMiddle(index) ? 1 : 0);
    const int row = gap > from ? gap - 1 : gap;
    if (row != from) Q_EMIT droppedAt(dragged.front(), row);
}

void DragView::endDrag() {
    grip_.reset();
    dragged_.clear();
    edgeScroll_->stop();
    viewport()->unsetCursor();
    viewport()->update();
}

QModelIndex DragView::target() const {
    if (ids().empty() || !viewport()->rect().contains(pointer_)) return {};
    QModelIndex index = indexAt(pointer_);
    const QModelIndex last = model()->index(model()->rowCount() - 1, 0);
    if (drop_ == Drop::Between && !index.isValid() && pointer_.y() >= visualRect(last).top()) index = last;
    return selectionModel()->isSelected(index) ? QModelIndex() : index;
}

bool DragView::isPastMiddle(const QModelIndex& index) const {
    return pointer_.x() > visualRect(index).center().x() || pointer_.y() > visualRect(index).bottom();
}

void DragView::scrollContentsBy(int dx, int dy) {
    TileView::scrollContentsBy(dx, dy);
    if (!dragged_.empty()) viewport()->update();
}

void DragView::paintEvent(QPaintEvent* event) {
    TileView::paintEvent(event);
    if (dragged_.empty()) return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor onAccent = palette().color(QPalette::HighlightedText);
    const QModelIndex index = target();
    if (index.isValid()) {
        const QRectF cell = QRectF(visualRect(index)).adjusted(2, 2, -2, -2);
        const double x = isPastMiddle(index) ? cell.right() + 2 : std::max(2.0, cell.left() - 2);
        painter.setPen(QPen(accent, 4, Qt::SolidLine, Qt::RoundCap));
        if (drop_ == Drop::Onto)
            painter.drawRoundedRect(cell, 12, 12);
        else
            painter.drawLine(QLineF(x, cell.top() + 6, x, cell.bottom() - 6));
    }
    const QRectF ghost(pointer_ + QPoint(10, 10), QSizeF(88, 88));
    painter.setOpacity(0.9);
    pictures().paintFace(painter, ghost, grip_->picture, palette());
    painter.setOpacity(1);
    if (dragged_.size() > 1)
        paintChip(painter, ghost.topRight(), QString::number(dragged_.size()), onAccent, accent);
    if (drop_ == Drop::Onto && index.isValid())
        paintChip(painter, {ghost.center().x(), ghost.bottom()}, tr("Merge"), onAccent, accent);
}

}  // namespace likeness::ui::people_workspace
