#include "core/common/drawings/figure.h"

#include <cmath>

#include "core/common/drawings/brushwork.h"
#include "core/common/drawings/dice.h"
#include "core/common/drawings/hair.h"

namespace likeness::drawings {
namespace {

constexpr QRgb kInk = 0x33231f;

/// One person at one age. A baby's features sit low in a round head; they spread out as it grows.
class Figure {
public:
    Figure(QPainter& painter, const Traits& traits, double age, const Pose& pose)
        : painter_(painter), traits_(traits), pose_(pose), age_(age) {}

    void draw() {
        painter_.save();
        painter_.rotate(pose_.tilt);
        drawHairBehind(painter_, traits_, age_, halfWidth_);
        painter_.restore();
        drawBody();

        painter_.save();
        painter_.rotate(pose_.tilt);
        drawHead();
        if (traits_.whiskers == Whiskers::Beard && age_ >= 24) drawBeard();
        painter_.save();
        painter_.translate(0.06 * pose_.turn, 0);
        drawLines();
        drawMark();
        drawNoseAndMouth();
        for (const double side : {-1.0, 1.0}) drawEye(side);
        painter_.restore();
        drawHairInFront(painter_, traits_, age_, halfWidth_);
        painter_.translate(0.06 * pose_.turn, 0);
        if (age_ >= traits_.glassesFrom) drawGlasses();
        painter_.restore();
    }

private:
    double growing(double baby, double adult) const { return std::lerp(baby, adult, grown_); }

    void drawBody() {
        const double shoulder = growing(0.95, traits_.isWoman() ? 1.45 : 1.65);
        const double neck = growing(0.3, traits_.isWoman() ? 0.3 : 0.38);
        const double top = chin_ + growing(-0.12, 0.17) - 0.1 * old_;
        const QColor cloth =
            mix(mix(traits_.favourite, Qt::white, 0.2), traits_.favourite.darker(135), age_ / 75);
        QPainterPath body({-shoulder * 1.15, 12});
        body.lineTo(-shoulder, top + 1.1);
        body.cubicTo(-shoulder, top + 0.2, -shoulder * 0.6, top + 0.15, -neck, top);
        body.lineTo(neck, top);
        body.cubicTo(shoulder * 0.6, top + 0.15, shoulder, top + 0.2, shoulder, top + 1.1);
        body.lineTo(shoulder * 1.15, 12);
        painter_.fillPath(body, cloth);

        painter_.save();
        painter_.setClipPath(body, Qt::IntersectClip);
        if (pose_.outfit == 0)
            for (int i = 0; i < 16; ++i)
                painter_.fillRect(QRectF(-2, top + 0.45 + 0.36 * i, 4, 0.12), faded(Qt::white, 0.4));
        painter_.restore();
        onBothSides(painter_, [&] {
            strokeCurve(painter_, {shoulder * 0.68, top + 1.3}, {shoulder * 0.68, top + 3},
                        {shoulder * 0.8, 12}, roundPen(cloth.darker(120), 0.04));
        });
        if (age_ < 2) return fillOval(painter_, {0, top + 0.25}, 0.62, 0.58, QColor(0xfffaf0));

        fillOval(painter_, {0, top + 0.04}, neck + 0.11, 0.34, cloth.darker(125));
        painter_.fillRect(QRectF(-neck, 0.5, 2 * neck, top - 0.46), shade_);
        fillOval(painter_, {0, top + 0.02}, neck, 0.25, shade_);
        if (pose_.outfit == 1) drawCollar(neck, top);
        if (pose_.outfit == 2 && traits_.isWoman() && age_ > 40)
            for (int i = -5; i <= 5; ++i)
                fillOval(painter_, {0.5 * std::sin(i * 0.28), top + 0.52 * std::cos(i * 0.28)}, 0.06, 0.06,
                         QColor(0xfffaf0));
    }

    void drawCollar(double neck, double top) {
        QPainterPath wing({neck, top - 0.1});
        wing.quadTo(neck, top + 0.15, 0, top + 0.28);
        wing.lineTo(neck * 0.9, top + 0.58);
        wing.quadTo(neck + 0.25, top + 0.3, neck + 0.2, top + 0.02);
        onBothSides(painter_, [&] { painter_.fillPath(wing, QColor(0xfffaf0)); });
        for (int i = 0; i < 6; ++i)
            fillOval(painter_, {0, top + 0.65 + 0.42 * i}, 0.05, 0.05, faded(Qt::white, 0.8));
    }

    QPainterPath outline() const {
        const double w = halfWidth_;
        const double jaw = growing(0.72, 0.44 * traits_.jaw) + 0.16 * old_;
        QPainterPath path({0, -1.04});
        path.cubicTo(w * 0.62, -1.04, w, -0.68, w, 0);
        path.cubicTo(w * growing(1.08, 1), chin_ * 0.66, jaw, chin_, 0, chin_);
        path.cubicTo(-jaw, chin_, -w * growing(1.08, 1), chin_ * 0.66, -w, 0);
        path.cubicTo(-w, -0.68, -w * 0.62, -1.04, 0, -1.04);
        return path;
    }

