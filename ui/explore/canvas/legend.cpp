#include "ui/explore/canvas/legend.h"

#include <QtMath>

#include "ui/explore/canvas/axes.h"
#include "ui/explore/canvas/heat_layer.h"
#include "ui/explore/canvas/marks.h"
#include "ui/explore/canvas/road_layer.h"

namespace likeness::ui::explore {
namespace {

void paintScaleBar(QPainter& painter, const Frame& frame) {
    const Colours colours(frame.palette);
    const auto [length, pixels, text] = scaleBarFor(frame);
    const QRectF box = scaleBarBox(frame);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.paper, 0.88));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(strokeOf(colours.text, 1.4));
    painter.drawText(box.adjusted(0, 2, 0, 0), Qt::AlignHCenter, text);
    const QPointF left(box.center().x() - pixels / 2, box.bottom() - 5), along(pixels, 0), up(0, -5);
    painter.drawPolyline(QPolygonF({left + up, left, left + along, left + along + up}));
}

QString spaceText(const Scene& scene) {
    if (scene.isOnGlobe()) return scene.roads ? QString() : QObject::tr("Distances on the globe");
    const auto shown = scene.data->projection.varianceShown();
    if (!shown) return {};
    return QObject::tr("%1 dimensions, drawn by the two principal axes (%2% of the variance)")
        .arg(scene.dimension())
        .arg(qRound(*shown * 100));
}

QFont keyFont(const Frame& frame) {
    QFont small = frame.font;
    small.setPointSizeF(small.pointSizeF() * 0.88);
    return small;
}

struct KeyEntry {
    enum Mark { Dot, Cross, GreyCross, Answer, Pin, Route, Shade, Ramp, None };

    Mark mark;
    QString text;
    QRectF box{};

    double markWidth() const { return mark == None ? 0 : mark == Ramp ? 54 : 16; }
};

std::vector<KeyEntry> keyEntries(const Frame& frame, const HeatKey& heat) {
    const Scene& scene = frame.scene;
    const QFontMetricsF metrics(keyFont(frame));
    const auto counted = [&](const QString& title, const QString& onGlobe, const char* letter,
                             const QString& count) {
        return (!title.isEmpty()    ? metrics.elidedText(title, Qt::ElideMiddle, 150)
                : scene.isOnGlobe() ? onGlobe
                                    : letter) +
               ": " + count;
    };
    std::vector<KeyEntry> entries{
        {KeyEntry::Dot,
         counted(scene.dataTitle, QObject::tr("places"), "P",
                 scene.filter
                     ? QObject::tr("%1 of %2").arg(countText(scene.candidateCount()), countText(scene.size()))
                     : countText(scene.size()))}};
    const Outcome* front = frame.step ? nullptr : frame.findings.outcome(frame.method());
    const std::size_t members = scene.query.group.size();
    const std::size_t served = front ? std::min(members, front->answers[0].support.size()) : members;
    const bool allServed = served == members || frame.findings.scene.query.group.size() != members;
    entries.push_back(
        {KeyEntry::Cross,
         counted(scene.queryTitle, QObject::tr("members"), "Q",
                 allServed ? countText(members) : QObject::tr("%1 served").arg(countText(served)))});
    if (!allServed)
        entries.push_back(
            {KeyEntry::GreyCross, QObject::tr("%1 not served").arg(countText(members - served))});
    if (scene.isSearchable())
        entries.push_back(
            {KeyEntry::Answer, scene.answers > 1 ? QObject::tr("Best and runners-up") : QObject::tr("Best")});
    if (!scene.pinned.empty()) entries.push_back({KeyEntry::Pin, QObject::tr("Pinned")});
    if (scene.roads && scene.isSearchable() && frame.shows(Layer::Lines))
        entries.push_back({KeyEntry::Route,
                           QObject::tr("Routes %1").arg(roads::vehicleText(scene.roads->travel().vehicle))});
    if (heat.contourStep > 0)
        entries.push_back(
            {KeyEntry::Shade, QObject::tr("Contours every %1").arg(valueText(heat.contourStep, scene))});
    if (heat.roadRange && !scene.query.group.empty()) {
        const double share =
            scene.query.aggregate == search::Aggregate::Sum ? search::countedWeight(scene.query) : 1;
        entries.push_back({KeyEntry::Ramp, QObject::tr("%1 to %2 and more")
                                               .arg(headlineText(heat.roadRange->first, scene),
                                                    distanceText(heat.roadRange->second / share, scene))});
    }
    if (const QString space = spaceText(scene); !space.isEmpty()) entries.push_back({KeyEntry::None, space});

    // From the top left, on as many lines as it takes.
    constexpr double kLeft = 16;
    QPointF next(kLeft, 12);
    for (KeyEntry& entry : entries) {
        const double width = entry.markWidth() + metrics.horizontalAdvance(entry.text) + 14;
        if (next.x() > kLeft && next.x() + width > frame.view.size.width())
            next = {kLeft, next.y() + metrics.height() + 2};
        entry.box = {next, QSizeF(width, metrics.height())};
        next.rx() += width;
    }
    return entries;
}

