#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

/// Cuts `height` off the top of `area`.
QRectF takeTop(QRectF& area, double height) {
    const QRectF top(area.topLeft(), QSizeF(area.width(), height));
    area.setTop(top.bottom());
    return top;
}

void paintRankingLesson(SlidePainter& slide, QRectF area) {
    const crowd::Settings& settings = slide.frame.recording->settings();
    QRectF podium;
    if (settings.wanted() > 1 || settings.rounds || settings.budget) {
        const double height = std::min(slide.line * 5, area.height() / 4);
        podium = settings.rounds ? QRectF(area.left(), area.bottom() - height, area.width(), height)
                                 : takeTop(area, height);
        if (settings.rounds) area.setBottom(podium.top());
    }
    (settings.rounds ? paintTiers : paintTree)(slide, area);
    if (!podium.isNull()) paintPodium(slide, podium, settings.wanted());
}

void paintSweepLesson(SlidePainter& slide, QRectF area) {
    const bool ranking = !slide.state.bracket.empty();
    const double share = slide.state.clusters.empty() ? area.height() - slide.line : area.height() * 0.64;
    const QRectF top = slide.frame.isFinished() ? QRectF() : takeTop(area, share);
    paintClusters(slide, area);
    if (!top.isNull()) (ranking ? paintTree : paintSweep)(slide, top.adjusted(0, 0, 0, -slide.line * 0.4));
}

void paintCorrelatedLesson(SlidePainter& slide, QRectF area) {
    if (slide.state.list.empty()) return paintTiers(slide, area);
    if (!slide.state.tiers.empty())
        paintTiers(slide, takeTop(area, area.height() * (slide.frame.isFinished() ? 0.74 : 0.42)));
    paintSweepLesson(slide, area);
}

}  // namespace

void paintPicture(SlidePainter& slide, const QRectF& area) {
    if (slide.frame.items().size() == 0) {
        slide.write(area, Qt::AlignCenter, QObject::tr("No items. Raise n to see the algorithm at work."),
                    {1, Ink::Quiet});
        return;
    }
    const crowd::Problem problem = slide.frame.recording->settings().problem;
    if (crowd::isRanking(problem))
        paintRankingLesson(slide, area);
    else if (problem == crowd::Problem::Correlated)
        paintCorrelatedLesson(slide, area);
    else
        paintSweepLesson(slide, area);
    slide.finish();

    // A match shows its tally in the tree, and a sweep under the item.
    const auto question = slide.frame.question();
    if (question && (question->purpose == crowd::Purpose::Recheck ||
                     (slide.state.bracket.empty() && question->purpose != crowd::Purpose::Sweep)))
        slide.linkQuestion();
}

void paintPodium(SlidePainter& slide, const QRectF& area, int places) {
    const Frame& frame = slide.frame;
    const crowd::Items& ranking =
        frame.isFinished() ? frame.recording->result()->ranking : slide.state.ranking;
    const crowd::Truth& truth = frame.items().truth;
    const crowd::Result* result = frame.isFinished() ? &*frame.recording->result() : nullptr;
    std::vector<bool> undecided(frame.items().size());
    if (result)
        for (const auto& [first, second] : result->undecided) undecided[first] = undecided[second] = true;
    // Where there is room, each winner's name and value stand beside it.
    const double side = area.height() - slide.line * 1.5;
    const double label = std::min(slide.line * 5, area.width() / places - side);
    const bool named = label > slide.line * 2.5;
    const double slot = named ? side + label : std::min(slide.line * 3.4, area.width() / places);
    const bool numbered = slot > slide.line * 1.5;
    for (int place = 0; place < places; ++place) {
        const QRectF cell(
            area.center().x() + (place - places / 2.0) * slot + (named && places == 1 ? label / 2 : 0),
            area.top() + slide.line * 1.1, named ? side : slot, side);
        const QRectF tile = slide.tileIn(cell);
        const bool taken = place < std::ssize(ranking) && !(result && result->nobodyCouldTell());
        const bool wrong = taken && frame.truthShown &&
                           truth.value(ranking[place]) != truth.value(truth.greatestFirst()[place]);
        if (taken)
            slide.place(ranking[place], tile);
        else
            slide.panel(tile, slide.tint(Ink::Quiet, 0.08));
        if (taken && named) {
            const QRectF name(tile.right() + slide.line * 0.3, tile.center().y() - slide.line,
                              label - slide.line * 0.5, slide.line);
            slide.write(name, Qt::AlignVCenter, frame.items().names[ranking[place]], {0.9, Ink::Text, true});
            if (frame.truthShown)
                slide.write(name.translated(0, slide.line), Qt::AlignVCenter,
                            frame.items().valueText(ranking[place]), {kSmall, Ink::Quiet});
        }
        if (numbered)
            slide.write({cell.center().x() - slot / 2, tile.top() - slide.line, slot, slide.line},
                        Qt::AlignCenter,
                        (wrong ? "✗ " : "") + QObject::tr("No. %1").arg(place + 1) +
                            (taken && undecided[ranking[place]] ? " ?" : ""),
                        {kSmall, wrong ? Ink::Bad : Ink::Quiet, wrong});
    }
}

}  // namespace likeness::ui::learn
