#include "ui/explore/canvas/editor.h"

#include <QImage>
#include <QPainter>

#include <numeric>

namespace likeness::ui::explore {
namespace {

constexpr double kLeastDrag = 3;

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double share =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0;
    return QLineF(point, from + along * share).length();
}

}  // namespace

template <class Test>
Rows Editor::rowsWhere(const QRectF& bounds, Test passes) const {
    const Scene& scene = document_.scene();
    const QPointF low = view_.toPlane(bounds.bottomLeft());
    const QPointF high = view_.toPlane(bounds.topRight());
    Rows rows;
    const auto consider = [&](std::size_t row, double x, double y) {
        // One test instead of four that the processor could not predict.
        const double inside =
            std::min(std::min(x - low.x(), high.x() - x), std::min(y - low.y(), high.y() - y));
        if (inside >= 0 && passes(view_.toScreen({x, y}))) rows.push_back(row);
    };
    if (role == PointRole::Data) scene.forEachPlace(consider);
    for (std::size_t row = 0; role == PointRole::Query && row < scene.query.group.size(); ++row)
        consider(row, scene.queryPlace(row).x(), scene.queryPlace(row).y());
    // The edited points come last.
    std::inplace_merge(rows.begin(), std::is_sorted_until(rows.begin(), rows.end()), rows.end());
    return rows;
}

bool Editor::press(QPointF pixel, std::optional<Hit> hit, bool extend) {
    gesture_ = document_.newGesture();
    nudging_ = 0;
    last_ = pixel;
    const auto isSelected = [&] {
        return std::binary_search(selectedRows(hit->role).begin(), selectedRows(hit->role).end(), hit->row);
    };
    if (hit && (tool == Tool::Move || (tool == Tool::Lasso && isSelected()))) {
        grab(*hit, extend);
        return true;
    }
    if (!extend || (tool != Tool::Move && tool != Tool::Lasso)) selection_ = {};
    switch (tool) {
        case Tool::Move:
            return false;
        case Tool::Lasso:
            stroke_ = Stroke::Lassoing;
            lasso_ = {view_.toPlane(pixel)};
            break;
        case Tool::Add:
            stroke_ = Stroke::Pressed;
            addAt(pixel, hit);
            break;
        case Tool::Spray:
            stroke_ = Stroke::Spraying;
            spray(pixel);
            break;
        case Tool::Erase:
            stroke_ = Stroke::Erasing;
            erase(pixel, pixel);
            break;
    }
    return true;
}

void Editor::grab(const Hit& hit, bool extend) {
    Rows& rows = selectedRows(hit.role);
    const bool selected = std::binary_search(rows.begin(), rows.end(), hit.row);
    if (!selected && !extend) selection_ = {};
    const auto at = std::lower_bound(rows.begin(), rows.end(), hit.row);
    if (!selected) rows.insert(at, hit.row);
    if (selected && extend) rows.erase(at);
    stroke_ = Stroke::Pressed;
}

void Editor::drag(QPointF pixel) {
    if (stroke_ == Stroke::Pressed) {
        if (QLineF(last_, pixel).length() < kLeastDrag || selection_.empty()) return;
        stroke_ = Stroke::Moving;
    }
    if (stroke_ == Stroke::Moving) {
        Scene scene = document_.scene();
        scene.move(selection_, view_.offsetOnPlane(pixel - last_));
        document_.change(tr("Move"), std::move(scene), gesture_);
    }
    if (stroke_ == Stroke::Lassoing) lasso_ << view_.toPlane(pixel);
    if (stroke_ == Stroke::Spraying) spray(pixel);
    if (stroke_ == Stroke::Erasing) erase(last_, pixel);
    last_ = pixel;
}

void Editor::release() {
    if (stroke_ == Stroke::Lassoing) closeLasso();
    stroke_ = Stroke::None;
    gesture_ = 0;
}

void Editor::forget() {
    selection_ = {};
    lasso_.clear();
    stroke_ = Stroke::None;
    gesture_ = nudging_ = 0;
}

