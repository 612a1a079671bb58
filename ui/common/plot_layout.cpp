#include "ui/common/plot_layout.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace likeness::ui {
namespace {

std::vector<double> plotValues(const Plot& plot, bool horizontal) {
    std::vector<double> values;
    for (const PlotSeries& series : plot.series) {
        for (const PlotPoint& point : series.points) {
            values.push_back(horizontal ? point.x : point.y);
            if (!horizontal && point.high > point.low) values.insert(values.end(), {point.low, point.high});
        }
    }
    if (horizontal && plot.marker) values.push_back(*plot.marker);
    return values;
}

/// Multiples of 1, 2 or 5 times a power of ten.
std::vector<double> evenTicks(double from, double to, int count) {
    const double rough = (to - from) / count;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    std::vector<double> ticks;
    for (int index = 0; index <= count; ++index) {
        const double tick = (std::ceil(from / step) + index) * step;
        if (tick <= to) ticks.push_back(tick);
    }
    return ticks;
}

std::vector<double> decadeTicks(double fromPower, double toPower, int count) {
    const bool roomForMore = (toPower - fromPower) * 3 <= count + 1;
    const int stride = std::max(1, static_cast<int>(std::ceil((toPower - fromPower) / count)));
    std::vector<double> ticks;
    for (int power = static_cast<int>(std::floor(fromPower)); power <= toPower; power += stride) {
        for (const double factor : {1, 2, 5}) {
            const double position = power + std::log10(factor);
            if ((factor == 1 || roomForMore) && position >= fromPower && position <= toPower)
                ticks.push_back(factor * std::pow(10, power));
        }
    }
    return ticks;
}

}  // namespace

PlotScale::PlotScale(const PlotAxis& axis, const std::vector<double>& values) : axis_(axis) {
    std::vector<double> shown;
    for (const double value : values)
        if (canShow(value)) shown.push_back(transformed(value));
    for (const std::optional<double>& limit : {axis.least, axis.most})
        if (limit && canShow(*limit)) shown.push_back(transformed(*limit));
    if (shown.empty()) return;
    const auto [least, most] = std::ranges::minmax(shown);
    const double magnitude = std::max(std::abs(least), std::abs(most));
    const bool flat = most - least <= magnitude * 1e-9;
    const double margin = flat ? std::max(0.5, magnitude * 0.05) : (most - least) * 0.04;
    from_ = least - (axis.least && transformed(*axis.least) == least ? 0 : margin);
    to_ = most + margin;
}

bool PlotScale::canShow(double value) const {
    return std::isfinite(value) && (!axis_.logarithmic || value > 0);
}

double PlotScale::transformed(double value) const {
    return axis_.logarithmic ? std::log10(value) : value;
}

double PlotScale::share(double value) const {
    return canShow(value) ? (transformed(value) - from_) / (to_ - from_) : 0;
}

double PlotScale::valueAt(double share) const {
    const double position = from_ + share * (to_ - from_);
    return axis_.logarithmic ? std::pow(10, position) : position;
}

std::vector<double> PlotScale::ticks(int count) const {
    count = std::max(2, count);
    if (!axis_.ticks.empty()) {
        std::vector<double> thinned;
        const std::size_t stride = (axis_.ticks.size() + count - 1) / count;
        for (std::size_t index = 0; index < axis_.ticks.size(); index += stride) {
            const double tick = axis_.ticks[index];
            if (canShow(tick) && share(tick) >= 0 && share(tick) <= 1) thinned.push_back(tick);
        }
        return thinned;
    }
    if (axis_.logarithmic)
        if (std::vector<double> decades = decadeTicks(from_, to_, count); decades.size() >= 2) return decades;
    return evenTicks(valueAt(0), valueAt(1), count);
}

QString PlotScale::text(double value) const {
    const double shown = (axis_.percent ? value * 100 : value) + 0.0;  // the sum turns −0 into 0
    const bool whole = std::abs(shown) >= 1000 && std::abs(shown) < 1e9;
    return QLocale().toString(shown, whole ? 'f' : 'g', whole ? 0 : 4) + (axis_.percent ? "%" : "");
}

PlotLayout::PlotLayout(const Plot& plot, const QRectF& area, const QFontMetricsF& metrics)
    : x(plot.x, plotValues(plot, true)), y(plot.y, plotValues(plot, false)) {
    const double line = metrics.height();
    title = {area.left(), area.top(), area.width(), plot.title.isEmpty() ? 0 : line * 1.5};

    QPointF next = title.bottomLeft();
    if (plot.series.size() > 1) {
        for (const PlotSeries& series : plot.series) {
            const double width = std::min(area.width(), line * 2.6 + metrics.horizontalAdvance(series.name));
            if (next.x() > area.left() && next.x() + width > area.right())
                next = {area.left(), next.y() + line};
            legend.emplace_back(next, QSizeF(width, line));
            next.rx() += width;
        }
        next.ry() += line * 1.2;
    }
    yLabel = {area.left(), next.y(), area.width(), plot.y.label.isEmpty() ? 0 : line};

    const double top = yLabel.bottom() + line * 0.5;
    const double bottom = std::max(top + 1, area.bottom() - line * (plot.x.label.isEmpty() ? 1.3 : 2.3));
    yTicks = y.ticks(std::min(8, static_cast<int>((bottom - top) / (line * 1.5))));
    double widest = 0;
    for (const double tick : yTicks) widest = std::max(widest, metrics.horizontalAdvance(y.text(tick)));
    const double left = area.left() + widest + line * 0.5;
    canvas = {QPointF(left, top), QPointF(std::max(left + 1, area.right() - line * 0.7), bottom)};
    xTicks = x.ticks(static_cast<int>(canvas.width() / (line * 2.8)));
}

QPointF PlotLayout::position(double xValue, double yValue) const {
    return {canvas.left() + x.share(xValue) * canvas.width(),
            canvas.bottom() - y.share(yValue) * canvas.height()};
}

}  // namespace likeness::ui
