#include "ui/explore/canvas/canvas.h"

#include <QEvent>

#include "ui/explore/canvas/axes.h"
#include "ui/explore/canvas/foreground.h"
#include "ui/explore/canvas/marks.h"
#include "ui/explore/canvas/pointer_marks.h"
#include "ui/explore/model/wording.h"

namespace likeness::ui::explore {
namespace {

/// Up to this many points are drawn within the repaint itself.
constexpr std::size_t kMostPointsDrawnAtOnce = 1000;
/// Drawn beyond each edge, so that panning uncovers points and not a blank.
constexpr int kPanningMargin = 64;

}  // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      editor_(document, view_),
      points_([this] { update(); }),
      heat_([this] { update(); }) {
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("J selects the next point, the arrow keys move it, and Enter adds one."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&document, &Document::replaced, this, [this] { editor_.forget(); });
    connect(&document, &Document::changed, this, &Canvas::followDocument);
    followDocument();
}

void Canvas::followDocument() {
    const Scene& scene = document_.scene();
    const bool otherData = scene.data != shown_.data;
    if (!scene.hasSameData(shown_)) points_.invalidate();
    heat_.invalidate();
    shown_ = scene;
    hover_.reset();
    if (editor_.isStroking()) fitted_.reset();
    if (otherData) {
        points_.clear();
        heat_.clear();
        findings_ = {scene, {}};
        step_.reset();
        fit();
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

void Canvas::setTool(Tool tool) {
    editor_.release();
    editor_.tool = tool;
    setHover({});
}

void Canvas::setRole(PointRole role) {
    editor_.release();
    editor_.role = role;
    update();
}

void Canvas::fit() {
    fitted_ = shown_.extent();
    if (display_.layers.testFlag(Layer::Ball) && shown_.dimension() == 2 &&
        shown_.metric() == search::Metric::Euclidean && !shown_.query.group.empty()) {
        const search::Ball ball = search::enclosingBall(shown_.query.group);
        for (const double reach : {-ball.radius, ball.radius})  // the margin takes the rest
            fitted_->include(QPointF(ball.centre[0], ball.centre[1]) + QPointF(reach, reach) * 0.87);
    }
    view_.isMap = shown_.metric() == search::Metric::Globe;
    view_.fit(*fitted_);
    update();
}

void Canvas::fitQuery() {
    if (shown_.query.group.empty()) return;
    fitted_ = Extent();
    for (std::size_t row = 0; row < shown_.query.group.size(); ++row)
        fitted_->include(shown_.queryPlace(row));
    if (const Outcome* exact = findings_.outcome(Method::Exact))
        fitted_->include(findings_.scene.place(exact->answers[0].row));
    view_.fit(*fitted_);
    update();
}

void Canvas::zoom(double factor) {
    view_.zoom(factor, view_.rect().center());
    viewMoved();
}

void Canvas::viewMoved() {
    fitted_.reset();
    update();
}

Frame Canvas::frame() const {
    return {shown_, findings_, display_, step_, view_, palette(), font()};
}

bool Canvas::showsHeat() const {
    return !step_ && display_.layers.testFlag(Layer::Heat) && !shown_.query.group.empty();
}

View Canvas::pointView() const {
    return view_.withMargin(shown_.size() > kMostPointsDrawnAtOnce ? kPanningMargin : 8);
}

bool Canvas::isSharp() const {
    return points_.isFresh(pointView(), devicePixelRatio()) && !points_.isBusy() &&
           (!showsHeat() || (heat_.isFresh(view_, devicePixelRatio()) && !heat_.isBusy()));
}

void Canvas::refreshLayers() {
    const double ratio = devicePixelRatio();
    const bool atOnce = shown_.size() <= kMostPointsDrawnAtOnce && !shown_.data->pictures;
    points_.refresh(pointView(), ratio, atOnce,
                    [scene = shown_, ratio, colours = palette()](const View& view, const std::stop_token&) {
                        return PointLayer(scene, view, ratio, colours);
                    });
    if (!showsHeat()) return heat_.clear();
    heat_.refresh(
        view_, ratio, false,
        [scene = shown_, ratio, colours = palette()](const View& view, const std::stop_token& stop) {
            return HeatLayer(scene, view, ratio, colours, stop);
        });
}

QString Canvas::advice() const {
    if (!notice_.isEmpty()) return notice_;
    const bool adds = editor_.tool == Tool::Add || editor_.tool == Tool::Spray;
    if (shown_.size() == 0)
        return adds && editor_.role == PointRole::Data
                   ? tr("P is empty. Click to add the points to search among, or open a file with Ctrl+O.")
                   : tr("P is empty. Open a file with Ctrl+O, or press P and then S to spray some points.");
    if (shown_.query.group.empty())
        return adds && editor_.role == PointRole::Query
                   ? tr("Q is empty. Click to add query points, or open them from a file with Ctrl+Shift+O.")
                   : tr("Q is empty. Press Q and then A to add query points, or open a file with "
                        "Ctrl+Shift+O.");
    if (adds && editor_.role == PointRole::Query && shown_.query.group.size() == kMostQueryPoints)
        return tr("Q is full: the limit is %1 points.").arg(countText(kMostQueryPoints));
    return {};
}

QStringList Canvas::hoverText() const {
    return hover_ ? describe(frame(), *hover_) : QStringList();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    refreshLayers();
    const Frame now = frame();
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    heat_.paint(painter, view_);
    coverWhatIsOffTheMap(painter, now);
    points_.paint(painter, view_);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintForeground(painter, now, points_.content());
    paintAxesAndKey(painter, now, heat_.content() ? heat_.content()->contourStep() : 0);
    paintEditing(painter, now, editor_, pointer_);
    if (hover_) paintHoverCard(painter, now, *hover_);
    if (const QString text = advice(); !text.isEmpty()) paintNotice(painter, now, text);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(strokeOf(palette().color(QPalette::Mid), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(view_.rect().adjusted(0, 0, -1 / devicePixelRatio(), -1 / devicePixelRatio()));
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    view_.size = size();
    if (fitted_) view_.fit(*fitted_);
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        points_.invalidate();
        heat_.invalidate();
    }
    QWidget::changeEvent(event);
}

}  // namespace likeness::ui::explore
