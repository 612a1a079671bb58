#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// The winner at each node, level by level from the leaves.
class Bracket {
public:
    Bracket(Session& session, const Items& leaves) : session_(session), levels_{leaves} {
        while (levels_.back().size() > 1) levels_.emplace_back((levels_.back().size() + 1) / 2, kNoItem);
    }

    int height() const { return static_cast<int>(levels_.size()) - 1; }
    int width(int level) const { return static_cast<int>(levels_[level].size()); }
    Item root() const { return levels_.back().front(); }

    std::pair<Item, Item> players(int level, int node) const {
        const Items& below = levels_[level - 1];
        return {below[2 * node], 2 * node + 1 < width(level - 1) ? below[2 * node + 1] : kNoItem};
    }

    int leafOfRoot() const {
        int node = 0;
        for (int level = height(); level > 0; --level)
            node = 2 * node + (players(level, node).first == root() ? 0 : 1);
        return node;
    }

    void fill(int level, int node, Item item) {
        levels_[level][node] = item;
        session_.report<NodeFilled>(level, node, item);
    }

private:
    Session& session_;
    std::vector<Items> levels_;
};

}  // namespace likeness::crowd
