#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

using lessons::Tier;

/// In an interval an item is as wide as all that it stands for, so each half lies under its whole.
double breadthOf(const Tier::Member& member, bool heats) {
    return heats ? 1 : member.count;
}

void paintGroup(SlidePainter& slide, const Tier::Group& group, const QRectF& box, bool heats, bool current) {
    const double gap = std::min(slide.line * 0.14, box.width() * 0.12);
    const QRectF inner = box.adjusted(gap, 0, -gap, 0);
    if (group.collapsed)
        slide.panel(inner, slide.tint(Ink::Good, 0.2), slide.colour(Ink::Good));
    else
        slide.panel(inner, slide.tint(Ink::Accent, current ? 0.16 : 0.08));

    double breadth = 0;
    for (const Tier::Member& member : group.members) breadth += breadthOf(member, heats);
    const double unit = (inner.width() - gap) / breadth;
    double left = inner.left() + gap / 2;
    for (const Tier::Member& member : group.members) {
        const double pad = box.height() * 0.08;
        QRectF cell(left, box.top() + pad, unit * breadthOf(member, heats), box.height() - 2 * pad);
        left = cell.right();
        const bool counted = heats && cell.width() > slide.line * 0.9 && cell.height() > slide.line * 2;
        if (counted) {
            const double caption = cell.height() > slide.line * 4.5 ? slide.captionHeight(cell.width()) : 0;
            cell.setBottom(cell.bottom() - slide.line * 0.9 - caption);
            if (caption > 0)
                slide.caption(member.item, {cell.left(), slide.tileIn(cell).bottom(), cell.width(), 0});
            const QString wins = cell.width() < slide.line * 2.6 ? QString::number(member.count)
                                 : member.count == 1             ? QObject::tr("1 win")
                                                                 : QObject::tr("%1 wins").arg(member.count);
            slide.write({cell.left(), cell.bottom() + caption, cell.width(), slide.line}, Qt::AlignCenter,
                        wins, {kSmall, member.gone ? Ink::Quiet : Ink::Accent, !member.gone});
        }
        const QRectF tile = slide.tileIn(cell);
        const double room = cell.right() - tile.right();
        if (!heats && member.count > 1 && room > slide.line * 1.4 && cell.height() > slide.line * 0.6)
            slide.write({tile.right() + 2, cell.top(), room, cell.height()}, Qt::AlignVCenter,
                        QString("×%1").arg(member.count), {kSmall, Ink::Quiet});
        if (current && slide.state.list.empty() && slide.state.ranking.empty())
            slide.place(member.item, tile, member.gone);
        else
            slide.paintItem(member.item, tile, slide.frame.truthShown, member.gone);
    }
}

}  // namespace

void paintTiers(SlidePainter& slide, const QRectF& area) {
    const std::vector<Tier>& tiers = slide.state.tiers;
    const bool heats = slide.frame.recording->settings().rounds.has_value();
    const double line = slide.line;
    const QRectF rows = area.adjusted(line * 3.4, line * 0.6, 0, 0);
    const double pitch =
        std::min(line * (heats ? 9.5 : 5.4), rows.height() / std::max<double>(1, std::ssize(tiers)));
    int passes = 0;
    for (int index = 0; index < std::ssize(tiers); ++index) {
        const Tier& tier = tiers[index];
        const QRectF row(rows.left(), rows.top() + index * pitch, rows.width(),
                         pitch * (heats ? 0.82 : 0.88));
        if (tier.beginsPass) ++passes;
        if (heats || tier.beginsPass)
            slide.write({area.left(), row.top(), line * 3.4, row.height()}, Qt::AlignVCenter,
                        heats ? QObject::tr("Round %1").arg(index + 1) : QObject::tr("Pass %1").arg(passes),
                        {kSmall, Ink::Quiet});

        std::vector<double> edges{0};
        for (const Tier::Group& group : tier.groups) {
            edges.push_back(edges.back());
            for (const Tier::Member& member : group.members) edges.back() += breadthOf(member, heats);
        }
        const double unit = row.width() / edges.back();
        for (std::size_t group = 0; group < tier.groups.size(); ++group)
            paintGroup(slide, tier.groups[group],
                       {row.left() + edges[group] * unit, row.top(), (edges[group + 1] - edges[group]) * unit,
                        row.height()},
                       heats, index + 1 == std::ssize(tiers));
    }
}

}  // namespace likeness::ui::learn
