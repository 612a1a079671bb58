#include "ui/people/photo/photo_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

#include "ui/people/pictures/marks.h"
#include "ui/people/pictures/sides.h"

namespace likeness::ui::people_workspace {

PhotoView::PhotoView(const Context& context) : context_(context) {
    setAccessibleName(tr("Photo"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    connect(&context.pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
}

void PhotoView::setPhoto(people::PhotoId photo, FaceId face) {
    face_ = face;
    if (std::exchange(photo_, photo) == photo) return update();
    turned_ = false;
    showWhole();
}

void PhotoView::setFace(FaceId face) {
    const library::Photo* photo = context_.overview().photoOf(face);
    setPhoto(photo ? photo->id : 0, face);
}

void PhotoView::setTurned(bool turned) {
    turned_ = turned && photo() && otherSideOf(context_.overview(), *photo());
    showWhole();
}

void PhotoView::showWhole() {
    zoom_ = 1;
    offset_ = {};
    update();
    Q_EMIT changed();
}

std::optional<library::Photo> PhotoView::shownSide() const {
    if (!photo()) return std::nullopt;
    return turned_ ? otherSideOf(context_.overview(), *photo()).value_or(*photo()) : *photo();
}

QRectF PhotoView::photoArea() const {
    const std::optional<library::Photo> side = shownSide();
    if (!side) return rect();
    QRectF area(QPointF(), context_.pictures.photoArea(rect(), *side).size() * zoom_);
    // No edge of the photo comes further in than the widget's, and where it fits it is centred.
    const auto within = [](double offset, double excess) {
        return excess > 0 ? std::clamp(offset, -excess / 2, excess / 2) : 0;
    };
    area.moveCenter(QRectF(rect()).center() + QPointF(within(offset_.x(), area.width() - width()),
                                                      within(offset_.y(), area.height() - height())));
    return area;
}

void PhotoView::moveCentreTo(QPointF point) {
    offset_ = point - QRectF(rect()).center();
    update();
}

void PhotoView::zoomAbout(QPointF point, double steps) {
    constexpr double kStep = 1.5;
    constexpr double kMostZoom = 12;
    constexpr double kHardlyZoomed = 1.01;
    const QPointF centre = photoArea().center();
    const double wanted = std::min(zoom_ * std::pow(kStep, steps), kMostZoom);
    const double before = std::exchange(zoom_, steps < 0 && wanted < kHardlyZoomed ? 1 : wanted);
    moveCentreTo(point + (centre - point) * zoom_ / before);
    Q_EMIT changed();
}

void PhotoView::zoom(int steps) {
    const bool followsFace = !turned_ && context_.overview().face(face_);
    const auto faceCentre = [this] { return context_.pictures.boxArea(photoArea(), face_).center(); };
    const bool wasInSight = followsFace && QRectF(rect()).contains(faceCentre());
    zoomAbout(QRectF(rect()).center(), steps);
    if (wasInSight) moveCentreTo(photoArea().center() + QRectF(rect()).center() - faceCentre());
}

void PhotoView::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<library::Photo> side = shownSide();
    if (!side) return;
    QPainter painter(this);
    context_.pictures.paintPhoto(painter, photoArea(), *side, palette());
    if (side->missing) return;
    if (!turned_)
        paintMarks(painter);
    else if (side->id == photo_)  // its page
        paintOutline(painter, context_.pictures.outlineOn(photoArea(), *side, photo()->part.corners),
                     palette());
}

void PhotoView::paintMarks(QPainter& painter) {
    if (face_ != 0) paintBox(painter, context_.pictures.boxArea(photoArea(), face_), true, palette());
}

Qt::CursorShape PhotoView::cursorAt(QPointF /*point*/) const {
    return isZoomed() ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void PhotoView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), 0.5 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
}

void PhotoView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) grip_ = {event->position(), photoArea().center()};
}

void PhotoView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(cursorAt(event->position()));
    if (!grip_ || !isZoomed()) return;
    const QPointF way = event->position() - grip_->start;
    grip_->hasMoved |= way.manhattanLength() >= QApplication::startDragDistance();
    if (grip_->hasMoved) moveCentreTo(grip_->centre + way);
}

void PhotoView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto grip = std::exchange(grip_, std::nullopt); grip && !grip->hasMoved)
        clickAt(event->position());
}

}  // namespace likeness::ui::people_workspace
