#include "core/common/drawings/hair.h"

#include <cmath>
#include <numbers>

#include "core/common/drawings/brushwork.h"

namespace likeness::drawings {
namespace {

constexpr double kFirstHaircut = 2;

/// Round curls along the top of the head, `reach` radians to either side.
void drawCurls(QPainter& painter, const QColor& colour, QSizeF radius, double reach, double size, int count) {
    for (int i = 0; i < count; ++i) {
        const double angle = reach * (2.0 * i / (count - 1) - 1);
        const QPointF centre(radius.width() * std::sin(angle), -0.2 - radius.height() * std::cos(angle));
        fillOval(painter, centre, size, size, colour);
        strokeCurve(painter, centre + QPointF(-0.4, 0) * size, centre + QPointF(-0.2, -0.6) * size,
                    centre + QPointF(0.35, -0.35) * size, roundPen(faded(Qt::white, 0.14), 0.03));
    }
}

void drawBabyHair(QPainter& painter, const Traits& traits, const QColor& colour) {
    const bool curly = traits.style == HairStyle::Curls || traits.style == HairStyle::Afro;
    if (curly) return drawCurls(painter, colour, {0.8, 0.8}, 0.5, 0.13, 5);
    for (const double x : {-0.16, 0.0, 0.16})
        strokeCurve(painter, {x * 0.4, -1.06}, {x * 1.6 - 0.1, -0.92}, {x * 1.5 + 0.03, -0.72},
                    roundPen(colour, 0.085));
}

/// Continues `path` from the right temple across the forehead to the left one.
void addHairline(QPainterPath& path, HairStyle style, double w, double top) {
    switch (style) {
        case HairStyle::Bob:
        case HairStyle::Fringe:
            path.lineTo(w * 0.8, top + 0.24);
            path.quadTo(0, top + 0.12, -w * 0.8, top + 0.24);
            path.lineTo(-w * 0.94, 0);
            break;
        case HairStyle::Long:
        case HairStyle::Parted:
            path.quadTo(w * 0.85, top + 0.2, w * 0.42, top - 0.04);
            path.cubicTo(w * 0.1, top + 0.24, -w * 0.5, top + 0.16, -w * 0.8, top + 0.3);
            path.lineTo(-w * 0.94, 0);
            break;
        case HairStyle::Bun:
        case HairStyle::Plaits:
            path.cubicTo(w * 0.85, top + 0.25, w * 0.25, top + 0.22, 0, top - 0.08);
            path.cubicTo(-w * 0.25, top + 0.22, -w * 0.85, top + 0.25, -w * 0.94, 0);
            break;
        default:
            path.quadTo(w * 0.8, -0.25, w * 0.74, top + 0.04);
            path.quadTo(0, top - 0.08, -w * 0.74, top + 0.04);
            path.quadTo(-w * 0.8, -0.25, -w * 0.94, 0);
    }
}

void drawCrest(QPainter& painter, HairStyle style, const QColor& colour, double w, double fullness) {
    if (style == HairStyle::Curls) drawCurls(painter, colour, {w * 0.92, 0.78}, 1.25, 0.22 * fullness, 9);
    if (style == HairStyle::Afro) drawCurls(painter, colour, {w * 0.95, 0.68}, 1.35, 0.17, 11);
    if (style == HairStyle::Quiff) {
        QPainterPath wave({-w * 0.75, -0.8});
        wave.cubicTo(-w * 0.7, -1 - 0.45 * fullness, w * 0.3, -1.2, w * 0.75, -1 - 0.36 * fullness);
        wave.quadTo(w * 1.0, -0.95, w * 0.5, -0.8);
        painter.fillPath(wave, colour);
    }
    if (style == HairStyle::Spikes) {
        QPainterPath spikes({0, -0.8});
        for (int i = -7; i <= 7; ++i) {
            const double length = i % 2 == 0 ? 1 + 0.25 * fullness : 0.95;
            spikes.lineTo(w * length * std::sin(i * 0.16), -0.2 - 0.92 * length * std::cos(i * 0.16));
        }
        painter.fillPath(spikes, colour);
    }
}

}  // namespace

QColor hairColour(const Traits& traits, double age) {
    // By way of a dull grey, since red hair mixed straight with white turns pink.
    const double grey = std::clamp((age - 34) / 48, 0.0, 1.0);
    return mix(mix(traits.hair, QColor(0x8d8c86), 1.1 * grey), QColor(0xefeeec), 0.95 * grey * grey);
}

void drawHairBehind(QPainter& painter, const Traits& traits, double age, double halfWidth) {
    if (age < kFirstHaircut) return;
    const QColor colour = hairColour(traits, age).darker(114);
    const double grown = maturity(age);
    const double w = halfWidth;
    const auto curtain = [&](double bottom, double flare) {
        QPainterPath path({0, -1.16});
        path.cubicTo(w * 1.4, -1.16, w * 1.2, -0.1, w * flare, bottom - 0.25);
        path.quadTo(w * flare, bottom, w * 0.7, bottom);
        path.lineTo(-0.02, bottom);
        onBothSides(painter, [&] { painter.fillPath(path, colour); });
    };
    if (traits.style == HairStyle::Long) curtain(0.7 + 1.1 * grown - 0.55 * weathering(age), 1.32);
    if (traits.style == HairStyle::Bob) curtain(0.5 + 0.38 * grown, 1.3);
    if (traits.style == HairStyle::Bun) fillOval(painter, {0, -1.2}, 0.24 + 0.18 * grown, 0.3, colour);
    if (traits.style == HairStyle::Afro) {
        const double radius = 0.85 + 0.2 * grown;
        fillOval(painter, {0, -0.2}, radius, radius, colour);
        drawCurls(painter, colour, {radius, radius}, 0.7 * std::numbers::pi, 0.27, 14);
    }
    if (traits.style == HairStyle::Plaits)
        onBothSides(painter, [&] {
            QPointF knot(w * 0.98, 0.3);
            for (int i = 0; i < 2 + 3 * grown; ++i, knot += QPointF(0.045, 0.22))
                fillOval(painter, knot, 0.19 - 0.012 * i, 0.17, i % 2 == 0 ? colour : colour.lighter(114));
            fillOval(painter, knot - QPointF(0.01, 0.06), 0.11, 0.07, traits.favourite.lighter(135));
        });
}

void drawHairInFront(QPainter& painter, const Traits& traits, double age, double halfWidth) {
    const QColor colour = hairColour(traits, age);
    if (age < kFirstHaircut) return drawBabyHair(painter, traits, colour);
    const double w = halfWidth;
    if (traits.balds && age > 64) {
        onBothSides(painter, [&] {
            QPainterPath side({w * 0.94, 0});
            side.quadTo(w * 0.78, -0.4, w * 0.72, -0.78);
            side.cubicTo(w * 1.15, -0.75, w * 1.2, -0.3, w * 1.04, -0.04);
            painter.fillPath(side, colour);
        });
        return drawBabyHair(painter, traits, colour);
    }
    const double receding = weathering(age) * (traits.balds ? 0.42 : traits.isWoman() ? 0.1 : 0.2);
    const double top = -0.56 - 0.1 * maturity(age) - receding;
    QPainterPath cap({-w * 1.04, -0.02});
    cap.cubicTo(-w * 1.25, -0.85, -w * 0.6, -1.17, 0, -1.17);
    cap.cubicTo(w * 0.6, -1.17, w * 1.25, -0.85, w * 1.04, -0.02);
    cap.lineTo(w * 0.94, 0);
    addHairline(cap, traits.style, w, top);
    painter.fillPath(cap, colour);
    drawCrest(painter, traits.style, colour, w, 0.6 + 0.4 * maturity(age) - receding);
    strokeCurve(painter, {-w * 0.72, -0.8}, {-w * 0.55, -1.02}, {-w * 0.2, -1.05},
                roundPen(faded(Qt::white, 0.2), 0.05));
}

}  // namespace likeness::drawings
