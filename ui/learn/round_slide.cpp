#include "ui/learn/round_slide.h"

#include <cmath>

#include "core/learn/wording.h"

namespace likeness::ui::learn {
namespace {

constexpr int kVotesOnSlide = 12;

void paintLiveVote(SlidePainter& slide, const lessons::LiveVote& vote, const QRectF& cell, bool takesKeys) {
    const lessons::ItemSet& items = slide.frame.items();
    const double line = slide.line;
    slide.panel(cell, slide.tint(Ink::Accent, vote.missing > 0 ? 0.08 : 0),
                takesKeys ? QPen(slide.colour(Ink::Accent), 2) : QPen(slide.tint(Ink::Quiet, 0.4)));
    const QRectF inner = cell.adjusted(line / 3, line / 3, -line / 3, -line / 6);
    const double scale = std::clamp(inner.height() / line / 7, 1.1, 3.0);
    const QRectF status(inner.left(), inner.bottom() - line, inner.width(), line);
    const QRectF score(inner.left(), status.top() - line * scale * 1.1, inner.width(), line * scale * 1.1);
    QRectF half(inner.topLeft(), QPointF(inner.center().x() - line / 6, score.top()));
    for (const crowd::Item item : {vote.question.left, vote.question.right}) {
        if (items.style == lessons::ItemStyle::Rows && items.pictures.isEmpty()) {
            slide.writeParagraph(half, Qt::AlignCenter, items.names[item].left(200), {scale});
        } else {
            QRectF tile({}, QSizeF(1, 1).scaled(half.size(), Qt::KeepAspectRatio));
            tile.moveCenter(half.center());
            slide.paintItem(item, tile, true);
        }
        half.moveRight(inner.right());
    }
    const QString counts = vote.question.kind == crowd::QuestionKind::Same ? QObject::tr("%1 same : %2 not")
                                                                           : QString("%1 : %2");
    slide.write(score, Qt::AlignCenter, counts.arg(vote.tally.yes).arg(vote.tally.no),
                {scale, Ink::Text, true});
    QString words = vote.isStuck       ? QObject::tr("all have answered")
                    : vote.missing > 0 ? QObject::tr("%1 to come").arg(vote.missing)
                                       : QObject::tr("complete");
    if (vote.tally.unsure > 0) words += QObject::tr(", %1 unsure").arg(vote.tally.unsure);
    slide.write(status, Qt::AlignCenter, words, {kSmall, vote.isStuck ? Ink::Bad : Ink::Quiet});
}

}  // namespace

void paintRoundSlide(SlidePainter& slide, const QRectF& page) {
    const lessons::Recording& recording = *slide.frame.recording;
    const std::vector<lessons::LiveVote>& votes = slide.frame.liveVotes;
    const crowd::Question open = *recording.openQuestion();
    const auto total = static_cast<int>(votes.size());
    const int current = std::min(
        total - 1,
        static_cast<int>(std::ranges::find(votes, open, &lessons::LiveVote::question) - votes.begin()));
    const double line = slide.line;
    slide.writeParagraph({page.topLeft(), QSizeF(page.width(), line * 2.4)}, Qt::AlignCenter,
                         lessons::wordingOf(open, recording.items()), {2, Ink::Text, true});
    const bool stuck = votes[current].isStuck;
    slide.write(
        {page.left(), page.top() + line * 2.4, page.width(), line * 1.4}, Qt::AlignCenter,
        stuck
            ? QObject::tr("The framed vote needs more voters than have joined. End it with a show of hands.")
            : QObject::tr("Round %L1 is on your phones. Pairs: %L2").arg(open.round).arg(total),
        {1.1, stuck ? Ink::Accent : Ink::Quiet, stuck});

    const int first = current - current % kVotesOnSlide;
    const int places = std::min(total, kVotesOnSlide);
    const int columns = static_cast<int>(std::ceil(std::sqrt(places)));
    const int rows = (places + columns - 1) / columns;
    const QRectF grid = page.adjusted(0, line * 4.2, 0, 0);
    const QSizeF size(grid.width() / columns, grid.height() / rows);
    for (int index = first; index < std::min(total, first + places); ++index) {
        const auto [row, column] = std::div(index - first, columns);
        const QRectF cell(grid.topLeft() + QPointF(column * size.width(), row * size.height()), size);
        paintLiveVote(slide, votes[index], cell.adjusted(line / 5, line / 5, -line / 5, -line / 5),
                      index == current);
    }
}

}  // namespace likeness::ui::learn
