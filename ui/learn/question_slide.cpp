#include "ui/learn/question_slide.h"

#include "core/learn/wording.h"

namespace likeness::ui::learn {
namespace {

bool wasAskedBefore(const lessons::Recording& recording, const crowd::Question& question) {
    bool asked = false;
    recording.forEachAnswer([&](const crowd::Answered& event, const lessons::Reply& /*reply*/) {
        const crowd::Question& earlier = event.question;
        asked = asked || (earlier.kind == question.kind && std::minmax(earlier.left, earlier.right) ==
                                                               std::minmax(question.left, question.right));
    });
    return asked;
}

void paintCandidate(SlidePainter& slide, crowd::Item item, const QRectF& half) {
    const lessons::ItemSet& items = slide.frame.items();
    const double line = slide.line;
    // The class must see a bar or a hotel to judge it, but knows a row by its name.
    if (items.style == lessons::ItemStyle::Rows && items.pictures.isEmpty()) {
        slide.panel(half, slide.tint(Ink::Accent, 0.08), slide.tint(Ink::Quiet, 0.4));
        slide.writeParagraph(half.adjusted(line, line, -line, -line), Qt::AlignCenter,
                             items.names[item].left(200), {4, Ink::Text, true});
        return;
    }
    const QRectF room = half.adjusted(0, 0, 0, -line * 2.2);
    QRectF tile = room;
    if (items.pictures.isEmpty()) tile.setSize(QSizeF(1, 1).scaled(room.size(), Qt::KeepAspectRatio));
    tile.moveCenter(room.center());
    slide.paintItem(item, tile, true);
    slide.write({half.left(), tile.bottom(), half.width(), line * 2.2}, Qt::AlignCenter, items.names[item],
                {1.6});
}

}  // namespace

void paintQuestionSlide(SlidePainter& slide, const QRectF& page) {
    const lessons::Recording& recording = *slide.frame.recording;
    const crowd::Question question = *recording.openQuestion();
    const double line = slide.line;
    slide.writeParagraph({page.topLeft(), QSizeF(page.width(), line * 3)}, Qt::AlignCenter,
                         lessons::wordingOf(question, recording.items()), {2.5, Ink::Text, true});
    const bool again = wasAskedBefore(recording, question);
    const QString number = QObject::tr("Question %L1").arg(slide.state.questions + 1);
    slide.write({page.left(), page.top() + line * 3, page.width(), line * 1.4}, Qt::AlignCenter,
                again ? QObject::tr("%1: this pair again, for somebody else").arg(number) : number,
                {1.2, again ? Ink::Accent : Ink::Quiet, again});
    const QRectF left(page.left(), page.top() + line * 5, page.width() / 2 - line * 0.6,
                      page.height() - line * 5);
    paintCandidate(slide, question.left, left);
    paintCandidate(slide, question.right, left.translated(page.width() - left.width(), 0));
}

}  // namespace likeness::ui::learn