    void drawHead() {
        const double ear = traits_.ears * (0.15 + 0.03 * old_);
        onBothSides(painter_, [&] {
            fillOval(painter_, {halfWidth_ + 0.02, eyeY_ + 0.14}, ear, ear * 1.3, traits_.skin.darker(104));
            fillOval(painter_, {halfWidth_ + 0.04, eyeY_ + 0.14}, ear * 0.5, ear * 0.75, shade_);
            if (traits_.isWoman() && age_ >= 16)
                fillOval(painter_, {halfWidth_ + 0.05, eyeY_ + 0.18 + ear * 1.3}, 0.055, 0.055,
                         QColor(0xf2c14e));
        });
        painter_.fillPath(outline(), traits_.skin);
        onBothSides(painter_, [&] {
            fillOval(painter_, {halfWidth_ * 0.62, eyeY_ + 0.35}, growing(0.2, 0.16), growing(0.15, 0.11),
                     faded(QColor(0xf0605a), growing(0.36, 0.14)));
        });
    }

    void drawBeard() {
        const double w = halfWidth_;
        const double bottom = chin_ + 0.08 + 0.3 * old_;
        QPainterPath half({w, 0.05});
        half.cubicTo(w * 1.04, chin_ * 0.8, w * 0.6, bottom, -0.01, bottom);
        half.lineTo(-0.01, mouthY_ + 0.24);
        half.cubicTo(0.5, mouthY_ + 0.24, 0.3, mouthY_ - 0.1, w * 0.62, mouthY_ - 0.08);
        half.quadTo(w * 0.9, mouthY_ - 0.16, w * 0.93, 0.05);
        onBothSides(painter_, [&] { painter_.fillPath(half, hairColour(traits_, age_)); });
    }

    /// A new line appears every few years, and then deepens.
    void drawLines() {
        const auto line = [&](double from, QPointF a, QPointF bend, QPointF b) {
            if (age_ <= from) return;
            const QColor colour = faded(traits_.skin.darker(150), std::min(0.75, 0.2 + (age_ - from) / 40));
            strokeCurve(painter_, a, bend, b, roundPen(colour, 0.024));
        };
        line(38, {-0.36, -0.47}, {0, -0.53}, {0.36, -0.47});
        line(51, {-0.3, -0.57}, {0, -0.63}, {0.3, -0.57});
        line(66, {-0.22, -0.66}, {0, -0.71}, {0.22, -0.66});
        line(60, {-0.13, mouthY_ + 0.29}, {0, mouthY_ + 0.25}, {0.13, mouthY_ + 0.29});
        onBothSides(painter_, [&] {
            const QPointF corner(eyeX_ + 0.2, eyeY_);
            line(29, {0.2, noseY_ - 0.02}, {0.38, noseY_ + 0.08}, {0.41, mouthY_ + 0.1 * old_});
            line(34, corner, corner + QPointF(0.05, 0), corner + QPointF(0.11, -0.01));
            line(43, corner + QPointF(0, 0.05), corner + QPointF(0.05, 0.06), corner + QPointF(0.1, 0.1));
            line(47, {eyeX_ - 0.1, eyeY_ + 0.15}, {eyeX_, eyeY_ + 0.21}, {eyeX_ + 0.12, eyeY_ + 0.15});
            line(56, {0.06, eyeY_ - 0.15}, {0.05, eyeY_ - 0.22}, {0.07, eyeY_ - 0.3});
            line(70, {0.58, noseY_ + 0.06}, {0.62, mouthY_}, {0.52, mouthY_ + 0.17});
            line(76, {0.34, mouthY_ + 0.1}, {0.37, mouthY_ + 0.2}, {0.33, mouthY_ + 0.32});
        });
    }

    void drawMark() {
        const QColor spot = mix(traits_.skin, QColor(0x5a2408), 0.55);
        if (traits_.mark == Mark::MoleOnCheek) fillOval(painter_, {0.5, noseY_}, 0.042, 0.042, QColor(kInk));
        if (traits_.mark == Mark::MoleOnChin)
            fillOval(painter_, {-0.3, mouthY_ + 0.15}, 0.042, 0.042, QColor(kInk));
        onBothSides(painter_, [&] {
            if (traits_.mark == Mark::Dimples)
                strokeCurve(painter_, {0.47, mouthY_ - 0.12}, {0.53, mouthY_ - 0.06}, {0.48, mouthY_ + 0.02},
                            roundPen(spot, 0.035));
            if (traits_.mark != Mark::Freckles) return;
            for (int i = 0; i < 6; ++i)
                fillOval(painter_, {0.3 + 0.062 * i, eyeY_ + 0.27 + 0.085 * (i % 2)}, 0.021, 0.021, spot);
        });
    }

