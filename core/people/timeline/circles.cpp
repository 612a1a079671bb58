#include "core/people/timeline/circles.h"

namespace likeness::people {
namespace {

class CircleBreaker {
public:
    explicit CircleBreaker(StatedOrder& order)
        : order_(order),
          all_(order.comparisons),
          onward_(order.nodes.size()),
          reachedBy_(order.nodes.size()),
          visitedIn_(order.nodes.size()),
          isOpenedByDrag_(all_.size()) {}

    /// Each circle as indices of comparisons.
    std::vector<std::vector<int>> run() {
        const std::vector<bool> isClear = nodesOnNoCircle();
        for (int index = 0; index < countOf(all_); ++index) {
            const Arrow arrow = all_[index].arrow;
            if (!all_[index].holds() || isClear[arrow.older] || isClear[arrow.newer]) continue;
            for (std::vector<int> back; !(back = path(arrow.newer, arrow.older)).empty();) open(index, back);
            onward_[arrow.older].push_back(index);
        }
        std::erase_if(circles_, [&](const std::vector<int>& circle) {
            return std::ranges::any_of(circle, [&](int index) { return isOpenedByDrag_[index]; });
        });
        return circles_;
    }

private:
    /// Those that a topological order reaches, from either end.
    std::vector<bool> nodesOnNoCircle() const {
        std::vector<bool> isClear(order_.nodes.size());
        std::vector<Arrow> arrows;
        for (const Comparison& each : all_)
            if (each.holds()) arrows.push_back(each.arrow);
        for (int direction = 0; direction < 2; ++direction) {
            for (const int node : topologicalOrder(arrows, std::vector<double>(isClear.size())))
                isClear[node] = true;
            for (Arrow& arrow : arrows) std::swap(arrow.older, arrow.newer);
        }
        return isClear;
    }

    /// The comparisons of a shortest path, from its end back to its start; empty if there is none.
    std::vector<int> path(int from, int to) {
        visitedIn_[from] = ++search_;
        std::vector<int> queue{from};
        for (std::size_t next = 0; next < queue.size() && visitedIn_[to] != search_; ++next) {
            for (const int index : onward_[queue[next]]) {
                const int node = all_[index].arrow.newer;
                if (all_[index].isOverruled || visitedIn_[node] == search_) continue;
                visitedIn_[node] = search_;
                reachedBy_[node] = index;
                queue.push_back(node);
            }
        }
        std::vector<int> found;
        for (int node = to; visitedIn_[to] == search_ && node != from; node = all_[found.back()].arrow.older)
            found.push_back(reachedBy_[node]);
        return found;
    }

    /// Overrules one of `back`, the path with which the comparison `closing` would run in a circle.
    void open(int closing, std::vector<int> back) {
        const Comparison& later = all_[closing];
        int loser = std::ranges::min(back, {}, [&](int index) {
            return std::pair(all_[index].kind != Comparison::Kind::Passed, index);
        });
        // A drag undoes what was said of the moved photo, and leaves the order of the others alone.
        if (later.kind == Comparison::Kind::Passed)
            loser = later.moved == later.arrow.newer ? back.back() : back.front();
        all_[loser].isOverruled = true;
        isOpenedByDrag_[loser] = later.isByDrag();
        if (later.isByDrag() || all_[loser].kind == Comparison::Kind::Passed) return;
        back.push_back(closing);
        circles_.push_back(std::move(back));
    }

    const StatedOrder& order_;
    std::vector<Comparison>& all_;
    std::vector<std::vector<int>> onward_;  ///< by node
    std::vector<int> reachedBy_;
    std::vector<int> visitedIn_;
    int search_ = 0;
    std::vector<bool> isOpenedByDrag_;  ///< by comparison
    std::vector<std::vector<int>> circles_;
};

}  // namespace

std::vector<Conflict> breakCircles(StatedOrder& order, const FaceTable& table) {
    std::vector<Conflict> conflicts;
    for (const std::vector<int>& circle : CircleBreaker(order).run()) {
        Conflict& conflict = conflicts.emplace_back();
        for (const int index : circle) {
            const Comparison& each = order.comparisons[index];
            conflict.loop.push_back({each.isByDrag() ? EntryKind::Order : EntryKind::Newer,
                                     {table[each.newerFace].id},
                                     {table[each.olderFace].id},
                                     {},
                                     !each.isByDrag()});
            conflict.positions.push_back(each.position);
        }
    }
    return conflicts;
}

}  // namespace likeness::people
