#include "ui/learn/slide_painter.h"

#include <QPainterPath>

namespace likeness::ui::learn {

SlidePainter::SlidePainter(QPainter& canvas, const Frame& shown, ItemPainter& art, const QPalette& colours,
                           const Motion& motion)
    : Sheet(canvas, colours),
      frame(shown),
      state(shown.state),
      art_(art),
      motion_(motion),
      places_(shown.items().size()),
      faded_(places_.size()) {}

void SlidePainter::badge(QPointF centre, const QString& text, Ink ink) {
    const TextLook type{kSmall, ink == Ink::Quiet ? Ink::Text : ink, ink != Ink::Quiet};
    QRectF box(0, 0, QFontMetricsF(fontFor(type)).horizontalAdvance(text) + line * 0.5, line * 0.95);
    box.moveCenter(centre);
    panel(box, tint(ink, 0.08), tint(ink, ink == Ink::Quiet ? 0.4 : 0.9));
    write(box, Qt::AlignCenter, text, type);
}

void SlidePainter::voteBadge(QPointF centre, const lessons::VoteState& vote, const QString& text) {
    const QString score = vote.cutShort ? text + "…" : text;
    if (vote.settled && vote.tally.isLevel())
        badge(centre, "?", Ink::Accent);
    else if (vote.wrong && frame.truthShown)
        badge(centre, QString("✗ " + score).trimmed(), Ink::Bad);
    else if (!text.isEmpty())
        badge(centre, score, vote.settled ? Ink::Quiet : Ink::Accent);
}

QRectF SlidePainter::tileIn(const QRectF& cell) const {
    const double side = std::min(cell.width() * 0.88, cell.height());
    QRectF tile(0, 0, side, side);
    if (side < ItemPainter::kSmallestTile)
        tile.setSize({std::max(std::min(cell.width(), 1.0), side), std::min(cell.height(), line * 2.2)});
    else if (frame.items().style == lessons::ItemStyle::Bars)
        tile.setHeight(std::min(cell.height(), std::max(side, line * 3.4)));
    tile.moveCenter(cell.center());
    return tile;
}

void SlidePainter::place(crowd::Item item, const QRectF& tile, bool faded) {
    places_[item] = tile;
    faded_[item] = faded;
}

void SlidePainter::paintItem(crowd::Item item, const QRectF& tile, bool revealed, bool faded) {
    if (faded) painter.setOpacity(0.38);
    art_.paint(painter, tile, item, revealed, palette);
    if (faded) painter.setOpacity(1);
}

double SlidePainter::captionHeight(double width) const {
    if (width < line * 1.6) return 0;
    return line * kSmall * ((frame.items().style == lessons::ItemStyle::Bars ? 1 : 2) + 0.2);
}

void SlidePainter::caption(crowd::Item item, const QRectF& box) {
    if (captionHeight(box.width()) == 0) return;
    const lessons::ItemSet& items = frame.items();
    QRectF row(box.left() + 1, box.top() + line * 0.1, box.width() - 2, line * kSmall);
    if (items.style != lessons::ItemStyle::Bars) {
        write(row, Qt::AlignCenter, items.tags[item], {kSmall});
        row.translate(0, row.height());
    }
    if (!frame.truthShown) return;
    const bool roomy = QFontMetricsF(fontFor({kSmall})).horizontalAdvance(items.facts(item)) <= row.width();
    write(row, Qt::AlignCenter, roomy || !items.hasValues ? items.facts(item) : items.valueText(item),
          {kSmall, Ink::Quiet});
}

void SlidePainter::finish() {
    const bool moving = motion_.progress < 1 && motion_.from.size() == places_.size();
    const auto now = [&](crowd::Item item) {
        const QRectF& to = places_[item];
        if (!moving || motion_.from[item].isNull()) return to;
        const QRectF& from = motion_.from[item];
        return QRectF(from.topLeft() + (to.topLeft() - from.topLeft()) * motion_.progress,
                      from.size() + (to.size() - from.size()) * motion_.progress);
    };
    for (crowd::Item item = 0; item < std::ssize(places_); ++item)
        if (!places_[item].isNull())
            paintItem(item, now(item), frame.truthShown, faded_[item] && !frame.asksAbout(item));
    const auto question = frame.question();
    if (!question) return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour(Ink::Accent), line * 0.14));
    for (const crowd::Item item : {question->left, question->right})
        if (!places_[item].isNull())
            painter.drawRoundedRect(now(item).adjusted(-2, -2, 2, 2), line * 0.35, line * 0.35);
}

void SlidePainter::linkQuestion() {
    const auto question = frame.question();
    if (!question || places_[question->left].isNull() || places_[question->right].isNull()) return;
    const auto above = [&](crowd::Item item) {
        return QPointF(places_[item].center().x(), places_[item].top() - 2);
    };
    const QPointF from = above(question->left);
    const QPointF to = above(question->right);
    const double peak = std::min(from.y(), to.y()) - line * 1.2;
    QPainterPath arc(from);
    arc.cubicTo({from.x(), peak}, {to.x(), peak}, to);
    painter.strokePath(arc, QPen(colour(Ink::Accent), line * 0.11));
    const crowd::Answered* answered = frame.awaitsClass() ? nullptr : frame.answered();
    if (!answered) return badge(arc.pointAtPercent(0.5), "?", Ink::Accent);
    const bool verdict = answered->tally.verdict();
    const bool leftFirst = from.x() <= to.x();
    QString text = question->kind == crowd::QuestionKind::Same ? (verdict ? "=" : "≠")
                                                               : (verdict == leftFirst ? ">" : "<");
    if (answered->tally.yes == answered->tally.no) text = "?";
    if (answered->tally.total() > 1) text += " " + scoreText(answered->tally);
    const bool wrong = answered->settled && !answered->tally.isLevel() &&
                       frame.items().truth.contradicts(*question, verdict);
    voteBadge(arc.pointAtPercent(0.5), {answered->tally, false, wrong}, text);
}

QString scoreText(const crowd::Tally& tally) {
    return QString("%1:%2").arg(std::max(tally.yes, tally.no)).arg(std::min(tally.yes, tally.no));
}

}  // namespace likeness::ui::learn
