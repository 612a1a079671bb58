#include "core/learn/wording.h"
#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

/// The height of a cell of this width: its tile, its caption and one badge.
double cellHeight(const SlidePainter& slide, double width, bool badged) {
    const double caption = slide.captionHeight(width);
    return width * (caption > 0 ? 0.92 : 1.1) + caption + (badged && caption > 0 ? slide.line * 1.3 : 0);
}

/// The widest cell, down to a pixel, for which `fits` holds.
template <class Fits>
double widestCell(double most, Fits fits) {
    double width = most;
    while (width > 1 && !fits(width)) width *= 0.95;
    return width;
}

void paintSweptItem(SlidePainter& slide, crowd::Item item, const QRectF& cell) {
    const lessons::VoteState& vote = slide.state.votes[item];
    const QRectF tile = slide.tileIn({cell.topLeft(), QSizeF(cell.width(), cell.width() * 0.88)});
    slide.place(item, tile, vote.settled && !vote.tally.verdict());
    const double caption = slide.captionHeight(cell.width());
    if (caption == 0) {
        if (vote.wrong && slide.frame.truthShown) slide.panel(cell, slide.colour(Ink::Bad));
        return;
    }
    slide.caption(item, {cell.left(), tile.bottom(), cell.width(), 0});
    if (vote.tally.total() == 0) return;
    QStringList text;
    if (vote.tally.yes != vote.tally.no) text << (vote.tally.verdict() ? "=" : "≠");
    if ((slide.state.rule.lead > 1 || vote.tally.total() > 1) && cell.width() > slide.line * 2.5)
        text << scoreText(vote.tally);
    const double unwritten = slide.frame.truthShown ? 0 : slide.line * kSmall;
    slide.voteBadge({cell.center().x(), tile.bottom() + caption - unwritten + slide.line * 0.55}, vote,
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

void paintCluster(SlidePainter& slide, const crowd::Items& members, const crowd::Items& top,
                  const ClusterBox& place, QSizeF cell, double header) {
    const crowd::Truth& truth = slide.frame.items().truth;
    const auto isStranger = [&](crowd::Item item) { return truth.type(item) != truth.type(members.front()); };
    const bool mixed = slide.frame.truthShown && std::ranges::any_of(members, isStranger);
    slide.panel(place.box, slide.tint(mixed ? Ink::Bad : Ink::Accent, 0.09));
    const double pad = cell.width() * 0.1;
    for (int index = 0; index < std::ssize(members); ++index) {
        const crowd::Item item = members[index];
        const int row = index / place.columns;
        const QPointF corner = place.box.topLeft() + QPointF(pad + index % place.columns * cell.width(),
                                                             pad + header + row * cell.height());
        const QRectF tile = slide.tileIn({corner, QSizeF(cell.width(), cell.width() * 0.88)});
        const bool onTop = index < std::ssize(top);
        slide.place(item, tile, !top.empty() && !onTop);
        slide.caption(item, {corner.x(), tile.bottom(), cell.width(), 0});
        if (header == 0 || row > 0) continue;
        const bool wrong = mixed && isStranger(item);
        const QString mark = (wrong ? "✗ " : "") + (onTop ? QObject::tr("No. %1").arg(index + 1) : QString());
        slide.write({corner.x(), corner.y() - header, cell.width(), header}, Qt::AlignCenter, mark,
                    {kSmall, wrong ? Ink::Bad : Ink::Accent, true});
    }
}

}  // namespace

void paintSweep(SlidePainter& slide, const QRectF& area) {
    const crowd::Items& list = slide.state.list;
    const double line = slide.line;
    const double side = std::clamp(area.height() - line * 3.6, line, line * 5);
    const QRectF pivot(area.left() + line * 0.3 + (line * 5 - side) / 2, area.top() + line * 1.3, side, side);
    const QRectF column(area.left(), area.top(), line * 5.6, line);
    slide.write(column, Qt::AlignCenter, QObject::tr("Pivot"), {kSmall, Ink::Accent, true});
    if (list.front() == crowd::kNoItem) {
        slide.panel(pivot, slide.tint(Ink::Quiet, 0.1));
    } else {
        slide.place(list.front(), pivot);
        slide.caption(list.front(), column.translated(0, pivot.bottom() - column.top()));
    }

    const QRectF grid = area.adjusted(line * 6.6, line * 1.3, 0, 0);
    slide.write({grid.left(), area.top(), grid.width(), line}, Qt::AlignVCenter,
                QObject::tr("The list: %1 left, votes: %2")
                    .arg(list.size() - 1)
                    .arg(lessons::describe(slide.state.rule)),
                {kSmall, Ink::Quiet});
    const auto columnsFor = [&](double width) { return std::max(1, static_cast<int>(grid.width() / width)); };
    const double width = widestCell(line * 4.5, [&](double tried) {
        return std::ceil(static_cast<double>(list.size() - 1) / columnsFor(tried)) *
                   cellHeight(slide, tried, true) <=
               grid.height();
    });
    const QSizeF cell(width, cellHeight(slide, width, true));
    for (int index = 0; index + 1 < std::ssize(list); ++index) {
        const auto [row, across] = std::div(index, columnsFor(width));
        paintSweptItem(slide, list[index + 1],
                       {grid.topLeft() + QPointF(across * cell.width(), row * cell.height()), cell});
    }

    const auto question = slide.frame.question();
    if (!question) return;
    const QRectF& other = slide.placeOf(question->right);
    QPolygonF beam{{pivot.topRight(), other.topLeft(), other.bottomLeft(), pivot.bottomRight()}};
    QColor light = slide.colour(Ink::Accent);
    light.setAlphaF(0.14F);
    slide.painter.setPen(Qt::NoPen);
    slide.painter.setBrush(light);
    slide.painter.drawPolygon(beam);
}

void paintClusters(SlidePainter& slide, const QRectF& area) {
    const Frame& frame = slide.frame;
    if (frame.isFinished() && frame.recording->result()->nobodyCouldTell())
        return slide.write(area, Qt::AlignCenter, QObject::tr("No result"), {1, Ink::Quiet});
    const bool withFollowers =
        frame.isFinished() && frame.recording->settings().problem == crowd::Problem::Correlated;
    std::vector<crowd::Items> clusters =
        withFollowers ? frame.recording->result()->groups : slide.state.clusters;
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        const crowd::Items& top = slide.state.tops[index];
        if (top.empty()) continue;
        std::erase_if(clusters[index],
                      [&](crowd::Item item) { return std::ranges::find(top, item) != top.end(); });
        clusters[index].insert(clusters[index].begin(), top.begin(), top.end());
    }
    slide.write(
        {area.topLeft(), QSizeF(area.width(), slide.line)}, Qt::AlignVCenter,
        clusters.empty() ? QObject::tr("No clusters yet") : QObject::tr("Clusters: %1").arg(clusters.size()),
        {kSmall, Ink::Quiet});
    if (clusters.empty()) return;

    const QRectF room = area.adjusted(0, slide.line * 1.2, 0, 0);
    const bool marked = frame.recording->settings().problem == crowd::Problem::GroupTopK ||
                        (frame.truthShown && !frame.recording->isRight());
    const auto headerFor = [&](double width) {
        return marked && width > slide.line * 1.6 ? slide.line * 0.9 : 0;
    };
    const auto flow = [&](double width) {
        return flowClusters(clusters, room, {width, cellHeight(slide, width, false)}, headerFor(width));
    };
    const double width = widestCell(slide.line * (frame.isFinished() ? 6 : 4.5), [&](double tried) {
        return std::ranges::all_of(
            flow(tried), [&](const ClusterBox& placed) { return placed.box.bottom() <= room.bottom(); });
    });
    const std::vector<ClusterBox> boxes = flow(width);
    for (std::size_t index = 0; index < clusters.size(); ++index)
        paintCluster(slide, clusters[index], slide.state.tops[index], boxes[index],
                     {width, cellHeight(slide, width, false)}, headerFor(width));
}

}  // namespace likeness::ui::learn
