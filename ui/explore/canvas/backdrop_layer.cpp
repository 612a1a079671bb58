#include "ui/explore/canvas/backdrop_layer.h"

#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {

constexpr double kFinestDetail = 0.7;

BackdropLayer::BackdropLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                             const std::stop_token& stop)
    : size_(view.size), pixelRatio_(pixelRatio), colour_(faded(Colours(palette).text, 0.55)) {
    const QRectF area = view.rect().adjusted(-2, -2, 2, 2);
    for (const QPolygonF& line : scene.backdrop->lines) {
        if (stop.stop_requested()) throw search::Cancelled();
        std::optional<QPointF> from;
        for (qsizetype at = 0; at < line.size(); ++at) {
            const QPointF to =
                view.toScreen(scene.data->projection.place(std::array{line[at].x(), line[at].y()}));
            if (from && at + 1 < line.size() && (to - *from).manhattanLength() < kFinestDetail) continue;
            const QPointF start = std::exchange(from, to).value_or(to);
            const bool crossesTheEdge =
                scene.isOnGlobe() && std::abs(to.x() - start.x()) > 180 * view.scaleX();
            const std::optional<QLineF> piece =
                at == 0 || crossesTheEdge ? std::nullopt : clipLine(area, start, to);
            if (!piece) continue;
            if (runs_.empty() || runs_.back().back() != piece->p1()) runs_.emplace_back() << piece->p1();
            runs_.back() << piece->p2();
        }
    }
}

void BackdropLayer::paint(QPainter& painter) const {
    painter.setPen(strokeOf(colour_, 1));
    for (const QPolygonF& run : runs_) painter.drawPolyline(run);
}

QImage BackdropLayer::toImage() const {
    QImage image(size_ * pixelRatio_, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio_);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return image;
}

}  // namespace likeness::ui::explore
