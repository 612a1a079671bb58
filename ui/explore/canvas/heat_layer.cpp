#include "ui/explore/canvas/heat_layer.h"

#include "core/search/brute_force.h"
#include "ui/common/theme.h"
#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {
namespace {

/// The grid is coarser where each of its values costs more, so that the map still follows a drag.
int heatCellFor(const Scene& scene, const View& view) {
    const auto cost = static_cast<double>(scene.query.group.size() * scene.dimension());
    const double affordable = std::max(2e6 / cost, 600.0);
    return std::max(8, static_cast<int>(std::sqrt(view.size.width() * view.size.height() / affordable)));
}

std::vector<double> centroidOf(const search::PointSet& points) {
    std::vector<double> centroid(points.dimension());
    for (std::size_t row = 0; row < points.size(); ++row)
        for (std::size_t axis = 0; axis < centroid.size(); ++axis)
            centroid[axis] += points[row][axis] / static_cast<double>(points.size());
    return centroid;
}

}  // namespace

QColor hottestShade(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), seriesColour(isDark(palette) ? 5 : 0, palette), 0.34);
}

HeatLayer::HeatLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                     const std::stop_token& stop)
    : view_(view),
      pixelRatio_(pixelRatio),
      cell_(heatCellFor(scene, view)),
      columns_(view.size.width() / cell_ + 2),
      lines_(view.size.height() / cell_ + 2),
      shades_(columns_, lines_, QImage::Format_RGB32),
      contourColour_(faded(Colours(palette).ball, 0.35)) {
    measure(scene, stop);
    const auto [least, most] = std::minmax_element(values_.begin(), values_.end());
    const double range = *most - *least;
    const bool flat = range <= *most * 1e-5 || !std::isnormal(range / 16);  // the values are single precision
    std::array<QRgb, 256> ramp{};
    for (std::size_t at = 0; at < ramp.size(); ++at) {
        const double heat = std::pow(1 - static_cast<double>(at) / 255, 2.2);
        ramp[at] = blend(palette.color(QPalette::Base), hottestShade(palette), heat).rgb();
    }
    auto* pixels = reinterpret_cast<QRgb*>(shades_.bits());
    for (std::size_t at = 0; at < values_.size(); ++at)
        pixels[at] = ramp[flat ? 128 : static_cast<int>((values_[at] - *least) / range * 255)];
    if (flat) return;
    contourStep_ = roundStep(range / 16);
    traceContours();
}

void HeatLayer::measure(const Scene& scene, const std::stop_token& stop) {
    const Projection& projection = scene.data->projection;
    const std::vector<double> centroid = centroidOf(scene.query.group);
    const QPointF origin = projection.place(centroid);
    search::PointSet grid(scene.dimension());
    grid.reserve(static_cast<std::size_t>(columns_) * lines_);
    std::vector<double> point;
    for (int line = 0; line < lines_; ++line) {
        for (int column = 0; column < columns_; ++column) {
            point = centroid;
            projection.shift(point, view_.toPlane(pixelOf(column, line)) - origin);
            grid.append(point);
        }
    }
    values_ = search::aggregateDistances(grid, scene.query, scene.metric(), stop);
}

/// Marching squares.
void HeatLayer::traceContours() {
    constexpr std::array<QPoint, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    for (int line = 0; line + 1 < lines_; ++line) {
        for (int column = 0; column + 1 < columns_; ++column) {
            std::array<double, 5> heights{};
            for (std::size_t at = 0; at < corners.size(); ++at)
                heights[at] = valueAt(column + corners[at].x(), line + corners[at].y()) / contourStep_;
            const auto [low, high] = std::minmax_element(heights.begin(), heights.end());
            for (int level = static_cast<int>(*low) + 1; level <= *high; ++level) {
                std::optional<QPointF> entry;
                for (std::size_t side = 0; side < 4; ++side) {
                    if ((heights[side] < level) == (heights[side + 1] < level)) continue;
                    const double share = (level - heights[side]) / (heights[side + 1] - heights[side]);
                    const QPointF crossing =
                        pixelOf(column, line) +
                        (corners[side] + QPointF(corners[side + 1] - corners[side]) * share) * cell_;
                    if (entry) contours_.emplace_back(*entry, crossing);
                    entry = entry ? std::nullopt : std::optional(crossing);
                }
            }
        }
    }
}

void HeatLayer::paint(QPainter& painter) const {
    const QSize size = shades_.size() * cell_;
    painter.drawImage(QRectF(QPointF(-cell_ / 2.0, -cell_ / 2.0), size), shades_);
    QPen pen = strokeOf(contourColour_, 1);
    pen.setCapStyle(Qt::FlatCap);
    painter.setPen(pen);
    painter.drawLines(contours_.data(), static_cast<int>(contours_.size()));
}

QImage HeatLayer::toImage() const {
    QImage image(view_.size * pixelRatio_, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio_);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter);
    return image;
}

}  // namespace likeness::ui::explore
