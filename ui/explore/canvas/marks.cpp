#include "ui/explore/canvas/marks.h"

#include <algorithm>
#include <numbers>

#include "ui/common/theme.h"

namespace likeness::ui::explore {

Colours::Colours(const QPalette& palette)
    : paper(palette.color(QPalette::Base)),
      text(palette.color(QPalette::Text)),
      quiet(palette.color(QPalette::PlaceholderText)),
      accent(palette.color(QPalette::Highlight)),
      data(blend(text, paper, 0.3)),
      query(seriesColour(4, palette)),
      unserved(blend(text, paper, 0.45)),
      ball(seriesColour(0, palette)),
      median(seriesColour(3, palette)),
      boxes(seriesColour(6, palette)) {}

QColor methodColour(Method method, const QPalette& palette) {
    constexpr std::array<int, kMethods.size()> series{2, 0, 1, 3, 6, 7};
    return seriesColour(series[static_cast<int>(method)], palette);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QPen strokeOf(const QColor& colour, double width, Qt::PenStyle style) {
    QPen pen(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(width <= 1);
    return pen;
}

void drawMethodMark(QPainter& painter, QPointF at, double radius, Method method, const QPalette& palette) {
    struct Outline {
        int corners;
        double turn, size;
    };
    constexpr std::array<Outline, kMethods.size()> outlines{
        {{32, 0, 1}, {4, 0, 1.2}, {4, 0.5, 1.25}, {3, 0, 1.3}, {3, 0.5, 1.3}, {6, 0, 1.1}}};
    const auto [corners, turn, size] = outlines[static_cast<int>(method)];
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + turn) / corners;
        outline << at + QPointF(std::sin(angle), -std::cos(angle)) * radius * size;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(strokeOf(palette.color(QPalette::Base), radius > 7 ? 5 : 3));
    painter.drawPolygon(outline);
    painter.setPen(strokeOf(methodColour(method, palette), radius > 7 ? 2.6 : 2));
    painter.drawPolygon(outline);
}

void drawCross(QPainter& painter, QPointF at, double reach, const QColor& colour, const QColor& halo) {
    const std::array<QLineF, 2> arms{QLineF(at - QPointF(reach, reach), at + QPointF(reach, reach)),
                                     QLineF(at - QPointF(reach, -reach), at + QPointF(reach, -reach))};
    painter.setPen(strokeOf(halo, reach / 2 + 2));
    painter.drawLines(arms.data(), 2);
    painter.setPen(strokeOf(colour, reach / 2));
    painter.drawLines(arms.data(), 2);
}

void drawPlus(QPainter& painter, QPointF at, double reach) {
    painter.drawLine(at - QPointF(reach, 0), at + QPointF(reach, 0));
    painter.drawLine(at - QPointF(0, reach), at + QPointF(0, reach));
}

void drawPin(QPainter& painter, QPointF at, const QPalette& palette) {
    const Colours colours(palette);
    painter.setPen(strokeOf(colours.text, 1.6));
    painter.drawLine(at, at - QPointF(0, 9));
    painter.setPen(strokeOf(colours.paper, 1.2));
    painter.setBrush(colours.median);
    painter.drawEllipse(at - QPointF(0, 12), 5, 5);
}

std::optional<QLineF> clipLine(const QRectF& area, QPointF from, QPointF to) {
    const QPointF along = to - from;
    double enter = 0;
    double leave = 1;
    const auto crosses = [&](double start, double step, double low, double high) {
        if (step == 0) return start >= low && start <= high;
        enter = std::max(enter, ((step > 0 ? low : high) - start) / step);
        leave = std::min(leave, ((step > 0 ? high : low) - start) / step);
        return enter < leave;
    };
    if (crosses(from.x(), along.x(), area.left(), area.right()) &&
        crosses(from.y(), along.y(), area.top(), area.bottom()))
        return QLineF(from + along * enter, from + along * leave);
    return std::nullopt;
}

void drawClippedLine(QPainter& painter, const QRectF& area, QPointF from, QPointF to) {
    if (const std::optional<QLineF> line = clipLine(area, from, to)) painter.drawLine(*line);
}

void drawClippedCircle(QPainter& painter, const QRectF& area, QPointF centre, double radius) {
    const QPointF toArea = area.center() - centre;
    const double reach = std::hypot(area.width(), area.height()) / 2;
    if (!(std::abs(std::hypot(toArea.x(), toArea.y()) - radius) <= reach)) return;
    painter.setBrush(Qt::NoBrush);
    if (radius < 3 * reach) return painter.drawEllipse(centre, radius, radius);
    QPolygonF arc;
    for (int piece = -16; piece <= 16; ++piece) {
        const double angle = std::atan2(toArea.y(), toArea.x()) + piece * reach / radius / 10;
        arc << centre + QPointF(std::cos(angle), std::sin(angle)) * radius;
    }
    painter.drawPolyline(arc);
}

void LabelPlacer::insist(QPointF at, double gap, const QString& text, const QColor& colour, bool bold) {
    if (write(at, gap, text, colour, bold)) return;
    for (const double farther : {16, 34, 56, 84}) {
        if (!write(at, gap + farther, text, colour, bold)) continue;
        const QRectF& box = taken_.back();
        QLineF leader(
            {std::clamp(at.x(), box.left(), box.right()), std::clamp(at.y(), box.top(), box.bottom())}, at);
        leader.setLength(leader.length() - gap / 2);
        painter_.setPen(strokeOf(faded(colour, 0.7), 1));
        return painter_.drawLine(leader);
    }
}

bool LabelPlacer::write(QPointF at, double gap, const QString& text, const QColor& colour, bool bold) {
    if (!area_.contains(at)) return false;
    const QFont plain = painter_.font();
    QFont font = plain;
    if (bold) font.setWeight(QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, 360);
    const double width = metrics.horizontalAdvance(shown) + 6;
    const double height = metrics.height();
    const double slant = gap * 0.7;
    std::vector<QRectF> boxes;
    for (const QPointF corner :
         {QPointF(gap, -height / 2), QPointF(-gap - width, -height / 2), QPointF(-width / 2, -gap - height),
          QPointF(-width / 2, gap), QPointF(slant, -slant - height), QPointF(slant, slant),
          QPointF(-slant - width, -slant - height), QPointF(-slant - width, slant)})
        if (const QRectF box(at + corner, QSizeF(width, height)); area_.contains(box)) boxes.push_back(box);
    const auto free = std::ranges::find_if(boxes, [&](const QRectF& box) {
        return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); });
    });
    if (boxes.empty() || (free == boxes.end() && hasWritten_)) return false;
    const QRectF box = free == boxes.end() ? boxes.front() : *free;
    taken_.push_back(box);
    hasWritten_ = true;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(faded(paper_, 0.78));
    painter_.drawRoundedRect(box, 3, 3);
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(box, Qt::AlignCenter, shown);
    painter_.setFont(plain);
    return true;
}

}  // namespace likeness::ui::explore