void paintKeyMark(QPainter& painter, const Frame& frame, const KeyEntry& entry) {
    const Colours colours(frame.palette);
    const QPointF at(entry.box.left() + 5, entry.box.center().y());
    const auto fill = [&](double left, double width, double height, const QColor& colour) {
        painter.fillRect(QRectF(entry.box.left() + left, at.y() - height / 2, width, height), colour);
    };
    switch (entry.mark) {
        case KeyEntry::Dot:
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.data);
            return painter.drawEllipse(at, 3, 3);
        case KeyEntry::Cross:
            return drawCross(painter, at, 3.5, colours.query, colours.paper);
        case KeyEntry::GreyCross:
            return drawCross(painter, at, 3.5, colours.unserved, colours.paper);
        case KeyEntry::Answer:
            return drawMethodMark(painter, at, 4.5, Method::Exact, frame.palette);
        case KeyEntry::Pin:
            return drawPin(painter, at + QPointF(0, 9), frame.palette);
        case KeyEntry::Route:
            return fill(0, 12, 3, methodColour(frame.method(), frame.palette));
        case KeyEntry::Shade:
            return fill(0, 10, 10, hottestShade(frame.palette));
        case KeyEntry::Ramp:
            for (int band = 0; band < RoadHeatLayer::kBands; ++band)
                fill(4 * band, 4.5, 8, roadHeatColour(band, frame.palette));
            break;
        case KeyEntry::None:
            break;
    }
}

void paintKey(QPainter& painter, const Frame& frame, const HeatKey& heat) {
    const Colours colours(frame.palette);
    const std::vector<KeyEntry> entries = keyEntries(frame, heat);
    QRectF all;
    for (const KeyEntry& entry : entries) all |= entry.box;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours.paper, 0.88));
    painter.drawRoundedRect(all.adjusted(-8, -4, -4, 4), 5, 5);
    for (const KeyEntry& entry : entries) {
        paintKeyMark(painter, frame, entry);
        painter.setPen(colours.text);
        painter.drawText(entry.box.adjusted(entry.markWidth(), 0, 0, 0), Qt::AlignVCenter, entry.text);
    }
}

void paintCredit(QPainter& painter, const Frame& frame) {
    const QString credit = creditText(frame.scene);
    if (credit.isEmpty()) return;
    const QRectF box =
        painter.boundingRect(frame.view.rect().adjusted(56, 0, 0, -22), Qt::AlignBottom, credit);
    painter.fillRect(box.adjusted(-3, 0, 3, 0), faded(Colours(frame.palette).paper, 0.8));
    painter.drawText(box, Qt::TextDontClip, credit);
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
    QString text = globe ? QObject::tr("%1 km").arg(numberText(length)) : numberText(length);
    if (uneven)
        text = (parallel < 0 ? QObject::tr("%1 along %2° S") : QObject::tr("%1 along %2° N"))
                   .arg(text)
                   .arg(std::abs(parallel));
    return {length, length / perPixel, text};
}

QRectF scaleBarBox(const Frame& frame) {
    const ScaleBar bar = scaleBarFor(frame);
    const QFontMetrics metrics(keyFont(frame));
    const double height = metrics.height();
    const double width = std::max(bar.pixels, metrics.horizontalAdvance(bar.text) + 2.0);
    return {frame.view.size.width() - width - 28, frame.view.size.height() - height - 42, width + 16,
            height + 14};
}

double keyBottom(const Frame& frame) {
    HeatKey typical;
    if (frame.showsHeat()) typical = frame.scene.roads ? HeatKey{0, {{12.3, 45.6}}} : HeatKey{1000};
    return keyEntries(frame, typical).back().box.bottom() + 4;
}

void paintLegend(QPainter& painter, const Frame& frame, const HeatKey& heat) {
    painter.setFont(keyFont(frame));
    painter.setPen(strokeOf(Colours(frame.palette).quiet, 1));
    paintTicks(painter, frame);
    paintCredit(painter, frame);
    if (frame.scene.dimension() <= 2) paintScaleBar(painter, frame);
    paintKey(painter, frame, heat);
    painter.setFont(frame.font);
}

}  // namespace likeness::ui::explore
