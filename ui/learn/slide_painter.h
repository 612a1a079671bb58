#pragma once

#include <QPainter>
#include <QPalette>

#include "ui/learn/frame.h"
#include "ui/learn/item_painter.h"

namespace likeness::ui::learn {

/// Lets items glide from where the last step left them.
struct Motion {
    std::vector<QRectF> from;
    double progress = 1;
};

enum class Ink { Text, Quiet, Accent, Good, Bad };
struct TextLook {
    double scale = 1;
    Ink ink = Ink::Text;
    bool bold = false;
};
/// The scale of captions and badges.
constexpr double kSmall = 0.8;

/// Draws the text, panels and items of one slide. Lengths are in `line`, the height of the painter's font,
/// so that one drawing serves a window, a projector and a file.
class SlidePainter {
public:
    SlidePainter(QPainter& canvas, const Frame& shown, ItemPainter& art, const QPalette& colours,
                 const Motion& motion);

    QColor colour(Ink ink) const;
    /// The card's colour with a little of `ink`.
    QColor tint(Ink ink, double share) const;

    /// One line, cut short where it does not fit.
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, const TextLook& type);
    /// Wrapped, in smaller type where it does not fit.
    void writeParagraph(const QRectF& box, Qt::Alignment alignment, const QString& text, TextLook type);
    double paragraphHeight(double width, const QString& text, const TextLook& type) const;
    void panel(const QRectF& box, const QColor& fill, const QPen& outline = Qt::NoPen);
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

    QPainter& painter;
    const Frame& frame;
    const lessons::RunState& state;
    const QPalette& palette;
    const double line;

private:
    QFont fontFor(const TextLook& type) const;

    ItemPainter& art_;
    const Motion& motion_;
    QFont font_;
    std::vector<QRectF> places_;
    std::vector<bool> faded_;
};

/// "3:1", the leading side first.
QString scoreText(const crowd::Tally& tally);

}  // namespace likeness::ui::learn
