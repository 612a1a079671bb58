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

PhotoCanvas::PhotoCanvas(const Context& context) : context_(context) {
    setAccessibleName(tr("Photo"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    connect(&context.pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
}

void PhotoCanvas::setPhoto(people::PhotoId photo, FaceId face) {
    photo_ = photo;
    face_ = face;
    update();
}

void PhotoCanvas::setBoxesShown(bool shown) {
    boxesShown_ = shown;
    update();
}

void PhotoCanvas::setDrawing(bool drawing) {
    drawing_ = drawing;
    corner_.reset();
    sketch_ = {};
    setCursor(drawing ? Qt::CrossCursor : Qt::ArrowCursor);
    if (drawing) setFocus();
    update();
}

void PhotoCanvas::paintEvent(QPaintEvent* /*event*/) {
    const library::Photo* photo = this->photo();
    if (!photo) return;
    QPainter painter(this);
    context_.pictures.paintPhoto(painter, rect(), *photo, palette());
    if (!sketch_.isNull()) paintBox(painter, sketch_, true, palette());
    if (!boxesShown_ || photo->missing) return;
    for (const FaceId face : photo->faces) {
        const Person* person = context_.overview().personOf(face);
        const QRectF box = context_.pictures.boxArea(rect(), face);
        const bool meant = face == face_ && !drawing_;
        paintBox(painter, box, meant, palette());
        if (person && person->name.empty()) continue;
        paintChip(painter, {box.center().x(), std::min(box.bottom() + 16, height() - 14.0)},
                  Captions::nameOf(context_.overview(), face),
                  meant ? palette().color(QPalette::HighlightedText) : QColor(Qt::white),
                  meant ? palette().color(QPalette::Highlight) : QColor(0, 0, 0, 170));
    }
}

FaceId PhotoCanvas::faceAt(QPointF point) const {
    if (const library::Photo* photo = this->photo(); photo && boxesShown_)
        for (const FaceId face : photo->faces)
            if (context_.pictures.boxArea(rect(), face).contains(point)) return face;
    return 0;
}

void PhotoCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    if (drawing_)
        corner_ = event->position();
    else if (const FaceId face = faceAt(event->position()))
        Q_EMIT faceClicked(face);
}

void PhotoCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!drawing_) setCursor(faceAt(event->position()) != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!corner_) return;
    sketch_ = QRectF(*corner_, event->position()).normalized() & photoArea();
    update();
}

void PhotoCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(corner_, std::nullopt)) finishDrawing();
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

    const QRectF area = photoArea();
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
    if (sketch.width() < kLeastSketch || sketch.height() < kLeastSketch) return setDrawing(true);
    Q_EMIT boxDrawn(context_.pictures.boxOnPage(rect(), *photo(), sketch));
    Q_EMIT drawingEnded();
}

}  // namespace likeness::ui::people_workspace
