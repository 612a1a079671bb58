#include "core/learn/wording.h"
#include "ui/learn/pictures.h"

namespace likeness::ui::learn {
namespace {

class TreePicture {
public:
    TreePicture(SlidePainter& slide, const QRectF& area)
        : slide_(slide),
          bracket_(slide.state.bracket),
          line_(slide.line),
          area_(area),
          leaves_(static_cast<int>(bracket_.front().size())),
          height_(static_cast<int>(bracket_.size()) - 1),
          slot_(std::min((area.width() - kGutter * line_) / leaves_, line_ * 6)),
          left_(area.left() + (area.width() + kGutter * line_ - slot_ * leaves_) / 2),
          floor_(area.bottom() - slide.captionHeight(slot_) - line_ * 0.2),
          pitch_(std::min((floor_ - area.top()) / (height_ + 0.7), line_ * 7)) {}

    void paint() {
        paintXTrees();
        for (int level = 1; level <= height_; ++level) paintEdges(level);
        paintPathOfGreatest();
        for (int level = 0; level <= height_; ++level)
            for (int index = 0; index < std::ssize(bracket_[level]); ++index) paintNode(level, index);
        for (int level = 1; level <= height_; ++level) paintVotes(level);
    }

private:
    /// The room for the levels' rules.
    static constexpr double kGutter = 4.2;

    double widthAt(int level) const { return slot_ * (1 << level); }

    QPointF centreOf(int level, int index) const {
        const double first = index << level;
        const double last = std::min(leaves_, (index + 1) << level);
        return {left_ + slot_ * (first + last) / 2, floor_ - pitch_ * (level + 0.35)};
    }

    QRectF tileOf(int level, int index) const {
        // A level's last node may stand over fewer leaves than the others.
        const int leaves = std::min(1 << level, leaves_ - (index << level));
        QRectF cell(0, 0, slot_ * leaves, pitch_ * (level == 0 ? 0.66 : 0.6));
        cell.moveCenter(centreOf(level, index));
        return slide_.tileIn(cell);
    }

    /// Where a node's two edges join, just below its tile.
    QPointF forkOf(int level, int index) const { return centreOf(level, index) + QPointF(0, pitch_ * 0.5); }

    QPolygonF edgeUpFrom(int level, int index) const {
        const QPointF fork = forkOf(level + 1, index / 2);
        const QRectF tile = tileOf(level, index);
        return QList<QPointF>{{tile.center().x(), tile.top()},
                              {tile.center().x(), fork.y()},
                              fork,
                              {fork.x(), tileOf(level + 1, index / 2).bottom()}};
    }

    void paintXTrees() {
        const int lower = slide_.state.plan.lowerLevels();
        if (lower == 0 || !slide_.frame.planShown || slide_.frame.recording->settings().budget) return;
        const double top = centreOf(lower, 0).y() - pitch_ * 0.35;
        const double gap = std::min(line_ * 0.08, widthAt(lower) * 0.1);
        for (int first = 0; first < leaves_; first += 1 << lower) {
            const double width = slot_ * std::min(1 << lower, leaves_ - first);
            slide_.panel({left_ + first * slot_ + gap, top, width - 2 * gap, area_.bottom() - top},
                         slide_.tint(Ink::Accent, 0.09));
        }
        slide_.writeParagraph(
            {area_.left(), centreOf(0, 0).y() - line_, line_ * (kGutter - 0.2), line_ * 2}, Qt::AlignVCenter,
            QObject::tr("X-trees,\nX = %1").arg(std::min(leaves_, 1 << lower)), {kSmall, Ink::Accent, true});
    }

    void paintEdges(int level) {
        const crowd::VoteRule& rule = slide_.state.plan.levels[level - 1];
        slide_.write({area_.left(), centreOf(level, 0).y() - line_ / 2, line_ * kGutter, line_},
                     Qt::AlignVCenter,
                     slide_.frame.planShown ? lessons::describe(rule) : QObject::tr("level %1").arg(level),
                     {kSmall, Ink::Quiet});
        if (widthAt(level - 1) < 2) return;
        QPainter& painter = slide_.painter;
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(slide_.tint(Ink::Quiet, 0.5), 1));
        for (int index = 0; index < std::ssize(bracket_[level - 1]); ++index)
            painter.drawPolyline(edgeUpFrom(level - 1, index));
        painter.setRenderHint(QPainter::Antialiasing);
    }