    void drawNoseAndMouth() {
        const double nose = growing(0.075, 0.12 * traits_.nose) + 0.03 * old_;
        fillOval(painter_, {0, noseY_ - nose * 0.35}, nose, nose * growing(0.7, 0.95), shade_);
        fillOval(painter_, {-0.01, noseY_ - nose * 0.75}, nose * 0.7, nose * 0.8, traits_.skin);

        const double half = growing(0.16, 0.26) * traits_.mouth;
        const QColor lips = traits_.isWoman() && age_ >= 18 ? QColor(0xb83a48) : QColor(0x7a3630);
        QPainterPath mouth({-half, mouthY_ - 0.03});
        mouth.quadTo(0, mouthY_ + 0.1 + 0.2 * pose_.smile, half, mouthY_ - 0.03);
        if (pose_.smile > 0.5) {
            mouth.quadTo(0, mouthY_ + 0.01, -half, mouthY_ - 0.03);
            painter_.fillPath(mouth, age_ < 2 ? QColor(0xb04a4a) : QColor(Qt::white));
            if (age_ >= 5 && age_ < 9)
                painter_.fillRect(QRectF(0, mouthY_, 0.06, 0.07), lips);  // a lost tooth
        }
        painter_.strokePath(mouth, roundPen(lips, 0.04));

        if (traits_.whiskers == Whiskers::None || age_ < 21) return;
        QPainterPath moustache({-0.01, noseY_ + 0.07});
        moustache.quadTo(0.24, noseY_ + 0.02, 0.35 + 0.06 * old_, mouthY_ - 0.03);
        moustache.quadTo(0.15, mouthY_ - 0.03, -0.01, mouthY_ - 0.09);
        onBothSides(painter_, [&] { painter_.fillPath(moustache, hairColour(traits_, age_).darker(112)); });
    }

    void drawEye(double side) {
        const QPointF centre(side * eyeX_, eyeY_);
        const double width = growing(0.165, 0.145);
        const double height = growing(0.165, 0.108) - 0.028 * old_;
        const double iris = growing(0.125, 0.085);
        const QPointF pupil = centre - QPointF(0.02 * pose_.turn, 0);
        fillOval(painter_, centre, width, height, Qt::white);
        fillOval(painter_, pupil, iris, std::min(iris, height), traits_.eyes);
        fillOval(painter_, pupil, iris * 0.52, iris * 0.52, QColor(0x1a1214));
        fillOval(painter_, pupil + QPointF(0.35, -0.4) * iris, iris * 0.26, iris * 0.26, Qt::white);
        QPainterPath lid;
        const QRectF eye(centre - QPointF(width, height), centre + QPointF(width, height));
        lid.arcMoveTo(eye, 5);
        lid.arcTo(eye, 5, 170);
        painter_.strokePath(lid, roundPen(kInk, traits_.isWoman() ? growing(0.022, 0.04) : 0.022));

        const double brow = eyeY_ - height - 0.11;
        strokeCurve(
            painter_, {side * (eyeX_ - 0.14), brow}, {side * (eyeX_ + 0.03), brow - 0.08},
            {side * (eyeX_ + 0.18), brow + 0.02},
            roundPen(hairColour(traits_, age_ - 8).darker(120), growing(0.02, 0.055) * traits_.brows));
    }

    void drawGlasses() {
        const QPen frame = roundPen(traits_.favourite.darker(210), 0.038);
        const double radius = traits_.roundGlasses ? 0.25 : 0.08;
        const double height = traits_.roundGlasses ? 0.48 : 0.38;
        QPainterPath lens;
        lens.addRoundedRect(QRectF(eyeX_ - 0.25, eyeY_ - height / 2 + 0.02, 0.5, height), radius, radius);
        onBothSides(painter_, [&] {
            painter_.fillPath(lens, faded(Qt::white, 0.14));
            painter_.strokePath(lens, frame);
            strokeCurve(painter_, {0, eyeY_ - 0.05}, {0.05, eyeY_ - 0.05}, {eyeX_ - 0.25, eyeY_ - 0.02},
                        frame);
            strokeCurve(painter_, {eyeX_ + 0.25, eyeY_ - 0.02}, {eyeX_ + 0.3, eyeY_ - 0.04},
                        {halfWidth_ - 0.03, eyeY_ - 0.06}, frame);
        });
    }

    QPainter& painter_;
    const Traits& traits_;
    Pose pose_;
    double age_;
    double grown_ = maturity(age_);
    double old_ = weathering(age_);
    double halfWidth_ = growing(0.93, 0.8) * traits_.width;
    double chin_ = growing(0.86, 1.08) + 0.03 * old_;
    double eyeX_ = growing(0.39, 0.34) * traits_.eyeGap;
    double eyeY_ = growing(0.1, -0.05);
    double noseY_ = growing(0.36, 0.35) + 0.02 * old_;
    double mouthY_ = growing(0.54, 0.61) + 0.02 * old_;
    QColor shade_ = mix(traits_.skin, QColor(0x8a3f24), 0.24);
};

}  // namespace

Pose Pose::random(Dice& dice) {
    return {dice.between(-6, 6), dice.between(-1, 1), dice.between(0.1, 1), dice.below(3)};
}

void drawFigure(QPainter& painter, const Traits& traits, double age, const Pose& pose) {
    Figure(painter, traits, age, pose).draw();
}

}  // namespace likeness::drawings
