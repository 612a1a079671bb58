#include "ui/explore/canvas/canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

#include "ui/explore/canvas/foreground.h"
#include "ui/explore/canvas/legend.h"
#include "ui/explore/canvas/marks.h"
#include "ui/explore/canvas/pointer_marks.h"

namespace likeness::ui::explore {
namespace {

QString adviceOn(const QString& obstacle) {
    if (obstacle.isEmpty()) return {};
    return obstacle + u'\n' +
           Canvas::tr(
               "Move or delete those points, open a wider map with Ctrl+R, or go back to straight lines with "
               "Ctrl+Shift+R.");
}

}  // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : QWidget(parent), editor_(document, camera_.view()), background_([this] { update(); }) {
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("J selects the next point, the arrow keys move it, and Enter adds one."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&document, &Document::replaced, this, [this] { editor_.forget(); });
    connect(&document, &Document::changed, this, [this, &document] { follow(document.scene()); });
    follow(document.scene());
}

void Canvas::follow(const Scene& scene) {
    background_.follow(shown_, scene);
    hover_.reset();
    if (editor_.isStroking()) camera_.release();
    if (std::exchange(shown_, scene).data != scene.data) {
        findings_ = {scene, {}};
        step_.reset();
        fit(frame().extent());
    }
    update();
}

void Canvas::setFindings(const Findings& findings, const Display& display, std::optional<Step> step) {
    display_ = display;
    if (findings.scene.data == shown_.data) {
        findings_ = findings;
        step_ = step;
    }
    update();
}

void Canvas::setNotice(const QString& notice) {
    notice_ = notice;
    update();
}

void Canvas::fit(const Extent& extent) {
    camera_.fit(extent, shown_.isOnGlobe());
    update();
}

View& Canvas::moveView() {
    update();
    return camera_.release();
}

Editor& Canvas::edit() {
    editor_.release();
    hover_.reset();
    update();
    return editor_;
}

void Canvas::pointOut(const Hit& hit) {
    const bool inData = hit.role == PointRole::Data;
    if (inData && !shown_.contains(hit.row)) return;
    const QPointF place = inData ? shown_.place(hit.row) : shown_.queryPlace(hit.row);
    if (!view().rect().contains(view().toScreen(place))) moveView().centreOn(place);
    setHover(hit);
}

void Canvas::setHover(std::optional<Hit> hit) {
    setCursor(editor_.tool != Tool::Move ? Qt::CrossCursor
              : grabs(hit)               ? Qt::SizeAllCursor
                                         : Qt::ArrowCursor);
    if (hit != hover_ && hit && hit->role == PointRole::Data && shown_.data->pictures &&
        hit->row < shown_.data->points->size()) {
        hoverPicture_.start([data = shown_.data,
                             row = hit->row](const std::stop_token&) { return data->pictures->load(row); },
                            [this](const QImage&) { update(); });
    }
    if (std::exchange(hover_, hit) != hit || editor_.tool != Tool::Move) update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Frame now = frame();
    QPainter painter(this);
    background_.paint(painter, now, devicePixelRatio());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintForeground(painter, now, background_.points());
    paintLegend(painter, now, background_.heatKey());
    paintEditing(painter, now, editor_, pointer_);
    if (hover_) paintHoverCard(painter, now, *hover_);
    for (const QString& text : {notice_, editor_.advice(), adviceOn(findings_.obstacle)}) {
        if (text.isEmpty()) continue;
        paintNotice(painter, now, text);
        break;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(strokeOf(palette().color(QPalette::Mid), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(view().rect().adjusted(0, 0, -1 / devicePixelRatio(), -1 / devicePixelRatio()));
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) background_.invalidate();
    QWidget::changeEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (editor_.isStroking() || panning_) return;
    pointer_ = event->position();
    std::optional<Hit> hit = hitAt(*pointer_);
    if (editor_.tool == Tool::Move && !grabs(hit)) hit.reset();
    Editor& editor = edit();
    panning_ = event->button() != Qt::LeftButton ||
               !editor.press(*pointer_, hit, event->modifiers().testFlag(Qt::ShiftModifier));
    if (panning_) setCursor(Qt::ClosedHandCursor);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Hit> hit = hitAt(event->position());
    if (editor_.tool != Tool::Move || event->button() != Qt::LeftButton || grabs(hit))
        return mousePressEvent(event);
    edit().addAt(event->position(), hit);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = std::exchange(pointer_, event->position()).value_or(event->position());
    if (panning_) return moveView().pan(*pointer_ - previous);
    if (!editor_.isStroking()) return setHover(hitAt(*pointer_));
    editor_.drag(*pointer_);
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) return;
    panning_ = false;
    edit();
    setHover({});
}

void Canvas::wheelEvent(QWheelEvent* event) {
    moveView().zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    hover_.reset();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (!panning_) pointer_.reset();
    setHover({});
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !editor_.isStroking())
        return editor_.addAt(view().rect().center(), {});
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (direction.isNull()) return QWidget::keyPressEvent(event);
    const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10;
    editor_.selection().empty() ? moveView().pan(-direction * pixels * 4) : editor_.nudge(direction * pixels);
}

}  // namespace likeness::ui::explore
