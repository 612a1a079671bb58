#include "core/common/drawings/scenery.h"

#include <array>
#include <cmath>

#include "core/common/drawings/brushwork.h"
#include "core/common/drawings/dice.h"

namespace likeness::drawings {
namespace {

// Scenes are drawn 1 high and `width` wide.

void drawSky(QPainter& painter, double width, Dice& dice) {
    QLinearGradient sky(0, 0, 0, 0.7);
    sky.setColorAt(0, QColor(0x8cc4ea));
    sky.setColorAt(1, QColor(0xe4f2f7));
    painter.fillRect(QRectF(0, 0, width, 1), sky);
    fillOval(painter, {dice.between(0.1, width - 0.1), 0.1}, 0.055, 0.055, QColor(0xffe9a3));
    for (int i = 0; i < 3; ++i) {
        const QPointF cloud(dice.between(0, width), dice.between(0.08, 0.3));
        fillOval(painter, cloud, 0.1, 0.026, Qt::white);
        fillOval(painter, cloud - QPointF(0.015, 0.022), 0.05, 0.035, Qt::white);
    }
}

void drawGarden(QPainter& painter, double width, Dice& dice) {
    drawSky(painter, width, dice);
    fillOval(painter, {width * 0.2, 0.9}, width * 0.7, 0.36, QColor(0xa9d18e));
    for (const double x : {dice.between(0.03, 0.15), width - dice.between(0.03, 0.15)}) {
        painter.fillRect(QRectF(x - 0.015, 0.45, 0.03, 0.35), QColor(0x8a6446));
        fillOval(painter, {x, 0.4}, 0.13, 0.16, QColor(0x5f9e63));
        fillOval(painter, {x - 0.03, 0.36}, 0.08, 0.1, QColor(0x74b274));
    }
    fillOval(painter, {width * 0.7, 1.05}, width, 0.36, QColor(0x86bd72));
    for (int i = 0; i < 30; ++i)
        fillOval(painter, {dice.between(0, width), dice.between(0.8, 1)}, 0.008, 0.008,
                 QColor(i % 2 == 0 ? 0xfff6d8 : 0xf4a6b8));
}

void drawBeach(QPainter& painter, double width, Dice& dice) {
    drawSky(painter, width, dice);
    painter.fillRect(QRectF(0, 0.52, width, 0.5), QColor(0x56aec9));
    const double x = dice.between(0.06, 0.16);
    QPainterPath sail({x, 0.53});
    sail.lineTo(x, 0.41);
    sail.lineTo(x + 0.07, 0.53);
    painter.fillPath(sail, Qt::white);
    fillOval(painter, {x + 0.025, 0.545}, 0.055, 0.011, QColor(0xc9553f));
    fillOval(painter, {width * 0.4, 1.08}, width, 0.36, QColor(0xeaf7f7));
    fillOval(painter, {width * 0.4, 1.1}, width, 0.36, QColor(0xf1dcab));
}

void drawMountains(QPainter& painter, double width, Dice& dice) {
    drawSky(painter, width, dice);
    for (int i = 0; i < 4; ++i) {
        const QPointF peak(width * (i + dice.between(0.2, 0.8)) / 4, dice.between(0.25, 0.45));
        const auto slope = [&](double drop, const QColor& colour) {
            QPainterPath path(peak);
            path.lineTo(peak + QPointF(0.9, 1) * drop);
            path.lineTo(peak + QPointF(0, 0.8) * drop);
            path.lineTo(peak + QPointF(-0.9, 1) * drop);
            painter.fillPath(path, colour);
        };
        slope(0.8, QColor(i % 2 == 0 ? 0x8fa3c0 : 0x7b90b0));
        slope(0.1, Qt::white);
    }
    fillOval(painter, {width * 0.5, 1.1}, width, 0.36, QColor(0x7fae84));
}

void drawRoom(QPainter& painter, double width, Dice& dice) {
    const QColor wall = QColor::fromHsv(dice.below(360), 42, 222);
    painter.fillRect(QRectF(0, 0, width, 1), wall);
    for (int i = 0; i * 0.08 < width; ++i) painter.fillRect(QRectF(i * 0.08, 0, 0.03, 1), wall.darker(105));
    painter.fillRect(QRectF(0, 0.76, width, 0.3), wall.darker(130));
    painter.fillRect(QRectF(0, 0.75, width, 0.02), QColor(0xfaf5ea));
    const QRectF frame(dice.chance(0.5) ? 0.06 : width - 0.22, 0.09, 0.16, 0.13);
    painter.fillRect(frame, QColor(0x9a7148));
    painter.fillRect(frame.adjusted(0.012, 0.012, -0.012, -0.012), QColor(0xcfe6f0));
    painter.fillRect(frame.adjusted(0.012, 0.08, -0.012, -0.012), QColor(0x86bd72));
}

void drawParty(QPainter& painter, double width, Dice& dice) {
    painter.fillRect(QRectF(0, 0, width, 1), QColor::fromHsv(dice.below(360), 48, 228));
    const auto bright = [&] { return QColor::fromHsv(dice.below(360), 130, 235); };
    for (int i = 0; i * 0.09 < width; ++i) {
        const auto onString = [&](double x) { return QPointF(x, 0.04 + 0.08 * std::sin(3.14 * x / width)); };
        QPainterPath flag(onString(i * 0.09));
        flag.lineTo(onString(i * 0.09 + 0.08));
        flag.lineTo(onString(i * 0.09 + 0.04) + QPointF(0, 0.08));
        painter.fillPath(flag, bright());
    }
    for (const double x : {0.07, 0.13, width - 0.08}) {
        const QPointF balloon(x, dice.between(0.3, 0.55));
        strokeCurve(painter, balloon, balloon + QPointF(0.03, 0.3), {x, 1}, roundPen(Qt::white, 0.003));
        fillOval(painter, balloon, 0.05, 0.062, bright());
    }
}

/// Seven-segment digits like a film camera's, which need no font.
void stampYear(QPainter& painter, QPointF corner, int year) {
    constexpr std::array<unsigned, 10> lit{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};
    constexpr std::array<QLineF, 7> segments{
        {{0, 0, 1, 0}, {1, 0, 1, 1}, {1, 1, 1, 2}, {0, 2, 1, 2}, {0, 1, 0, 2}, {0, 0, 0, 1}, {0, 1, 1, 1}}};
    painter.save();
    painter.translate(corner);
    painter.scale(11, 11);
    QPainterPath plate;
    plate.addRoundedRect(QRectF(-7.6, -3.3, 7.6, 3.3), 0.5, 0.5);
    painter.fillPath(plate, faded(Qt::black, 0.5));
    painter.setPen(roundPen(QColor(0xffb347), 0.26));
    painter.translate(0, -2.65);
    for (int rest = year; rest > 0; rest /= 10) {
        painter.translate(-1.7, 0);
        for (std::size_t i = 0; i < segments.size(); ++i)
            if ((lit[rest % 10] >> i & 1U) != 0) painter.drawLine(segments[i]);
    }
    painter.restore();
}

}  // namespace

void drawScenery(QPainter& painter, QSize size, Dice& dice) {
    constexpr std::array scenes{drawGarden, drawBeach, drawMountains, drawRoom, drawParty};
    painter.save();
    painter.scale(size.height(), size.height());
    scenes[dice.below(scenes.size())](painter, 1.0 * size.width() / size.height(), dice);
    painter.restore();
}

void finishPrint(QPainter& painter, QSize size, int year) {
    // Mild enough to leave the colours that tell people apart.
    const QRect all(QPoint(), size);
    painter.fillRect(all, faded(QColor(year < 1968 ? 0xe8c48a : 0xffb870), (2005 - year) / 230.0));
    const int border = year < 1995 ? 18 : 0;
    if (border > 0) {
        QPainterPath paper;
        paper.addRect(all);
        const double corner = year < 1968 ? 0 : 22;
        paper.addRoundedRect(all.adjusted(border, border, -border, -border), corner, corner);
        painter.fillPath(paper, QColor(0xf8f2e2));
    }
    stampYear(painter, all.bottomRight() - QPoint(border + 14, border + 14), year);
}

}  // namespace likeness::drawings
