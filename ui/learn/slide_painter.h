#pragma once

#include "ui/learn/frame.h"
#include "ui/learn/item_painter.h"
#include "ui/slides/sheet.h"

namespace likeness::ui::learn {

/// Lets items glide from where the last step left them.
struct Motion {
    std::vector<QRectF> from;
    double progress = 1;
};

using slides::Ink;
using slides::kSmall;
using slides::TextLook;

/// Draws the items of one slide, and the votes on them.
class SlidePainter : public slides::Sheet {
public:
    SlidePainter(QPainter& canvas, const Frame& shown, ItemPainter& art, const QPalette& colours,
                 const Motion& motion);

    void badge(QPointF centre, const QString& text, Ink ink);
    /// A tally, marked with a cross where the truth is shown and the vote went wrong. A vote that ended level
    /// is a question mark.
    void voteBadge(QPointF centre, const lessons::VoteState& vote, const QString& text);

    /// The largest tile that suits the items, in the middle of `cell`.
    QRectF tileIn(const QRectF& cell) const;
    /// Where an item now stands; a later call overrides an earlier one. It is drawn by finish().
    void place(crowd::Item item, const QRectF& tile, bool faded = false);
    /// A copy that stays put, such as an item at a place that it has left.
    void paintItem(crowd::Item item, const QRectF& tile, bool revealed, bool faded = false);
    /// The item's name and, if shown, its truth, in the top of `box`; nothing where that is too narrow.
    void caption(crowd::Item item, const QRectF& box);
    double captionHeight(double width) const;
    /// Draws the placed items, and rings the two in question.
    void finish();
    /// An arc over the two items in question, with their tally.
    void linkQuestion();

    const QRectF& placeOf(crowd::Item item) const { return places_[item]; }
    const std::vector<QRectF>& places() const { return places_; }

    const Frame& frame;
    const lessons::RunState& state;

private:
    ItemPainter& art_;
    const Motion& motion_;
    std::vector<QRectF> places_;
    std::vector<bool> faded_;
};

/// "3:1", the leading side first.
QString scoreText(const crowd::Tally& tally);

}  // namespace likeness::ui::learn
