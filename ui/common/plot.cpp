#include "ui/common/plot.h"

#include <QPainter>
#include <QPalette>

#include <array>
#include <cmath>
#include <numbers>

#include "ui/common/plot_layout.h"
#include "ui/common/theme.h"

namespace likeness::ui {
namespace {

class PlotPainter {
public:
    PlotPainter(QPainter& painter, const QRectF& area, const Plot& plot, const QPalette& palette)
        : painter_(painter),
          area_(area),
          plot_(plot),
          palette_(palette),
          metrics_(painter.font()),
          line_(metrics_.height()),
          layout_(plot, area, metrics_) {}

    void paint(std::optional<QPointF> pointer) {
        paintTitle();
        if (std::ranges::all_of(plot_.series,
                                [](const PlotSeries& series) { return series.points.empty(); })) {
            painter_.setPen(palette_.color(QPalette::PlaceholderText));
            painter_.drawText(area_, Qt::AlignCenter | Qt::TextWordWrap, plot_.emptyText);
            return;
        }
        paintAxes();
        if (plot_.marker && layout_.x.canShow(*plot_.marker))
            paintVertical(*plot_.marker, QPen(palette_.color(QPalette::Text), 1.5));
        for (const PlotSeries& series : plot_.series) paintSeries(series);
        for (std::size_t index = 0; index < layout_.legend.size(); ++index)
            paintKey(plot_.series[index], layout_.legend[index], plot_.series[index].name);
        if (pointer && layout_.canvas.contains(*pointer)) paintValuesNear(pointer->x());
    }

private:
    void paintText(const QRectF& box, Qt::Alignment alignment, const QString& text,
                   QPalette::ColorRole role) {
        painter_.setPen(palette_.color(role));
        painter_.drawText(box, alignment,
                          QFontMetricsF(painter_.font()).elidedText(text, Qt::ElideRight, box.width() + 1));
    }

    void paintTitle() {
        painter_.save();
        QFont bold = painter_.font();
        bold.setBold(true);
        painter_.setFont(bold);
        paintText(layout_.title, Qt::AlignTop, plot_.title, QPalette::Text);
        painter_.restore();
    }

    void paintAxes() {
        const QRectF& canvas = layout_.canvas;
        for (const double tick : layout_.yTicks) {
            const double y = layout_.position(1, tick).y();
            painter_.setPen(blend(palette_.color(QPalette::Mid), palette_.color(QPalette::Base), 0.4));
            painter_.drawLine(QLineF(canvas.left(), y, canvas.right(), y));
            paintText({area_.left(), y - line_ / 2, canvas.left() - area_.left() - line_ * 0.3, line_},
                      Qt::AlignRight, layout_.y.text(tick), QPalette::PlaceholderText);
        }
        painter_.setPen(palette_.color(QPalette::PlaceholderText));
        painter_.drawLine(QLineF(canvas.bottomLeft(), canvas.bottomRight()));
        double freeFrom = area_.left();
        for (const double tick : layout_.xTicks) {
            const double x = layout_.position(tick, 1).x();
            painter_.drawLine(QLineF(x, canvas.bottom(), x, canvas.bottom() + line_ * 0.2));
            const QString text = layout_.x.text(tick);
            const double width = metrics_.horizontalAdvance(text) + 2;
            const double left = std::min(x - width / 2, area_.right() - width);
            if (left < freeFrom) continue;
            paintText({left, canvas.bottom() + line_ * 0.25, width, line_}, Qt::AlignHCenter, text,
                      QPalette::PlaceholderText);
            freeFrom = left + width + line_ * 0.3;
        }
        paintText(layout_.yLabel, Qt::AlignLeft, plot_.y.label, QPalette::PlaceholderText);
        paintText({canvas.left(), area_.bottom() - line_, canvas.width(), line_}, Qt::AlignHCenter,
                  plot_.x.label, QPalette::PlaceholderText);
    }

    void paintVertical(double xValue, const QPen& pen) {
        const double x = layout_.position(xValue, 1).x();
        painter_.setPen(pen);
        painter_.drawLine(QLineF(x, layout_.canvas.top(), x, layout_.canvas.bottom()));
    }

