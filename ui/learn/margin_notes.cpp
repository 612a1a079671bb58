#include "ui/learn/margin_notes.h"

#include <QLocale>

#include "core/crowd/theory.h"
#include "core/learn/narration.h"
#include "core/learn/script.h"

namespace likeness::ui::learn {
namespace {

using Ink = Stage::Ink;

class MarginNotes {
    Q_DECLARE_TR_FUNCTIONS(MarginNotes)

public:
    explicit MarginNotes(Stage& stage)
        : stage_(stage), recording_(*stage.frame.recording), line_(stage.line) {}

    /// Returns where it ends.
    double paintPseudocode(const QRectF& area) {
        const lessons::Script script = lessons::scriptOf(recording_.scene().lesson());
        const int current = script.lineFor(lessons::cueOf(recording_.eventAt(stage_.frame.step)));
        Stage::Type type;
        const auto indentOf = [&](const lessons::Script::Line& code) {
            return line_ * type.scale * (1.5 + 0.8 * code.indent);
        };
        const auto heightOf = [&](const lessons::Script::Line& code) {
            return stage_.paragraphHeight(area.width() - indentOf(code), code.text, type) +
                   line_ * type.scale * 0.35;
        };
        for (; type.scale > 0.6; type.scale *= 0.94) {
            double height = 0;
            for (const lessons::Script::Line& code : script.pseudocode) height += heightOf(code);
            if (height <= area.height()) break;
        }
        QRectF row(area.topLeft(), QSizeF(area.width(), 0));
        for (int index = 0; index < std::ssize(script.pseudocode); ++index) {
            const lessons::Script::Line& code = script.pseudocode[index];
            row = {row.bottomLeft(), QSizeF(area.width(), heightOf(code))};
            if (index == current) stage_.panel(row, stage_.tint(Ink::Accent, 0.18));
            stage_.write({row.topLeft(), QSizeF(line_ * type.scale * 1.2, line_ * type.scale * 1.35)},
                         Qt::AlignCenter, index == current ? "▶" : QString::number(index + 1),
                         {type.scale * Stage::kSmall, index == current ? Ink::Accent : Ink::Quiet});
            stage_.writeParagraph(row.adjusted(indentOf(code), 0, 0, 0), Qt::AlignVCenter, code.text, type);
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
        std::vector<Sign> signs{{"3:1", Ink::Text, tr("answers for and against")}};
        if (stage_.frame.truthShown) signs.push_back({"✗", Ink::Bad, tr("a wrong answer or decision")});
        const lessons::Cast& cast = recording_.cast();
        const bool tree = !stage_.board.bracket.empty() && !(cast.hasTypes && stage_.frame.isFinished());
        if (stage_.frame.truthShown && tree)
            signs.push_back({"★", Ink::Good, tr("truly the greatest in the tree")});
        if (stage_.frame.truthShown && cast.hasValues && cast.style == lessons::ItemStyle::Faces &&
            cast.size() <= 32)
            signs.push_back({"18", Ink::Quiet, tr("the true age")});
        if (heats) signs.push_back({"2", Ink::Accent, tr("wins in the heat")});
        if (halving) signs.push_back({"×4", Ink::Text, tr("stands for four items")});
        signs.resize(std::clamp<int>(static_cast<int>(area.height() / (line_ * 1.1)), 0, std::ssize(signs)));
        QRectF row(area.topLeft(), QSizeF(line_ * 1.5, line_ * 1.1));
        for (const Sign& sign : signs) {
            stage_.write(row, Qt::AlignCenter, sign.sign, {Stage::kSmall, sign.ink, true});
            stage_.write({row.topRight() + QPointF(line_ * 0.3, 0), QPointF(area.right(), row.bottom())},
                         Qt::AlignVCenter, sign.meaning, {0.9, Ink::Quiet});
            row.translate(0, row.height());
        }
    }

    void paintCounters(const QRectF& area) {
        const lessons::Recording::Yardsticks& marks = recording_.yardsticks();
        const crowd::Settings& settings = recording_.settings();
        const bool correlated = settings.problem == crowd::Problem::Correlated;
        const int k = settings.wanted();
        const QString naive = correlated ? tr("Algorithm 2")
                              : settings.rounds
                                  ? tr("Naive: scan in %L1 rounds").arg(k * settings.n - k * (k + 1) / 2)
                              : crowd::isRanking(settings.problem) ? tr("Naive: scan with majorities")
                                                                   : tr("Naive: every pair");
        const QString bound = settings.budget ? tr("Budget")
                              : correlated    ? tr("Estimate, if correlated")
                                              : tr("Bound on the average");
        const QString least =
            crowd::lowerBoundIsAsymptotic(settings) ? tr("Lower bound (asymptotic)") : tr("Lower bound");
        const std::array<std::pair<QString, double>, 4> bars{{{tr("Questions asked"), stage_.board.questions},
                                                              {bound, marks.bound},
                                                              {naive, marks.naive},
                                                              {least, marks.least}}};
        double longest = 1;
        for (const auto& bar : bars) longest = std::max(longest, bar.second);
        QRectF row(area.topLeft(), QSizeF(area.width(), line_));
        for (const auto& [name, count] : bars) {
            const bool asked = row.top() == area.top();
            const Stage::Type type{0.9, asked ? Ink::Text : Ink::Quiet, asked};
            stage_.write(row, Qt::AlignLeft, name, type);
            stage_.write(row, Qt::AlignRight, QLocale().toString(count, 'f', 0), type);
            const QRectF track(row.left(), row.bottom() + line_ * 0.05, row.width(), line_ * 0.35);
            stage_.painter.fillRect(track, stage_.tint(Ink::Quiet, 0.12));
            stage_.painter.fillRect(
                QRectF(track.topLeft(), QSizeF(track.width() * count / longest, track.height())),
                asked ? stage_.colour(Ink::Accent) : stage_.tint(Ink::Quiet, 0.6));
            row.translate(0, line_ * 1.85);
        }
        stage_.write(row, Qt::AlignLeft, tr("Round %L1").arg(stage_.board.round), {0.9, Ink::Quiet});
        if (stage_.frame.truthShown)
            stage_.write(row, Qt::AlignRight, tr("Wrong answers: %L1").arg(stage_.board.wrongAnswers),
                         {0.9, Ink::Quiet});
    }

    void paintOpenQuestion(const QRectF& area) {
        const crowd::Question question = *recording_.openQuestion();
        const lessons::Cast& cast = recording_.cast();
        stage_.panel(area, stage_.tint(Ink::Accent, 0.1), stage_.colour(Ink::Accent));
        stage_.writeParagraph(
            {area.left() + line_ * 0.4, area.top() + line_ * 0.3, area.width() - line_ * 0.8, line_ * 1.6},
            Qt::AlignCenter, lessons::wordingOf(question, cast), {1.25, Ink::Text, true});
        const double side = std::min(area.width() / 2 - line_ * 0.8, area.height() - line_ * 5);
        for (const bool left : {true, false}) {
            const crowd::Item item = left ? question.left : question.right;
            const QRectF tile(area.center().x() + (left ? -side - line_ * 0.25 : line_ * 0.25),
                              area.top() + line_ * 2.1, side, side);
            // The class must see a bar or a hotel to judge it, but knows a row by its name.
            if (cast.style == lessons::ItemStyle::Rows) {
                stage_.panel(tile, stage_.tint(Ink::Quiet, 0), stage_.tint(Ink::Quiet, 0.4));
                stage_.writeParagraph(tile.adjusted(4, 4, -4, -4), Qt::AlignCenter,
                                      cast.names[item].left(120), {1.5});
                continue;
            }
            stage_.paintItem(item, tile, true);
            stage_.write({tile.bottomLeft(), QSizeF(side, line_ * 1.4)}, Qt::AlignCenter, cast.names[item],
                         {});
        }
        stage_.write({area.left(), area.bottom() - line_ * 1.4, area.width(), line_}, Qt::AlignCenter,
                     tr("Question %L1; bound %L2, naive %L3")
                         .arg(stage_.board.questions + 1)
                         .arg(recording_.yardsticks().bound, 0, 'f', 0)
                         .arg(recording_.yardsticks().naive, 0, 'f', 0),
                     {Stage::kSmall, Ink::Quiet});
    }

private:
    Stage& stage_;
    const lessons::Recording& recording_;
    double line_;
};

}  // namespace

void paintMarginNotes(Stage& stage, const QRectF& area) {
    const bool asking = stage.frame.awaitsClass();
    QRectF lower = area;
    lower.setTop(area.bottom() - stage.line * (asking ? 12.5 : 8.4));
    MarginNotes notes(stage);
    const QRectF upper(area.topLeft(), lower.topRight() - QPointF(0, stage.line * 0.6));
    const double codeEnd = notes.paintPseudocode(upper);
    notes.paintKey({QPointF(area.left(), codeEnd + stage.line), upper.bottomRight()});
    if (asking)
        notes.paintOpenQuestion(lower);
    else
        notes.paintCounters(lower);
}

}  // namespace likeness::ui::learn
