#include "ui/people/widgets/photo_canvas.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/people/document/captions.h"
#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {
namespace {

/// A smaller box is a slip of the mouse.
constexpr double kLeastSketch = 8;

}  // namespace

void PhotoCanvas::setBoxesShown(bool shown) {
    boxesShown_ = shown;
    update();
}

void PhotoCanvas::setDrawing(bool drawing) {
    drawing_ = drawing;
    corner_.reset();
    sketch_ = {};
    setCursor(cursorAt({}));
    if (drawing && isTurned()) setTurned(false);
    if (drawing) setFocus();
    update();
}

void PhotoCanvas::paintMarks(QPainter& painter) {
    if (!sketch_.isNull()) paintBox(painter, sketch_, true, palette());
    if (!boxesShown_) return;
    for (const FaceId each : photo()->faces) {
        const Person* person = context().overview().personOf(each);
        const QRectF box = context().pictures.boxArea(photoArea(), each);
        const bool meant = each == face() && !drawing_;
        paintBox(painter, box, meant, palette());
        if ((person && person->name.empty()) || !box.intersects(rect())) continue;
        paintChip(painter, {box.center().x(), std::min(box.bottom() + 16, height() - 14.0)},
                  Captions::nameOf(context().overview(), each),
                  meant ? palette().color(QPalette::HighlightedText) : QColor(Qt::white),
                  meant ? palette().color(QPalette::Highlight) : QColor(0, 0, 0, 170));
    }
}

FaceId PhotoCanvas::faceAt(QPointF point) const {
    if (photo() && boxesShown_ && !isTurned())
        for (const FaceId each : photo()->faces)
            if (context().pictures.boxArea(photoArea(), each).contains(point)) return each;
    return 0;
}

void PhotoCanvas::clickAt(QPointF point) {
    if (const FaceId clicked = faceAt(point)) Q_EMIT faceClicked(clicked);
}

Qt::CursorShape PhotoCanvas::cursorAt(QPointF point) const {
    if (drawing_) return Qt::CrossCursor;
    return faceAt(point) != 0 ? Qt::PointingHandCursor : PhotoView::cursorAt(point);
}

void PhotoCanvas::mousePressEvent(QMouseEvent* event) {
    if (!drawing_) return PhotoView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton) corner_ = event->position();
}

void PhotoCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!corner_) return PhotoView::mouseMoveEvent(event);
    sketch_ = QRectF(*corner_, event->position()).normalized() & photoArea();
    update();
}

void PhotoCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(corner_, std::nullopt)) return PhotoView::mouseReleaseEvent(event);
    finishDrawing();
}

bool PhotoCanvas::event(QEvent* event) {
    // While drawing, these keys belong to the box and not to the page.
    if (event->type() == QEvent::ShortcutOverride && drawing_) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Escape || (key >= Qt::Key_Left && key <= Qt::Key_Down) ||
                           key == Qt::Key_Return || key == Qt::Key_Enter);
        return true;
    }
    return QWidget::event(event);
}

void PhotoCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (drawing_ && key == Qt::Key_Escape) {
        Q_EMIT drawingEnded();
        return;
    }
    if (drawing_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) return finishDrawing();
    if (!drawing_ || key < Qt::Key_Left || key > Qt::Key_Down) return QWidget::keyPressEvent(event);

    const QRectF area = photoArea() & rect();
    const QPointF step(8 * (int{key == Qt::Key_Right} - int{key == Qt::Key_Left}),
                       8 * (int{key == Qt::Key_Down} - int{key == Qt::Key_Up}));
    const double growth = (step.x() - step.y()) / 2;
    const QRectF next = sketch_.isNull() ? QRectF(area.center() - QPointF(48, 48), QSizeF(96, 96))
                        : event->modifiers().testFlag(Qt::ShiftModifier)
                            ? sketch_.adjusted(-growth, -growth, growth, growth)
                            : sketch_.translated(step);
    if (area.contains(next.center()) && next.width() >= kLeastSketch) sketch_ = next;
    update();
}

void PhotoCanvas::finishDrawing() {
    const QRectF sketch = sketch_ & photoArea();
    if (isTurned() || sketch.width() < kLeastSketch || sketch.height() < kLeastSketch)
        return setDrawing(true);
    Q_EMIT boxDrawn(context().pictures.boxOnPage(photoArea(), *photo(), sketch));
    Q_EMIT drawingEnded();
}

}  // namespace likeness::ui::people_workspace