    QPen penOf(const PlotSeries& series) const {
        constexpr std::array kDashes{Qt::DashLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
        return {seriesColour(series.style, palette_), line_ * (series.reference ? 0.09 : 0.12),
                series.reference ? kDashes[series.style % kDashes.size()] : Qt::SolidLine, Qt::FlatCap,
                Qt::RoundJoin};
    }

    /// A disc, a square, a triangle, a diamond or a triangle on its tip.
    void paintMarker(const PlotSeries& series, QPointF centre) {
        struct Shape {
            int corners;
            double turn;
            double radius;
        };
        constexpr std::array<Shape, 5> kShapes{
            {{16, 0, 0.2}, {4, 0.125, 0.26}, {3, 0.75, 0.29}, {4, 0, 0.27}, {3, 0.25, 0.29}}};
        const Shape& shape = kShapes[series.style % kShapes.size()];
        QPolygonF outline;
        for (int corner = 0; corner < shape.corners; ++corner) {
            const double angle = 2 * std::numbers::pi * (shape.turn + 1.0 * corner / shape.corners);
            outline << centre + QPointF(std::cos(angle), std::sin(angle)) * shape.radius * line_;
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(seriesColour(series.style, palette_));
        painter_.drawPolygon(outline);
    }

    void paintSeries(const PlotSeries& series) {
        QPolygonF curve;
        QPolygonF band;
        for (const PlotPoint& point : series.points) {
            if (!layout_.canShow(point)) continue;
            curve << layout_.position(point.x, point.y);
            const bool wide = point.high > point.low;
            band.append(layout_.position(point.x, wide ? point.high : point.y));
            band.prepend(layout_.position(point.x, wide ? point.low : point.y));
        }
        QColor shade = seriesColour(series.style, palette_);
        shade.setAlphaF(0.2F);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(shade);
        painter_.drawPolygon(band);
        painter_.setPen(penOf(series));
        painter_.drawPolyline(curve);
        if (series.reference) return;
        const auto stride = 1 + static_cast<qsizetype>(curve.size() * line_ / layout_.canvas.width());
        for (qsizetype index = 0; index < curve.size(); index += stride) paintMarker(series, curve[index]);
    }

    void paintKey(const PlotSeries& series, const QRectF& box, const QString& text) {
        const QLineF sample(box.left(), box.center().y(), box.left() + line_ * 1.4, box.center().y());
        painter_.setPen(penOf(series));
        painter_.drawLine(sample);
        if (!series.reference) paintMarker(series, sample.center());
        paintText(box.adjusted(line_ * 1.7, 0, 0, 0), Qt::AlignVCenter, text, QPalette::Text);
    }

    void paintValuesNear(double pixel) {
        const auto distance = [&](double x) { return std::abs(layout_.position(x, 1).x() - pixel); };
        std::optional<double> nearest;
        for (const PlotSeries& series : plot_.series)
            for (const PlotPoint& point : series.points)
                if (layout_.canShow(point) && (!nearest || distance(point.x) < distance(*nearest)))
                    nearest = point.x;
        if (!nearest) return;
        paintVertical(*nearest, QPen(palette_.color(QPalette::PlaceholderText), 1, Qt::DotLine));

        const QString heading = QString(plot_.x.label + "  " + layout_.x.text(*nearest)).trimmed();
        double width = metrics_.horizontalAdvance(heading);
        std::vector<std::pair<const PlotSeries*, QString>> rows;
        for (const PlotSeries& series : plot_.series) {
            const auto point = std::ranges::find(series.points, *nearest, &PlotPoint::x);
            if (point == series.points.end() || !layout_.canShow(*point)) continue;
            QString text = series.name + "  " + layout_.y.text(point->y);
            if (point->high > point->low)
                text += QString(" (%1–%2)").arg(layout_.y.text(point->low), layout_.y.text(point->high));
            width = std::max(width, line_ * 1.7 + metrics_.horizontalAdvance(text));
            rows.emplace_back(&series, text);
        }
        QRectF card(0, layout_.canvas.top(), std::min(area_.width(), width + line_),
                    (rows.size() + 1.6) * line_);
        card.moveLeft(pixel > layout_.canvas.center().x() ? pixel - line_ - card.width() : pixel + line_);
        card.moveLeft(std::max(area_.left(), std::min(card.left(), area_.right() - card.width())));
        card.moveBottom(std::min(card.bottom(), area_.bottom()));
        painter_.setPen(palette_.color(QPalette::Mid));
        painter_.setBrush(palette_.color(QPalette::Base));
        painter_.drawRoundedRect(card, 6, 6);
        QRectF row(card.left() + line_ / 2, card.top() + line_ * 0.3, card.width() - line_ * 0.8, line_);
        paintText(row, Qt::AlignVCenter, heading, QPalette::PlaceholderText);
        for (const auto& [series, text] : rows) {
            row.translate(0, line_);
            paintKey(*series, row, text);
        }
    }

    QPainter& painter_;
    QRectF area_;
    const Plot& plot_;
    const QPalette& palette_;
    QFontMetricsF metrics_;
    double line_;
    PlotLayout layout_;
};

}  // namespace

void paintPlot(QPainter& painter, const QRectF& area, const Plot& plot, const QPalette& palette,
               std::optional<QPointF> pointer) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    PlotPainter(painter, area, plot, palette).paint(pointer);
    painter.restore();
}

}  // namespace likeness::ui
