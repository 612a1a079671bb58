#include "core/learn/narration.h"
#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

using Ink = Stage::Ink;

/// The height of a cell of this width: its tile, its caption and one badge.
double cellHeight(const Stage& stage, double width, bool badged) {
    const double caption = stage.captionHeight(width);
    return width * (caption > 0 ? 0.92 : 1.1) + caption + (badged && caption > 0 ? stage.line * 1.3 : 0);
}

/// The widest cell, down to a pixel, for which `fits` holds.
template <class Fits>
double widestCell(double most, Fits fits) {
    double width = most;
    while (width > 1 && !fits(width)) width *= 0.95;
    return width;
}

void paintSweptItem(Stage& stage, crowd::Item item, const QRectF& cell) {
    const lessons::VoteState& vote = stage.board.votes[item];
    const QRectF tile = stage.tileIn({cell.topLeft(), QSizeF(cell.width(), cell.width() * 0.88)});
    stage.place(item, tile, vote.settled && !vote.tally.verdict());
    const double caption = stage.captionHeight(cell.width());
    if (caption == 0) {
        if (vote.wrong && stage.frame.truthShown) stage.panel(cell, stage.colour(Ink::Bad));
        return;
    }
    stage.caption(item, {cell.left(), tile.bottom(), cell.width(), 0});
    if (vote.tally.total() == 0) return;
    QStringList text;
    if (vote.tally.yes != vote.tally.no) text << (vote.tally.verdict() ? "=" : "≠");
    if (stage.board.rule.lead > 1 && cell.width() > stage.line * 2.5) text << scoreText(vote.tally);
    const double unwritten = stage.frame.truthShown ? 0 : stage.line * Stage::kSmall;
    stage.voteBadge({cell.center().x(), tile.bottom() + caption - unwritten + stage.line * 0.55}, vote,
                    text.join(' '));
}

/// A cluster's box: `columns` cells wide, and as many rows as its members need.
struct ClusterBox {
    QRectF box;
    int columns;
};

std::vector<ClusterBox> flowClusters(const std::vector<crowd::Items>& clusters, const QRectF& area,
                                     QSizeF cell, double header) {
    const double pad = cell.width() * 0.1;
    const int mostColumns = std::max(1, static_cast<int>((area.width() - 2 * pad) / cell.width()));
    std::vector<ClusterBox> boxes;
    QPointF next = area.topLeft();
    double bottom = area.top();
    for (const crowd::Items& members : clusters) {
        const int count = static_cast<int>(members.size());
        const int columns = std::min(count, mostColumns);
        const int rows = (count + columns - 1) / columns;
        const QSizeF size(columns * cell.width() + 2 * pad, header + rows * cell.height() + 2 * pad);
        if (next.x() + size.width() > area.right() + 0.01) next = {area.left(), bottom + 2 * pad};
        boxes.push_back({{next, size}, columns});
        next.rx() += size.width() + 2 * pad;
        bottom = std::max(bottom, boxes.back().box.bottom());
    }
    return boxes;
}

void paintCluster(Stage& stage, const crowd::Items& members, const crowd::Items& top, const ClusterBox& place,
                  QSizeF cell, double header) {
    const crowd::Truth& truth = stage.frame.cast().truth;
    const auto isStranger = [&](crowd::Item item) { return truth.type(item) != truth.type(members.front()); };
    const bool mixed = stage.frame.truthShown && std::ranges::any_of(members, isStranger);
    stage.panel(place.box, stage.tint(mixed ? Ink::Bad : Ink::Accent, 0.09));
    const double pad = cell.width() * 0.1;
    for (int index = 0; index < std::ssize(members); ++index) {
        const crowd::Item item = members[index];
        const int row = index / place.columns;
        const QPointF corner = place.box.topLeft() + QPointF(pad + index % place.columns * cell.width(),
                                                             pad + header + row * cell.height());
        const QRectF tile = stage.tileIn({corner, QSizeF(cell.width(), cell.width() * 0.88)});
        const bool onTop = index < std::ssize(top);
        stage.place(item, tile, !top.empty() && !onTop);
        stage.caption(item, {corner.x(), tile.bottom(), cell.width(), 0});
        if (header == 0 || row > 0) continue;
        const bool wrong = mixed && isStranger(item);
        const QString mark = (wrong ? "✗ " : "") + (onTop ? QObject::tr("No. %1").arg(index + 1) : QString());
        stage.write({corner.x(), corner.y() - header, cell.width(), header}, Qt::AlignCenter, mark,
                    {Stage::kSmall, wrong ? Ink::Bad : Ink::Accent, true});
    }
}

}  // namespace

