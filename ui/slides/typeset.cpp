#include "ui/slides/typeset.h"

#include <QFontMetricsF>
#include <QPainter>

#include "core/teaching/formula.h"

namespace likeness::ui::slides {
namespace {

using teaching::Formula;

/// Sets formulas at one size. Its lengths are shares of `em_`, the size of the type.
class FormulaSetter {
public:
    explicit FormulaSetter(const QFont& prose) : prose_(prose), em_(QFontMetricsF(prose).height() / 1.17) {}

    TypeBox set(const Formula& formula) const {
        using enum Formula::Kind;
        const std::vector<Formula>& parts = formula.parts;
        switch (formula.kind) {
            case Prose:
                return letters(formula.text, prose_);
            case Code:
                return letters(formula.text, face("DejaVu Sans Mono", QFont::Monospace));
            case Row:
                return row(parts);
            case Fraction:
                return stack(parts[0], parts[1], true);
            case Binomial:
                return bracketed("()", stack(parts[0], parts[1], false));
            case Root:
                return root(set(parts[0]));
            case Scripts:
                return scripts(parts[0], parts[1], parts[2]);
            case Brackets:
                return bracketed(formula.text, set(parts[0]));
            default:
                break;
        }
        TypeBox box = letters(formula.text, serif(formula.kind == Variable));
        if (formula.kind == Variable) box.width += 0.04 * em_;  // an italic letter leans into the next
        return box;
    }

private:
    /// Where a fraction's bar and a minus sign lie above the baseline.
    static constexpr double kAxis = 0.31;

    QFont face(const char* family, QFont::StyleHint hint) const {
        QFont font = prose_;
        font.setFamily(family);
        font.setStyleHint(hint);
        return font;
    }

    QFont serif(bool italic = false) const {
        QFont font = face("DejaVu Serif", QFont::Serif);
        font.setItalic(italic);
        return font;
    }

    FormulaSetter smaller(double share) const {
        QFont font = prose_;
        font.setPointSizeF(font.pointSizeF() * share);
        return FormulaSetter(font);
    }

    double thickness() const { return std::max(1.0, 0.055 * em_); }

    TypeBox letters(const QString& text, const QFont& font) const {
        return {QFontMetricsF(font).horizontalAdvance(text), 0.78 * em_, 0.22 * em_, {{{}, text, font}}};
    }

    TypeBox row(const std::vector<Formula>& parts) const {
        TypeBox box;
        for (const Formula& part : parts) box.add(set(part), {box.width + part.gap * em_, 0});
        return box;
    }

    TypeBox stack(const Formula& top, const Formula& bottom, bool withBar) const {
        const FormulaSetter small = smaller(0.84);
        const TypeBox upper = small.set(top);
        const TypeBox lower = small.set(bottom);
        TypeBox box{std::max(upper.width, lower.width) + 0.36 * em_};
        const double axis = -kAxis * em_;
        box.add(upper, {(box.width - upper.width) / 2, axis - 0.08 * em_ - upper.below});
        box.add(lower, {(box.width - lower.width) / 2, axis + 0.12 * em_ + lower.above});
        if (withBar)
            box.shapes.emplace_back().addRect(0.1 * em_, axis - thickness() / 2, box.width - 0.2 * em_,
                                              thickness());
        return box;
    }

    TypeBox root(const TypeBox& inner) const {
        const double top = -inner.above - 0.14 * em_;
        TypeBox box{inner.width + 0.75 * em_, thickness() - top};
        box.add(inner, {0.62 * em_, 0});
        QPainterPath radical({0.04 * em_, inner.below - 0.45 * em_});
        radical.lineTo(0.16 * em_, inner.below - 0.52 * em_);
        radical.lineTo(0.32 * em_, inner.below - 0.1 * em_);
        radical.lineTo(0.56 * em_, top);
        radical.lineTo(box.width - 0.05 * em_, top);
        box.shapes.push_back(QPainterPathStroker(QPen(Qt::black, thickness())).createStroke(radical));
        return box;
    }

    TypeBox scripts(const Formula& base, const Formula& below, const Formula& above) const {
        const FormulaSetter small = smaller(0.72);
        TypeBox box = set(base);
        const double left = box.width + 0.02 * em_;
        const double raised = 0.36 * em_ - box.above;
        if (!below.isEmpty())
            box.add(small.set(below), {left, box.below + (above.isEmpty() ? 0 : 0.1 * em_)});
        if (!above.isEmpty()) box.add(small.set(above), {left, raised});
        return box;
    }

    /// Around anything taller than a letter with its scripts, the bracket's outline is stretched.
    TypeBox bracket(const QString& sign, const TypeBox& inner) const {
        TypeBox box = letters(sign, serif());
        if (inner.above + inner.below < 1.6 * em_ || sign.isEmpty()) return box;
        QPainterPath outline;
        outline.addText({}, serif(), sign);
        const QRectF bounds = outline.boundingRect();
        const double stretch = (inner.above + inner.below) / std::max(1.0, bounds.height());
        const QTransform fit(1.15, 0, 0, stretch, 0, -inner.above - bounds.top() * stretch);
        return {box.width * 1.15, inner.above, inner.below, {}, {fit.map(outline)}};
    }

    TypeBox bracketed(const QString& signs, const TypeBox& inner) const {
        TypeBox box = bracket(signs.left(1), inner);
        box.add(inner, {box.width, 0});
        box.add(bracket(signs.mid(1), inner), {box.width, 0});
        return box;
    }

    QFont prose_;
    double em_;
};

}  // namespace

void TypeBox::add(const TypeBox& part, QPointF at) {
    for (const Run& run : part.runs) runs.push_back({run.at + at, run.text, run.font});
    for (const QPainterPath& shape : part.shapes) shapes.push_back(shape.translated(at));
    width = std::max(width, at.x() + part.width);
    above = std::max(above, part.above - at.y());
    below = std::max(below, part.below + at.y());
}

void TypeBox::paint(QPainter& painter, QPointF origin) const {
    const QFont before = painter.font();
    for (const Run& run : runs) {
        painter.setFont(run.font);
        painter.drawText(origin + run.at, run.text);
    }
    for (const QPainterPath& shape : shapes)
        painter.fillPath(shape.translated(origin), painter.pen().color());
    painter.setFont(before);
}

TypeBox typeset(const QString& marked, const QFont& font, double width) {
    // Without hinting, a word is as wide in a PDF as it was measured here.
    QFont even = font;
    even.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(even);
    const FormulaSetter setter(even);
    const double space = metrics.horizontalAdvance(' ');
    const double leading = metrics.height() * 0.1;
    TypeBox text;
    TypeBox line;
    const auto endLine = [&] {
        line.above = std::max(line.above + leading, metrics.ascent());
        line.below = std::max(line.below + leading, metrics.descent());
        if (text.below == 0) text.firstBaseline = line.above;
        text.add(line, {0, text.below + line.above});
        line = {};
    };
    for (const std::vector<Formula>& pieces : teaching::parseMarked(marked)) {
        for (const Formula& piece : pieces) {
            const TypeBox box = setter.set(piece);
            if (line.width > 0 && line.width + space + box.width > width) endLine();
            line.add(box, {line.width > 0 ? line.width + space : 0, 0});
        }
        endLine();
    }
    return text;
}

}  // namespace likeness::ui::slides
