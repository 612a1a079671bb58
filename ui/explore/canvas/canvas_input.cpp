#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

#include "ui/explore/canvas/canvas.h"

// The Canvas's handling of the pointer and the keys.
namespace likeness::ui::explore {
namespace {

constexpr double kPointerReach = 9;

}  // namespace

std::optional<Hit> Canvas::hitAt(QPointF pixel) const {
    std::optional<Hit> inQuery, inData;
    double least = kPointerReach;
    for (std::size_t row = 0; row < shown_.query.group.size(); ++row) {
        const double gap = QLineF(view_.toScreen(shown_.queryPlace(row)), pixel).length();
        if (gap > least) continue;
        least = gap;
        inQuery = {PointRole::Query, row};
    }
    if (const PointLayer* layer = points_.content()) {
        const auto row = layer->rowAt(points_.view().toScreen(view_.toPlane(pixel)), kPointerReach);
        if (row && shown_.contains(*row)) inData = {PointRole::Data, *row};
    }
    // Among crowded points, an answer's mark is what the pointer means.
    if (const Outcome* exact = findings_.outcome(Method::Exact);
        exact && inData && points_.content()->isDense()) {
        for (const search::Answer& answer : exact->answers)
            if (shown_.contains(answer.row) &&
                QLineF(view_.toScreen(shown_.place(answer.row)), pixel).length() < 6)
                inData->row = answer.row;
    }
    if (const Outcome* front = findings_.outcome(frame().method()); front && shown_.data->pictures) {
        const std::size_t row = front->answers[0].row;  // its picture lies on top of the others
        if (shown_.contains(row) && thumbnailAt(view_.toScreen(shown_.place(row))).contains(pixel))
            inData = {PointRole::Data, row};
    }
    return inData && (editor_.role == PointRole::Data || !inQuery) ? inData : inQuery;
}

/// Where P covers the canvas, a drag that is meant to pan must not move one of its points.
bool Canvas::canGrab(const Hit& hit) const {
    if (hit.role == PointRole::Query || editor_.role == PointRole::Data) return true;
    const PointLayer* layer = points_.content();
    return layer && !layer->isDense() && layer->dots().size() <= 600 && !shown_.data->pictures;
}

void Canvas::setHover(std::optional<Hit> hit) {
    const bool grabs = hit && editor_.tool == Tool::Move && canGrab(*hit);
    setCursor(grabs ? Qt::SizeAllCursor : editor_.tool == Tool::Move ? Qt::ArrowCursor : Qt::CrossCursor);
    if (hit != hover_ && hit && hit->role == PointRole::Data && shown_.data->pictures &&
        hit->row < shown_.data->points->size()) {
        hoverPicture_.start([data = shown_.data,
                             row = hit->row](const std::stop_token&) { return data->pictures->load(row); },
                            [this](const QImage&) { update(); });
    }
    if (hit != hover_ || editor_.tool != Tool::Move) update();
    hover_ = hit;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (editor_.isStroking() || panning_) return;
    pointer_ = event->position();
    std::optional<Hit> hit = hitAt(*pointer_);
    if (hit && editor_.tool == Tool::Move && !canGrab(*hit)) hit.reset();
    hover_.reset();
    panning_ = event->button() != Qt::LeftButton ||
               !editor_.press(*pointer_, hit, event->modifiers().testFlag(Qt::ShiftModifier));
    if (panning_) setCursor(Qt::ClosedHandCursor);
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Hit> hit = hitAt(event->position());
    if (editor_.tool != Tool::Move || event->button() != Qt::LeftButton || (hit && canGrab(*hit)))
        return mousePressEvent(event);
    editor_.release();
    editor_.addAt(event->position(), hit);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = pointer_.value_or(event->position());
    pointer_ = event->position();
    if (panning_) {
        view_.pan(*pointer_ - previous);
        viewMoved();
    } else if (editor_.isStroking()) {
        editor_.drag(*pointer_);
        update();
    } else {
        setHover(hitAt(*pointer_));
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) return;
    panning_ = false;
    editor_.release();
    setHover({});
    update();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    view_.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    hover_.reset();
    viewMoved();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (!panning_) pointer_.reset();
    setHover({});
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !editor_.isStroking())
        return editor_.addAt(view_.rect().center(), {});
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (direction.isNull()) return QWidget::keyPressEvent(event);
    const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10;
    if (!editor_.selection().empty()) return editor_.nudge(direction * pixels);
    view_.pan(-direction * pixels * 4);
    viewMoved();
}

void Canvas::selectAll() {
    editor_.selectAll();
    update();
}

void Canvas::pointOut(const Hit& hit) {
    const bool inData = hit.role == PointRole::Data;
    if (inData && !shown_.contains(hit.row)) return;
    const QPointF place = inData ? shown_.place(hit.row) : shown_.queryPlace(hit.row);
    if (!view_.rect().contains(view_.toScreen(place))) {
        view_.centreX = place.x();
        view_.centreY = place.y();
        viewMoved();
    }
    setHover(hit);
    update();
}

void Canvas::selectNext() {
    const std::optional<Hit> hit = editor_.selectNext();
    if (!hit) return;
    pointOut(*hit);
    setFocus();
}

void Canvas::clearSelection() {
    editor_.forget();
    hover_.reset();
    update();
}

void Canvas::deleteSelection() {
    editor_.deleteSelection();
}

}  // namespace likeness::ui::explore