void paintSweep(Stage& stage, const QRectF& area) {
    const crowd::Items& list = stage.board.list;
    const double line = stage.line;
    const double side = std::clamp(area.height() - line * 3.6, line, line * 5);
    const QRectF pivot(area.left() + line * 0.3 + (line * 5 - side) / 2, area.top() + line * 1.3, side, side);
    const QRectF column(area.left(), area.top(), line * 5.6, line);
    stage.write(column, Qt::AlignCenter, QObject::tr("Pivot"), {Stage::kSmall, Ink::Accent, true});
    if (list.front() == crowd::kNoItem) {
        stage.panel(pivot, stage.tint(Ink::Quiet, 0.1));
    } else {
        stage.place(list.front(), pivot);
        stage.caption(list.front(), column.translated(0, pivot.bottom() - column.top()));
    }

    const QRectF grid = area.adjusted(line * 6.6, line * 1.3, 0, 0);
    stage.write({grid.left(), area.top(), grid.width(), line}, Qt::AlignVCenter,
                QObject::tr("The list: %1 left, votes: %2")
                    .arg(list.size() - 1)
                    .arg(lessons::describe(stage.board.rule)),
                {Stage::kSmall, Ink::Quiet});
    const auto columnsFor = [&](double width) { return std::max(1, static_cast<int>(grid.width() / width)); };
    const double width = widestCell(line * 4.5, [&](double tried) {
        return std::ceil(static_cast<double>(list.size() - 1) / columnsFor(tried)) *
                   cellHeight(stage, tried, true) <=
               grid.height();
    });
    const QSizeF cell(width, cellHeight(stage, width, true));
    for (int index = 0; index + 1 < std::ssize(list); ++index) {
        const auto [row, across] = std::div(index, columnsFor(width));
        paintSweptItem(stage, list[index + 1],
                       {grid.topLeft() + QPointF(across * cell.width(), row * cell.height()), cell});
    }

    const auto question = stage.frame.question();
    if (!question) return;
    const QRectF& other = stage.placeOf(question->right);
    QPolygonF beam{{pivot.topRight(), other.topLeft(), other.bottomLeft(), pivot.bottomRight()}};
    QColor light = stage.colour(Ink::Accent);
    light.setAlphaF(0.14F);
    stage.painter.setPen(Qt::NoPen);
    stage.painter.setBrush(light);
    stage.painter.drawPolygon(beam);
}

void paintClusters(Stage& stage, const QRectF& area) {
    const Frame& frame = stage.frame;
    const bool withFollowers =
        frame.isFinished() && frame.recording->settings().problem == crowd::Problem::Correlated;
    std::vector<crowd::Items> clusters =
        withFollowers ? frame.recording->result()->groups : stage.board.clusters;
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        const crowd::Items& top = stage.board.tops[index];
        if (top.empty()) continue;
        std::erase_if(clusters[index],
                      [&](crowd::Item item) { return std::ranges::find(top, item) != top.end(); });
        clusters[index].insert(clusters[index].begin(), top.begin(), top.end());
    }
    stage.write(
        {area.topLeft(), QSizeF(area.width(), stage.line)}, Qt::AlignVCenter,
        clusters.empty() ? QObject::tr("No clusters yet") : QObject::tr("Clusters: %1").arg(clusters.size()),
        {Stage::kSmall, Ink::Quiet});
    if (clusters.empty()) return;

    const QRectF room = area.adjusted(0, stage.line * 1.2, 0, 0);
    const bool marked = frame.recording->settings().problem == crowd::Problem::GroupTopK ||
                        (frame.truthShown && !frame.recording->isRight());
    const auto headerFor = [&](double width) {
        return marked && width > stage.line * 1.6 ? stage.line * 0.9 : 0;
    };
    const auto flow = [&](double width) {
        return flowClusters(clusters, room, {width, cellHeight(stage, width, false)}, headerFor(width));
    };
    const double width = widestCell(stage.line * (frame.isFinished() ? 6 : 4.5), [&](double tried) {
        return std::ranges::all_of(
            flow(tried), [&](const ClusterBox& placed) { return placed.box.bottom() <= room.bottom(); });
    });
    const std::vector<ClusterBox> boxes = flow(width);
    for (std::size_t index = 0; index < clusters.size(); ++index)
        paintCluster(stage, clusters[index], stage.board.tops[index], boxes[index],
                     {width, cellHeight(stage, width, false)}, headerFor(width));
}

}  // namespace likeness::ui::learn
