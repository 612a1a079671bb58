#include "ui/explore/canvas/axes.h"

#include <QLocale>
#include <QObject>

#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {
namespace {

/// Calls `visit(value, text)` for round values from `low` to `high`, at least `least` apart.
template <class Visit>
void forEachTick(double low, double high, double least, bool longitude, Visit visit) {
    const double step = roundStep(least);
    const double largest = std::max(std::abs(low), std::abs(high));
    const int digits = std::clamp(static_cast<int>(std::log10(largest / step)) + 2, 7, 16);
    for (int tick = 0; tick < 100; ++tick) {
        const double value = (std::ceil(low / step) + tick) * step;
        if (value > high) break;
        visit(value, QLocale().toString((longitude ? std::remainder(value, 360) : value) + 0.0, 'g', digits));
    }
}

/// Calls `across(x, text)` and `up(y, text)` with the pixel of each tick from `low` to `high` on the plane.
template <class Across, class Up>
void forEachTickBetween(const Frame& frame, QPointF low, QPointF high, Across across, Up up) {
    const View& view = frame.view;
    const bool globe = frame.scene.isOnGlobe();
    const QString unit = globe ? "°" : "";
    forEachTick(low.x(), high.x(), 90 / view.scaleX(), globe, [&](double value, const QString& text) {
        if (!globe || std::abs(value - frame.scene.data->projection.middleLongitude()) <= 180)
            across(view.toScreen({value, 0}).x(), text + unit);
    });
    if (frame.scene.dimension() == 1) return;
    forEachTick(low.y(), high.y(), 70 / view.scale, false, [&](double value, const QString& text) {
        if (!globe || std::abs(value) <= 90) up(view.toScreen({0, value}).y(), text + unit);
    });
}

/// The part of the view that the map covers.
QRectF mapArea(const Frame& frame) {
    if (!frame.scene.isOnGlobe()) return frame.view.rect();
    const double middle = frame.scene.data->projection.middleLongitude();
    return QRectF(frame.view.toScreen({middle - 180, 90}), frame.view.toScreen({middle + 180, -90})) &
           frame.view.rect();
}

}  // namespace

void paintTicks(QPainter& painter, const Frame& frame) {
    const View& view = frame.view;
    const double bottom = view.size.height();
    const auto across = [&](double x, const QString& text) {
        painter.drawLine(QPointF(x, bottom - 4), QPointF(x, bottom));
        painter.drawText(QRectF(x - 80, bottom - 34, 160, 30), Qt::AlignHCenter | Qt::AlignBottom, text);
    };
    const auto up = [&](double y, const QString& text) {
        painter.drawLine(QPointF(0, y), QPointF(4, y));
        painter.drawText(QRectF(7, y - 15, 160, 30), Qt::AlignVCenter, text);
    };
    forEachTickBetween(frame, view.toPlane(view.rect().bottomLeft() + QPointF(50, -30)),
                       view.toPlane(view.rect().topRight() + QPointF(-30, 44)), across, up);
}

void coverWhatIsOffTheMap(QPainter& painter, const Frame& frame) {
    for (const QRect& part : QRegion(frame.view.rect().toRect()) - QRegion(mapArea(frame).toAlignedRect()))
        painter.fillRect(part, frame.palette.color(QPalette::Window));
}

void paintGraticule(QPainter& painter, const Frame& frame) {
    const QRectF map = mapArea(frame);
    painter.setPen(strokeOf(faded(Colours(frame.palette).text, 0.1), 1));
    forEachTickBetween(
        frame, frame.view.toPlane(frame.view.rect().bottomLeft()),
        frame.view.toPlane(frame.view.rect().topRight()),
        [&](double x, const QString&) { painter.drawLine(QLineF(x, map.top(), x, map.bottom())); },
        [&](double y, const QString&) { painter.drawLine(QLineF(map.left(), y, map.right(), y)); });
}

}  // namespace likeness::ui::explore
