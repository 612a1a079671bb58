#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

/// Cuts `height` off the top of `area`.
QRectF takeTop(QRectF& area, double height) {
    const QRectF top(area.topLeft(), QSizeF(area.width(), height));
    area.setTop(top.bottom());
    return top;
}

void paintRankingLesson(Stage& stage, QRectF area) {
    const crowd::Settings& settings = stage.frame.recording->settings();
    QRectF podium;
    if (settings.wanted() > 1 || settings.rounds) {
        const double height = std::min(stage.line * 5, area.height() / 4);
        podium = settings.rounds ? QRectF(area.left(), area.bottom() - height, area.width(), height)
                                 : takeTop(area, height);
        if (settings.rounds) area.setBottom(podium.top());
    }
    (settings.rounds ? paintTiers : paintTree)(stage, area);
    if (!podium.isNull()) paintPodium(stage, podium, settings.wanted());
}

void paintSweepLesson(Stage& stage, QRectF area) {
    const bool ranking = !stage.board.bracket.empty();
    const double share = stage.board.clusters.empty() ? area.height() - stage.line : area.height() * 0.64;
    const QRectF top = stage.frame.isFinished() ? QRectF() : takeTop(area, share);
    paintClusters(stage, area);
    if (!top.isNull()) (ranking ? paintTree : paintSweep)(stage, top.adjusted(0, 0, 0, -stage.line * 0.4));
}

void paintCorrelatedLesson(Stage& stage, QRectF area) {
    if (stage.board.list.empty()) return paintTiers(stage, area);
    if (!stage.board.tiers.empty())
        paintTiers(stage, takeTop(area, area.height() * (stage.frame.isFinished() ? 0.74 : 0.42)));
    paintSweepLesson(stage, area);
}

}  // namespace

void paintPicture(Stage& stage, const QRectF& area) {
    if (stage.frame.cast().size() == 0) {
        stage.write(area, Qt::AlignCenter, QObject::tr("No items. Raise n to see the algorithm at work."),
                    {1, Stage::Ink::Quiet});
        return;
    }
    const crowd::Problem problem = stage.frame.recording->settings().problem;
    if (crowd::isRanking(problem))
        paintRankingLesson(stage, area);
    else if (problem == crowd::Problem::Correlated)
        paintCorrelatedLesson(stage, area);
    else
        paintSweepLesson(stage, area);
    stage.finish();

    // A match shows its tally in the tree, and a sweep under the item.
    const auto question = stage.frame.question();
    if (question && stage.board.bracket.empty() && question->purpose != crowd::Purpose::Sweep)
        stage.linkQuestion();
}

void paintPodium(Stage& stage, const QRectF& area, int places) {
    const Frame& frame = stage.frame;
    const crowd::Items& ranking =
        frame.isFinished() ? frame.recording->result()->ranking : stage.board.ranking;
    const crowd::Truth& truth = frame.cast().truth;
    // Where there is room, each winner's name and value stand beside it.
    const double side = area.height() - stage.line * 1.5;
    const double label = std::min(stage.line * 5, area.width() / places - side);
    const bool named = label > stage.line * 2.5;
    const double slot = named ? side + label : std::min(stage.line * 3.4, area.width() / places);
    const bool numbered = slot > stage.line * 1.5;
    for (int place = 0; place < places; ++place) {
        const QRectF cell(
            area.center().x() + (place - places / 2.0) * slot + (named && places == 1 ? label / 2 : 0),
            area.top() + stage.line * 1.1, named ? side : slot, side);
        const QRectF tile = stage.tileIn(cell);
        const bool taken = place < std::ssize(ranking);
        const bool wrong = taken && frame.truthShown &&
                           truth.value(ranking[place]) != truth.value(truth.greatestFirst()[place]);
        if (taken)
            stage.place(ranking[place], tile);
        else
            stage.panel(tile, stage.tint(Stage::Ink::Quiet, 0.08));
        if (taken && named) {
            const QRectF name(tile.right() + stage.line * 0.3, tile.center().y() - stage.line,
                              label - stage.line * 0.5, stage.line);
            stage.write(name, Qt::AlignVCenter, frame.cast().names[ranking[place]],
                        {0.9, Stage::Ink::Text, true});
            if (frame.truthShown)
                stage.write(name.translated(0, stage.line), Qt::AlignVCenter,
                            frame.cast().valueText(ranking[place]), {Stage::kSmall, Stage::Ink::Quiet});
        }
        if (numbered)
            stage.write({cell.center().x() - slot / 2, tile.top() - stage.line, slot, stage.line},
                        Qt::AlignCenter, (wrong ? "✗ " : "") + QObject::tr("No. %1").arg(place + 1),
                        {Stage::kSmall, wrong ? Stage::Ink::Bad : Stage::Ink::Quiet, wrong});
    }
}

}  // namespace likeness::ui::learn