void Editor::closeLasso() {
    QPolygonF outline;
    for (const QPointF place : std::exchange(lasso_, {})) outline << view_.toScreen(place);
    // A mask answers for each of millions of points at once, however long the outline is.
    QImage mask(view_.size, QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(outline, Qt::WindingFill);
    painter.end();
    const QRectF bounds = outline.boundingRect() & view_.rect().adjusted(0.5, 0.5, -0.5, -0.5);
    if (bounds.isEmpty()) return;
    const Rows caught = rowsWhere(bounds, [&](QPointF pixel) {
        const QPoint cell(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
        return mask.valid(cell) && mask.constScanLine(cell.y())[cell.x()] != 0;
    });
    Rows both;
    std::set_union(caught.begin(), caught.end(), selectedRows(role).begin(), selectedRows(role).end(),
                   std::back_inserter(both));
    selectedRows(role) = std::move(both);
}

void Editor::add(const search::PointSet& points, const QString& label) {
    Scene scene = document_.scene();
    role == PointRole::Data ? scene.addData(points) : scene.addQuery(points);
    document_.change(label, std::move(scene), gesture_);
}

void Editor::addAt(QPointF pixel, std::optional<Hit> hit) {
    const Scene& scene = document_.scene();
    if (role == PointRole::Query && scene.query.group.size() == kMostQueryPoints) return;
    search::PointSet point(scene.dimension());
    if (scene.dimension() > 2 && hit && hit->role == PointRole::Data)
        point.append(scene.point(hit->row));
    else
        point.append(scene.data->projection.lift(view_.toPlane(pixel)));
    add(point, tr("Add"));
    selection_ = {};
    selectedRows(role) = {role == PointRole::Data ? scene.edits->rows.back() : scene.query.group.size() - 1};
}

void Editor::spray(QPointF pixel) {
    const Scene& scene = document_.scene();
    search::PointSet points(scene.dimension());
    for (int drop = 0; drop < (role == PointRole::Data ? 4 : 1); ++drop) {
        const double reach = kBrushRadius * std::sqrt(chance_.generateDouble());
        const QPointF landing = pixel + QLineF::fromPolar(reach, chance_.bounded(360.0)).p2();
        points.append(scene.data->projection.lift(view_.toPlane(landing)));
    }
    add(points, tr("Spray"));
}

void Editor::erase(QPointF from, QPointF to) {
    const QRectF bounds =
        QRectF(from, to).normalized().adjusted(-kBrushRadius, -kBrushRadius, kBrushRadius, kBrushRadius);
    Selection touched;
    (role == PointRole::Data ? touched.data : touched.query) =
        rowsWhere(bounds, [&](QPointF pixel) { return distanceToSegment(pixel, from, to) <= kBrushRadius; });
    if (touched.empty()) return;
    Scene scene = document_.scene();
    scene.erase(touched);
    document_.change(tr("Erase"), std::move(scene), gesture_);
}

void Editor::nudge(QPointF pixels) {
    if (nudging_ == 0) nudging_ = document_.newGesture();
    Scene scene = document_.scene();
    scene.move(selection_, view_.offsetOnPlane(pixels));
    document_.change(tr("Move"), std::move(scene), nudging_);
}

void Editor::deleteSelection() {
    if (selection_.empty()) return;
    Scene scene = document_.scene();
    scene.erase(selection_);
    forget();
    document_.change(tr("Delete"), std::move(scene));
}

QString Editor::advice() const {
    const Scene& scene = document_.scene();
    const bool adds = tool == Tool::Add || tool == Tool::Spray;
    if (scene.size() == 0)
        return adds && role == PointRole::Data
                   ? tr("P is empty. Click to add the points to search among, or open a file with Ctrl+O.")
                   : tr("P is empty. Open a file with Ctrl+O, or press P and then S to spray some points.");
    if (scene.query.group.empty() && scene.isOnGlobe() && adds && role == PointRole::Query)
        return tr(
            "Q is empty. Click where each member starts, type their places with Ctrl+T, or open a file with "
            "Ctrl+Shift+O.");
    if (scene.query.group.empty())
        return adds && role == PointRole::Query
                   ? tr("Q is empty. Click to add query points, or open them from a file with Ctrl+Shift+O.")
                   : tr("Q is empty. Press Q and then A to add query points, or open a file with "
                        "Ctrl+Shift+O.");
    if (adds && role == PointRole::Query && scene.query.group.size() == kMostQueryPoints)
        return tr("Q is full: the limit is %1 points.").arg(countText(kMostQueryPoints));
    return {};
}

void Editor::selectAll() {
    forget();
    if (role == PointRole::Data) selection_.data = document_.scene().rows();
    if (role == PointRole::Query) selection_.query.resize(document_.scene().query.group.size());
    std::iota(selection_.query.begin(), selection_.query.end(), 0);
}

std::optional<Hit> Editor::selectNext() {
    const std::size_t first = selectedRows(role).empty() ? 0 : selectedRows(role).back() + 1;
    selectAll();
    Rows& rows = selectedRows(role);
    if (rows.empty()) return std::nullopt;
    const auto next = std::lower_bound(rows.begin(), rows.end(), first);
    rows = Rows{next == rows.end() ? rows.front() : *next};
    return Hit{role, rows[0]};
}

}  // namespace likeness::ui::explore
