#include "ui/explore/canvas/legend.h"

#include <QtMath>

#include "ui/explore/canvas/axes.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/marks.h"

namespace likeness::ui::explore {
namespace {

void paintScaleBar(QPainter& painter, const Frame& frame) {
    const Colours colours(frame.palette);
    const auto [length, pixels, text] = scaleBarFor(frame);
    const double height = painter.fontMetrics().height();
    const double width = std::max(pixels, painter.fontMetrics().horizontalAdvance(text) + 2.0);
    const QRectF box(frame.view.size.width() - width - 28, frame.view.size.height() - height - 42, width + 16,
                     height + 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.paper, 0.88));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(strokeOf(colours.text, 1.4));
    painter.drawText(box.adjusted(0, 2, 0, 0), Qt::AlignHCenter, text);
    const QPointF left(box.center().x() - pixels / 2, box.bottom() - 5), along(pixels, 0), up(0, -5);
    painter.drawPolyline(QPolygonF({left + up, left, left + along, left + along + up}));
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
    enum class Mark { Dot, Cross, Answer, Shade, None };
    const Colours colours(frame.palette);
    const Scene& scene = frame.scene;
    const QFontMetricsF metrics(painter.font());
    const auto counted = [&](const QString& title, const char* letter, const QString& count) {
        return (title.isEmpty() ? QString(letter) : metrics.elidedText(title, Qt::ElideMiddle, 150)) + ": " +
               count;
    };
    std::vector<std::pair<Mark, QString>> entries{
        {Mark::Dot,
         counted(scene.dataTitle, "P",
                 scene.filter
                     ? QObject::tr("%1 of %2").arg(countText(scene.candidateCount()), countText(scene.size()))
                     : countText(scene.size()))},
        {Mark::Cross, counted(scene.queryTitle, "Q", countText(scene.query.group.size()))}};
    if (scene.isSearchable()) entries.emplace_back(Mark::Answer, QObject::tr("Best"));
    if (contourStep > 0)
        entries.emplace_back(Mark::Shade,
                             QObject::tr("Contours every %1").arg(distanceText(contourStep, scene)));
    if (const QString space = spaceText(scene); !space.isEmpty()) entries.emplace_back(Mark::None, space);
    const auto widthOf = [&](const auto& entry) {
        return metrics.horizontalAdvance(entry.second) + (entry.first == Mark::None ? 14 : 30);
    };
    QRectF box(8, 8, 4, metrics.height() + 8);
    for (const auto& entry : entries) box.setWidth(box.width() + widthOf(entry));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.paper, 0.88));
    painter.drawRoundedRect(box, 5, 5);

    double left = box.left() + 8;
    for (const auto& entry : entries) {
        const Mark mark = entry.first;
        const QPointF at(left + 5, box.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(mark == Mark::Dot ? colours.data : hottestShade(frame.palette));
        if (mark == Mark::Dot) painter.drawEllipse(at, 3, 3);
        if (mark == Mark::Cross) drawCross(painter, at, 3.5, colours.query, colours.paper);
        if (mark == Mark::Answer) drawMethodMark(painter, at, 4.5, Method::Exact, frame.palette);
        if (mark == Mark::Shade) painter.drawRoundedRect(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
        painter.setPen(colours.text);
        painter.drawText(
            QRectF(left + (mark == Mark::None ? 0 : 16), box.top(), widthOf(entry), box.height()),
            Qt::AlignVCenter, entry.second);
        left += widthOf(entry);
    }
}

}  // namespace

ScaleBar scaleBarFor(const Frame& frame) {
    constexpr double kLeastPixels = 60;
    constexpr double kDegreesOfEvenScale = 5;
    const View& view = frame.view;
    const bool globe = frame.scene.isOnGlobe();
    const double latitude = std::round(std::clamp(view.centreY, -85.0, 85.0));
    const bool uneven = globe && view.size.height() / view.scale > kDegreesOfEvenScale;
    const double parallel = uneven ? std::round(latitude) : latitude;
    const double perPixel =
        (globe ? qDegreesToRadians(search::kEarthRadiusKm) * std::cos(qDegreesToRadians(parallel)) : 1) /
        view.scaleX();
    const double length = roundStep(kLeastPixels * perPixel);
    QString text = distanceText(length, frame.scene);
    if (uneven)
        text = (parallel < 0 ? QObject::tr("%1 along %2° S") : QObject::tr("%1 along %2° N"))
                   .arg(text)
                   .arg(std::abs(parallel));
    return {length, length / perPixel, text};
}

void paintLegend(QPainter& painter, const Frame& frame, double contourStep) {
    QFont small = frame.font;
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    painter.setPen(strokeOf(Colours(frame.palette).quiet, 1));
    paintTicks(painter, frame);
    if (frame.scene.dimension() <= 2) paintScaleBar(painter, frame);
    paintKey(painter, frame, contourStep);
    painter.setFont(frame.font);
}

}  // namespace likeness::ui::explore
