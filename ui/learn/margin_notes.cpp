#include "ui/learn/margin_notes.h"

#include <QLocale>

#include "core/crowd/theory.h"
#include "core/learn/lesson_text.h"

namespace likeness::ui::learn {
namespace {

class MarginNotes {
    Q_DECLARE_TR_FUNCTIONS(MarginNotes)

public:
    explicit MarginNotes(SlidePainter& slide)
        : slide_(slide), recording_(*slide.frame.recording), line_(slide.line) {}

    /// Returns where it ends.
    double paintPseudocode(const QRectF& area) {
        const lessons::LessonText text = lessons::textOf(recording_.scene().lesson());
        const int current = text.lineFor(lessons::kindOfStep(recording_.eventAt(slide_.frame.step)));
        TextLook type;
        const auto indentOf = [&](const lessons::LessonText::Line& code) {
            return line_ * type.scale * (1.5 + 0.8 * code.indent);
        };
        const auto heightOf = [&](const lessons::LessonText::Line& code) {
            return slide_.paragraphHeight(area.width() - indentOf(code), code.text, type) +
                   line_ * type.scale * 0.35;
        };
        for (; type.scale > 0.6; type.scale *= 0.94) {
            double height = 0;
            for (const lessons::LessonText::Line& code : text.pseudocode) height += heightOf(code);
            if (height <= area.height()) break;
        }
        QRectF row(area.topLeft(), QSizeF(area.width(), 0));
        for (int index = 0; index < std::ssize(text.pseudocode); ++index) {
            const lessons::LessonText::Line& code = text.pseudocode[index];
            row = {row.bottomLeft(), QSizeF(area.width(), heightOf(code))};
            if (index == current) slide_.panel(row, slide_.tint(Ink::Accent, 0.18));
            slide_.write({row.topLeft(), QSizeF(line_ * type.scale * 1.2, line_ * type.scale * 1.35)},
                         Qt::AlignCenter, index == current ? "▶" : QString::number(index + 1),
                         {type.scale * kSmall, index == current ? Ink::Accent : Ink::Quiet});
            slide_.writeParagraph(row.adjusted(indentOf(code), 0, 0, 0), Qt::AlignVCenter, code.text, type);
        }
        return row.bottom();
    }

    /// Explains the picture's signs, as far as there is room.
    void paintKey(const QRectF& area) {
        struct Sign {
            QString sign;
            Ink ink;
            QString meaning;
        };
        const bool heats = recording_.settings().rounds.has_value();
        const bool halving = recording_.settings().problem == crowd::Problem::Correlated;
        std::vector<Sign> signs{{"3:1", Ink::Text, tr("answers for and against")},
                                {"†", Ink::Text, tr("beyond the published algorithms")}};
        if (recording_.settings().budget) signs.push_back({"…", Ink::Text, tr("ended early by the budget")});
        if (recording_.scene().answers || recording_.settings().budget)
            signs.push_back({"?", Ink::Accent, tr("no majority: not decided")});
        if (slide_.frame.truthShown) signs.push_back({"✗", Ink::Bad, tr("a wrong answer or decision")});
        const lessons::ItemSet& items = recording_.items();
        const bool tree = !slide_.state.bracket.empty() && !(items.hasTypes && slide_.frame.isFinished());
        if (slide_.frame.truthShown && tree)
            signs.push_back({"★", Ink::Good, tr("truly the greatest in the tree")});
        if (slide_.frame.truthShown && items.hasValues && items.style == lessons::ItemStyle::Faces &&
            items.size() <= 32)
            signs.push_back({"18", Ink::Quiet, tr("the true age")});
        if (heats) signs.push_back({"2", Ink::Accent, tr("wins in the heat")});
        if (halving) signs.push_back({"×4", Ink::Text, tr("stands for four items")});
        signs.resize(std::clamp<int>(static_cast<int>(area.height() / (line_ * 1.1)), 0, std::ssize(signs)));
        QRectF row(area.topLeft(), QSizeF(line_ * 1.5, line_ * 1.1));
        for (const Sign& sign : signs) {
            slide_.write(row, Qt::AlignCenter, sign.sign, {kSmall, sign.ink, true});
            slide_.write({row.topRight() + QPointF(line_ * 0.3, 0), QPointF(area.right(), row.bottom())},
                         Qt::AlignVCenter, sign.meaning, {0.9, Ink::Quiet});
            row.translate(0, row.height());
        }
    }

    void paintCounters(const QRectF& area) {
        const lessons::Recording::Bounds& marks = recording_.bounds();
        const crowd::Settings& settings = recording_.settings();
        const bool correlated = settings.problem == crowd::Problem::Correlated;
        const int k = settings.wanted();
        const QString naive = correlated ? tr("Algorithm 2")
                              : settings.rounds
                                  ? tr("Naive: scan in %L1 rounds").arg(k * settings.n - k * (k + 1) / 2)
                              : crowd::isRanking(settings.problem) ? tr("Naive: scan with majorities")
                                                                   : tr("Naive: every pair");
        const QString bound = settings.budget ? tr("Budget")
                              : correlated    ? tr("Cautious estimate")
                                              : tr("Bound on the average");
        const QString least =
            crowd::lowerBoundIsAsymptotic(settings) ? tr("Lower bound (asymptotic)") : tr("Lower bound");
        const std::array<std::pair<QString, double>, 4> bars{{{tr("Questions asked"), slide_.state.questions},
                                                              {bound, marks.bound},
                                                              {naive, marks.naive},
                                                              {least, marks.least}}};
        double longest = 1;
        for (const auto& bar : bars) longest = std::max(longest, bar.second);
        QRectF row(area.topLeft(), QSizeF(area.width(), line_));
        for (const auto& [name, count] : bars) {
            const bool asked = row.top() == area.top();
            const TextLook type{0.9, asked ? Ink::Text : Ink::Quiet, asked};
            slide_.write(row, Qt::AlignLeft, name, type);
            slide_.write(row, Qt::AlignRight, QLocale().toString(count, 'f', 0), type);
            const QRectF track(row.left(), row.bottom() + line_ * 0.05, row.width(), line_ * 0.35);
            slide_.painter.fillRect(track, slide_.tint(Ink::Quiet, 0.12));
            slide_.painter.fillRect(
                QRectF(track.topLeft(), QSizeF(track.width() * count / longest, track.height())),
                asked ? slide_.colour(Ink::Accent) : slide_.tint(Ink::Quiet, 0.6));
            row.translate(0, line_ * 1.85);
        }
        slide_.write(row, Qt::AlignLeft, tr("Round %L1").arg(slide_.state.round), {0.9, Ink::Quiet});
        if (slide_.frame.truthShown)
            slide_.write(row, Qt::AlignRight, tr("Wrong answers: %L1").arg(slide_.state.wrongAnswers),
                         {0.9, Ink::Quiet});
    }

private:
    SlidePainter& slide_;
    const lessons::Recording& recording_;
    double line_;
};

}  // namespace

void paintMarginNotes(SlidePainter& slide, const QRectF& area) {
    QRectF lower = area;
    lower.setTop(area.bottom() - slide.line * 8.4);
    MarginNotes notes(slide);
    const QRectF upper(area.topLeft(), lower.topRight() - QPointF(0, slide.line * 0.6));
    const double codeEnd = notes.paintPseudocode(upper);
    notes.paintKey({QPointF(area.left(), codeEnd + slide.line), upper.bottomRight()});
    notes.paintCounters(lower);
}

}  // namespace likeness::ui::learn