    /// Follows the truly greatest item still in the tree, up to the match that it lost.
    void paintPathOfGreatest() {
        if (!slide_.frame.truthShown) return;
        const crowd::Truth& truth = slide_.frame.items().truth;
        const auto rank = [&](const lessons::BracketNode& node) {
            return node.item == crowd::kNoItem ? -1 : truth.rank(node.item);
        };
        const auto greatest = std::ranges::max_element(bracket_[0], {}, rank);
        const int leaf = static_cast<int>(greatest - bracket_[0].begin());
        for (int level = 0; level < height_ && bracket_[level][leaf >> level].item == greatest->item;
             ++level) {
            const lessons::BracketNode& above = bracket_[level + 1][leaf >> (level + 1)];
            if (above.item == crowd::kNoItem) break;
            slide_.painter.setPen(QPen(slide_.colour(above.vote.wrong ? Ink::Bad : Ink::Good), line_ * 0.17,
                                       above.vote.wrong ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
            slide_.painter.drawPolyline(edgeUpFrom(level, leaf >> level));
        }
        if (greatest->item == crowd::kNoItem) return;
        const QRectF tile = tileOf(0, leaf);
        const double x = tile.center().x() + (leaf % 2 == 0 ? -0.55 : 0.55) * line_;
        slide_.write({x - line_, tile.top() - line_ * 0.95, line_ * 2, line_}, Qt::AlignCenter, "★",
                     {1, Ink::Good});
    }

    void paintNode(int level, int index) {
        const Frame& frame = slide_.frame;
        const bool noResult = frame.isFinished() && frame.recording->result()->nobodyCouldTell();
        const crowd::Item item = noResult && level > 0 ? crowd::kNoItem : bracket_[level][index].item;
        const QRectF tile = tileOf(level, index);
        if (item == crowd::kNoItem) {
            if (tile.width() > 3) slide_.panel(tile, slide_.tint(Ink::Quiet, 0.13));
            return;
        }
        const crowd::Item above =
            level < height_ && !noResult ? bracket_[level + 1][index / 2].item : crowd::kNoItem;
        const crowd::Items& ranking = slide_.state.ranking;
        const bool onPodium = level == height_ && std::ranges::find(ranking, item) != ranking.end();
        if (above == item || onPodium) slide_.paintItem(item, tile, slide_.frame.truthShown);
        if (above != item) slide_.place(item, tile, above != crowd::kNoItem);
        if (level == 0) slide_.caption(item, {left_ + index * slot_, tile.bottom(), slot_, 0});
        if (level == height_ && level > 0 && !bracket_[level][index].vote.tally.isLevel() &&
            !slide_.frame.recording->settings().budget)
            slide_.write(
                {tile.right() + line_ * 0.5, tile.top(), area_.right() - tile.right() - line_, tile.height()},
                Qt::AlignVCenter, slide_.frame.items().names[item], {1, Ink::Text, true});
    }

    void paintVotes(int level) {
        const auto question = slide_.frame.question();
        const auto current = question && question->purpose != crowd::Purpose::Recheck
                                 ? slide_.state.meetingOf(question->left, question->right)
                                 : std::pair(0, 0);
        const bool roomy = widthAt(level) > line_ * 2.4;
        for (int index = 0; index < std::ssize(bracket_[level]); ++index) {
            const lessons::VoteState& vote = bracket_[level][index].vote;
            const bool repeats = vote.tally.total() > (slide_.state.plan.levels[level - 1].lead > 1 ? 0 : 1);
            if (roomy || current == std::pair(level, index))
                slide_.voteBadge(forkOf(level, index), vote, repeats ? scoreText(vote.tally) : "");
            else if (vote.wrong && slide_.frame.truthShown)
                slide_.write({forkOf(level, index) - QPointF(line_, line_ / 2), QSizeF(2 * line_, line_)},
                             Qt::AlignCenter, "✗", {kSmall, Ink::Bad});
        }
    }

    SlidePainter& slide_;
    const std::vector<std::vector<lessons::BracketNode>>& bracket_;
    double line_;
    QRectF area_;
    int leaves_;
    int height_;
    double slot_;
    double left_;
    double floor_;
    double pitch_;
};

}  // namespace

void paintTree(SlidePainter& slide, const QRectF& area) {
    TreePicture(slide, area).paint();
}

}  // namespace likeness::ui::learn
