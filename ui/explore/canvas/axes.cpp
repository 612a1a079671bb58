#include "ui/explore/canvas/axes.h"

#include <QLocale>
#include <QObject>

#include "ui/explore/canvas/heat_layer.h"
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

void paintTicks(QPainter& painter, const Frame& frame) {
    const View& view = frame.view;
    const bool globe = frame.scene.isOnGlobe();
    const QString unit = globe ? "°" : "";
    const QPointF low = view.toPlane(view.rect().bottomLeft() + QPointF(50, -30));
    const QPointF high = view.toPlane(view.rect().topRight() + QPointF(-30, 44));
    const double bottom = view.size.height();
    forEachTick(low.x(), high.x(), 90 / view.scaleX(), globe, [&](double value, const QString& text) {
        if (globe && std::abs(value - frame.scene.data->projection.middleLongitude()) > 180) return;
        const double x = view.toScreen({value, 0}).x();
        painter.drawLine(QPointF(x, bottom - 4), QPointF(x, bottom));
        painter.drawText(QRectF(x - 80, bottom - 34, 160, 30), Qt::AlignHCenter | Qt::AlignBottom,
                         text + unit);
    });
    if (frame.scene.dimension() == 1) return;
    forEachTick(low.y(), high.y(), 70 / view.scale, false, [&](double value, const QString& text) {
        if (globe && std::abs(value) > 90) return;
        const double y = view.toScreen({0, value}).y();
        painter.drawLine(QPointF(0, y), QPointF(4, y));
        painter.drawText(QRectF(7, y - 15, 160, 30), Qt::AlignVCenter, text + unit);
    });
}

QString spaceText(const Scene& scene) {
    if (scene.isOnGlobe()) return QObject::tr("Distances on the globe");
    const auto shown = scene.data->projection.varianceShown();
    if (!shown) return {};
    return QObject::tr("%1 dimensions, drawn by the two principal axes (%2% of the variance)")
        .arg(scene.dimension())
        .arg(qRound(*shown * 100));
}

void paintKey(QPainter& painter, const Frame& frame, double contourStep) {
    const Colours colours(frame.palette);
    const Scene& scene = frame.scene;
    const QStringList entries{
        QObject::tr("P: %1").arg(countText(scene.size())),
        QObject::tr("Q: %1").arg(countText(scene.query.group.size())),
        contourStep > 0 ? QObject::tr("Contours every %1").arg(distanceText(contourStep, scene)) : QString(),
        spaceText(scene)};
    const QFontMetricsF metrics(painter.font());
    const auto widthOf = [&](qsizetype at) {
        return entries[at].isEmpty() ? 0 : metrics.horizontalAdvance(entries[at]) + (at < 3 ? 30 : 14);
    };
    const QRectF box(8, 8, widthOf(0) + widthOf(1) + widthOf(2) + widthOf(3) + 4, metrics.height() + 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.paper, 0.88));
    painter.drawRoundedRect(box, 5, 5);

    double left = box.left() + 8;
    for (qsizetype at = 0; at < entries.size(); left += widthOf(at++)) {
        if (entries[at].isEmpty()) continue;
        const QPointF mark(left + 5, box.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(at == 0 ? colours.data : hottestShade(frame.palette));
        if (at == 0) painter.drawEllipse(mark, 3, 3);
        if (at == 1) drawCross(painter, mark, 3.5, colours.query, colours.paper);
        if (at == 2) painter.drawRoundedRect(QRectF(mark - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
        painter.setPen(colours.text);
        painter.drawText(QRectF(left + (at < 3 ? 16 : 0), box.top(), widthOf(at), box.height()),
                         Qt::AlignVCenter, entries[at]);
    }
}

}  // namespace

void coverWhatIsOffTheMap(QPainter& painter, const Frame& frame) {
    if (!frame.scene.isOnGlobe()) return;
    const double middle = frame.scene.data->projection.middleLongitude();
    const QRectF area = frame.view.rect();
    const QRectF map =
        QRectF(frame.view.toScreen({middle - 180, 90}), frame.view.toScreen({middle + 180, -90})) & area;
    for (const QRect& part : QRegion(area.toRect()) - QRegion(map.toAlignedRect()))
        painter.fillRect(part, frame.palette.color(QPalette::Window));
}

void paintAxesAndKey(QPainter& painter, const Frame& frame, double contourStep) {
    QFont small = frame.font;
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    painter.setPen(strokeOf(Colours(frame.palette).quiet, 1));
    paintTicks(painter, frame);
    paintKey(painter, frame, contourStep);
    painter.setFont(frame.font);
}

}  // namespace likeness::ui::explore
