#include "ui/learn/slide.h"

#include "core/learn/narration.h"
#include "core/learn/script.h"
#include "ui/learn/margin_notes.h"
#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

using Ink = Stage::Ink;

/// The sentence, beside the two items that it is about or a mark for the result.
void paintSentence(Stage& stage, const QRectF& strip) {
    const Frame& frame = stage.frame;
    const crowd::Answered* answered = frame.answered();
    const bool wrongAnswer =
        answered && answered->answer != crowd::Answer::Unsure &&
        frame.cast().truth.contradicts(answered->question, answered->answer == crowd::Answer::Yes);
    Ink mood = Ink::Quiet;
    if (frame.truthShown && frame.isFinished()) mood = frame.recording->isRight() ? Ink::Good : Ink::Bad;
    if (frame.truthShown && wrongAnswer) mood = Ink::Bad;
    stage.panel(strip, stage.tint(mood, mood == Ink::Quiet ? 0.08 : 0.13));

    const double pad = stage.line * 0.35;
    const double side = strip.height() - 2 * pad;
    QRectF rest = strip.adjusted(pad, pad, -pad, -pad);
    if (answered) {
        for (const crowd::Item item : {answered->question.left, answered->question.right}) {
            stage.paintItem(item, {rest.topLeft(), QSizeF(side, side)}, frame.truthShown);
            rest.setLeft(rest.left() + side + pad);
        }
    }
    if (mood != Ink::Quiet) {
        stage.write({rest.topLeft(), QSizeF(stage.line * 1.8, side)}, Qt::AlignCenter,
                    mood == Ink::Good ? "✓" : "✗", {1.6, mood, true});
        rest.setLeft(rest.left() + stage.line * 1.8);
    }
    stage.writeParagraph(rest.adjusted(pad, 0, 0, 0), Qt::AlignVCenter,
                         lessons::narrate(*frame.recording, frame.step, frame.board, frame.truthShown),
                         {1.12});
}

}  // namespace

QFont slideFont(QFont base, QSizeF size, bool presenting) {
    const double line = QFontMetricsF(base).height();
    const QSizeF lines = presenting ? QSizeF(52, 26) : QSizeF(66, 36);
    base.setPointSizeF(
        base.pointSizeF() *
        std::max(1.0, std::min(size.width() / lines.width(), size.height() / lines.height()) / line));
    return base;
}

std::vector<QRectF> paintSlide(QPainter& painter, const QRectF& area, const Frame& frame, ItemArt& art,
                               const QPalette& palette, const Motion& motion) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(area, palette.color(QPalette::Base));
    Stage stage(painter, frame, art, palette, motion);
    const double line = stage.line;
    const QRectF page = area.adjusted(line, line * 0.6, -line, -line * 1.3);
    const double marginWidth = std::min(line * 16.5, page.width() * 0.29);
    QRectF main = page.adjusted(0, 0, -marginWidth - line * 1.2, 0);

    const lessons::Scene& scene = frame.recording->scene();
    const lessons::Script script = lessons::scriptOf(scene.lesson());
    stage.writeParagraph({main.topLeft(), QSizeF(main.width(), line * 1.5)}, Qt::AlignVCenter, script.title,
                         {1.35, Ink::Text, true});
    stage.writeParagraph({main.left(), main.top() + line * 1.6, main.width(), line * 2.1}, Qt::AlignTop,
                         scene.note.isEmpty() ? script.summary : scene.note, {1, Ink::Quiet});
    const QRectF strip(main.left(), main.bottom() - line * 3, main.width(), line * 3);
    main.setTop(main.top() + line * 4);
    main.setBottom(strip.top() - line * 0.5);

    stage.write({page.bottomLeft(), QPointF(page.right(), area.bottom())}, Qt::AlignVCenter,
                lessons::describeSettings(scene, frame.cast(), frame.truthShown),
                {Stage::kSmall, Ink::Quiet});
    paintPicture(stage, main);
    paintSentence(stage, strip);
    paintMarginNotes(stage, {QPointF(page.right() - marginWidth, page.top()), page.bottomRight()});
    return stage.places();
}

}  // namespace likeness::ui::learn
