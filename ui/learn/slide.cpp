#include "ui/learn/slide.h"

#include "core/learn/lesson_text.h"
#include "core/learn/narration.h"
#include "core/learn/wording.h"
#include "ui/learn/margin_notes.h"
#include "ui/learn/pictures.h"
#include "ui/learn/question_slide.h"
#include "ui/learn/round_slide.h"
#include "ui/learn/theory_slide.h"

namespace likeness::ui::learn {
namespace {

/// The sentence, beside the two items that it is about or a mark for the result.
void paintSentence(SlidePainter& slide, const QRectF& strip) {
    const Frame& frame = slide.frame;
    const crowd::Answered* answered = frame.answered();
    const bool wrongAnswer =
        answered && answered->answer != crowd::Answer::Unsure &&
        frame.items().truth.contradicts(answered->question, answered->answer == crowd::Answer::Yes);
    Ink ink = Ink::Quiet;
    if (frame.truthShown && frame.isFinished() && !frame.recording->result()->nobodyCouldTell())
        ink = frame.recording->isRight() ? Ink::Good : Ink::Bad;
    if (frame.truthShown && wrongAnswer) ink = Ink::Bad;
    slide.panel(strip, slide.tint(ink, ink == Ink::Quiet ? 0.08 : 0.13));

    const double pad = slide.line * 0.35;
    const double side = strip.height() - 2 * pad;
    QRectF rest = strip.adjusted(pad, pad, -pad, -pad);
    if (answered) {
        for (const crowd::Item item : {answered->question.left, answered->question.right}) {
            slide.paintItem(item, {rest.topLeft(), QSizeF(side, side)}, frame.truthShown);
            rest.setLeft(rest.left() + side + pad);
        }
    }
    if (ink != Ink::Quiet) {
        slide.write({rest.topLeft(), QSizeF(slide.line * 1.8, side)}, Qt::AlignCenter,
                    ink == Ink::Good ? "✓" : "✗", {1.6, ink, true});
        rest.setLeft(rest.left() + slide.line * 1.8);
    }
    slide.writeParagraph(rest.adjusted(pad, 0, 0, 0), Qt::AlignVCenter,
                         lessons::narrate(*frame.recording, frame.step, frame.state, frame.truthShown),
                         {1.12});
}

void paintStep(SlidePainter& slide, const QRectF& page) {
    const lessons::Recording& recording = *slide.frame.recording;
    const double line = slide.line;
    const double marginWidth = std::min(line * 16.5, page.width() * 0.29);
    QRectF main = page.adjusted(0, 0, -marginWidth - line * 1.2, 0);
    slide.writeParagraph({main.topLeft(), QSizeF(main.width(), line * 1.5)}, Qt::AlignVCenter,
                         lessons::textOf(recording.scene().lesson()).title, {1.35, Ink::Text, true});
    slide.writeParagraph({main.left(), main.top() + line * 1.6, main.width(), line * 2.1}, Qt::AlignTop,
                         lessons::summaryOf(recording), {1, Ink::Quiet});
    const QRectF strip(main.left(), main.bottom() - line * 3, main.width(), line * 3);
    main.setTop(main.top() + line * 4);
    main.setBottom(strip.top() - line * 0.5);
    paintPicture(slide, main);
    paintSentence(slide, strip);
    paintMarginNotes(slide, {QPointF(page.right() - marginWidth, page.top()), page.bottomRight()});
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

std::vector<QRectF> paintSlide(QPainter& painter, const QRectF& area, const Frame& frame, ItemPainter& art,
                               const QPalette& palette, const Motion& motion) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(area, palette.color(QPalette::Base));
    SlidePainter slide(painter, frame, art, palette, motion);
    const double line = slide.line;
    const QRectF page = area.adjusted(line, line * 0.6, -line, -line * 1.3);
    const bool asking = frame.page == Frame::Page::Lesson && frame.awaitsClass();
    if (!asking)
        slide.write({page.bottomLeft(), QPointF(page.right(), area.bottom())}, Qt::AlignVCenter,
                    lessons::describeSettings(frame.recording->scene(), frame.items(), frame.truthShown),
                    {kSmall, Ink::Quiet});
    (asking && !frame.liveVotes.empty()  ? paintRoundSlide
     : asking                            ? paintQuestionSlide
     : frame.page == Frame::Page::Theory ? paintTheorySlide
                                         : paintStep)(slide, page);
    return slide.places();
}

}  // namespace likeness::ui::learn
