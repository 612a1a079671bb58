#pragma once

#include <QFont>
#include <QPainterPath>

#include <vector>

class QPainter;

namespace likeness::ui::slides {

/// Type that has been set, around a baseline that starts at the origin.
struct TypeBox {
    struct Run {
        QPointF at;
        QString text;
        QFont font;
    };

    double width = 0;
    double above = 0;
    double below = 0;
    std::vector<Run> runs{};
    /// Fraction bars, radicals and tall brackets.
    std::vector<QPainterPath> shapes{};
    /// Of text in lines: how far below the origin the first one stands.
    double firstBaseline = 0;

    /// Grows to hold `part`, whose origin goes to `at`.
    void add(const TypeBox& part, QPointF at);
    /// In the painter's pen colour.
    void paint(QPainter& painter, QPointF origin) const;
};

/// Sets marked text (see core/teaching/formula.h) in lines of `width`, below the origin. A line wraps only
/// between words, or between the terms of a formula, so a long term can make the box wider than that.
TypeBox typeset(const QString& marked, const QFont& font, double width);

}  // namespace likeness::ui::slides
