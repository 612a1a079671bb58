#include "core/people/timeline/precedence.h"

#include <limits>

namespace likeness::people {

class Precedence::Reader {
public:
    Reader(Precedence& into, const FaceTable& table, std::span<const Statement> log)
        : into_(into), table_(table), log_(log) {}

    void read() {
        into_.instantOf_.assign(table_.photoCount(), kNone);
        into_.clocks_ = Clocks(table_);
        for (int index = 0; index < countOf(log_); ++index) take(index);
        onward_.resize(photos_.size());
        reachedBy_.resize(photos_.size());
        visit_.resize(photos_.size());
        breakCircles();
        judgeDates();
        joinTies();
        formClusters();
    }

private:
    using Standing = Clocks::Standing;
    struct Said {
        Arrow arrow;
        FaceId olderFace;
        FaceId newerFace;
        int statement;
    };

    void take(int index) {
        const Entry& entry = log_[index].entry;
        for (const FaceId newer : entry.faces) {
            for (const FaceId older : entry.others) {
                const Row a = table_.find(older);
                const Row b = table_.find(newer);
                if (a == kNone || b == kNone || table_[a].photo == table_[b].photo) continue;
                const Said said{{nodeOf(table_[a].photo), nodeOf(table_[b].photo)}, older, newer, index};
                (entry.kind == EntryKind::Tie ? ties_ : strict_).push_back(said);
                if (entry.kind == EntryKind::Order) continue;
                into_.asked_.insert(pairKey(table_[a].photo, table_[b].photo));
                ++into_.instants_[said.arrow.older].answers;
                ++into_.instants_[said.arrow.newer].answers;
                if (isDated(said.arrow))
                    into_.clocks_.test(table_.photoOf(a).camera, table_.photoOf(b).camera,
                                       entry.kind == EntryKind::Newer && defiesDates(said.arrow));
            }
        }
    }

    int nodeOf(int photo) {
        int& node = into_.instantOf_[photo];
        if (node == kNone) {
            node = sets_.add();
            photos_.push_back(photo);
            into_.instants_.emplace_back();
        }
        return node;
    }

    const FaceTable::Photo& photoAt(int node) const { return table_.photo(photos_[node]); }
    bool isDated(Arrow arrow) const { return photoAt(arrow.older).taken && photoAt(arrow.newer).taken; }
    bool defiesDates(Arrow arrow) const { return *photoAt(arrow.newer).taken <= *photoAt(arrow.older).taken; }
    bool isEdit(const Said& said) const { return log_[said.statement].entry.kind == EntryKind::Order; }

    /// The indices in `kept_` of a shortest path, from its end back to its start; empty if there is none.
    std::vector<int> path(int from, int to) {
        visit_[from] = ++search_;
        std::vector<int> queue{from};
        for (std::size_t next = 0; next < queue.size() && visit_[to] != search_; ++next) {
            for (const int index : onward_[queue[next]]) {
                const int node = sets_.find(kept_[index].arrow.newer);
                if (visit_[node] == search_) continue;
                visit_[node] = search_;
                reachedBy_[node] = index;
                queue.push_back(node);
            }
        }
        std::vector<int> found;
        for (int node = to; visit_[to] == search_ && node != from;
             node = sets_.find(kept_[found.back()].arrow.older))
            found.push_back(reachedBy_[node]);
        return found;
    }

    void breakCircles() {
        // Only a node that no topological order reaches, from either end, can be on a circle.
        std::vector<bool> isClear(photos_.size());
        std::vector<Arrow> arrows;
        arrows.reserve(strict_.size());
        for (const Said& said : strict_) arrows.push_back(said.arrow);
        for (int direction = 0; direction < 2; ++direction) {
            for (const int node : topologicalOrder(arrows, std::vector<float>(photos_.size())))
                isClear[node] = true;
            for (Arrow& arrow : arrows) std::swap(arrow.older, arrow.newer);
        }
        std::ranges::reverse(strict_);
        std::ranges::stable_partition(strict_, [&](const Said& said) { return isEdit(said); });
        for (const Said& said : strict_) {
            if (!isClear[said.arrow.older] && !isClear[said.arrow.newer]) {
                if (const std::vector<int> back = path(said.arrow.newer, said.arrow.older); !back.empty()) {
                    recordConflict(said, back);
                    continue;
                }
            }
            onward_[said.arrow.older].push_back(countOf(kept_));
            kept_.push_back(said);
        }
    }

    void recordConflict(const Said& dropped, const std::vector<int>& back) {
        std::vector<Said> loop{dropped};
        for (const int index : back) loop.push_back(kept_[index]);
        if (isEdit(std::ranges::max(loop, {}, &Said::statement))) return;
        Conflict conflict;
        for (const Said& said : loop) {
            const Statement& statement = log_[said.statement];
            conflict.loop.push_back(
                {statement.entry.kind, {said.newerFace}, {said.olderFace}, {}, statement.entry.asked});
            conflict.positions.push_back(statement.position);
        }
        into_.conflicts_.push_back(std::move(conflict));
    }

    void judgeDates() {
        std::vector<Standing>& standing = into_.standing_;
        standing.reserve(table_.photoCount());
        for (int index = 0; index < table_.photoCount(); ++index) {
            const FaceTable::Photo& photo = table_.photo(index);
            standing.push_back(photo.taken ? into_.clocks_.standing(photo.camera) : Standing::Useless);
        }
        const auto disputes = [&](Arrow arrow) {
            const Standing older = standing[photos_[arrow.older]];
            return older != Standing::Useless && older == standing[photos_[arrow.newer]] &&
                   defiesDates(arrow) &&
                   (older == Standing::Right || photoAt(arrow.older).camera == photoAt(arrow.newer).camera);
        };
        std::vector<int> disputed(photos_.size());
        for (const Said& said : kept_) {
            if (!disputes(said.arrow)) continue;
            ++disputed[said.arrow.older];
            ++disputed[said.arrow.newer];
        }
        // The photo in more disputes loses its date. If nothing tells the two apart, both do.
        for (const Said& said : kept_) {
            if (!disputes(said.arrow)) continue;
            const auto [older, newer] = said.arrow;
            const std::uint64_t culprit = into_.clocks_.culprit(photoAt(older).camera, photoAt(newer).camera);
            const auto blame = [&](int node) {
                return std::pair(disputed[node], photoAt(node).camera == culprit);
            };
            if (blame(older) >= blame(newer)) standing[photos_[older]] = Standing::Useless;
            if (blame(newer) >= blame(older)) standing[photos_[newer]] = Standing::Useless;
        }
        for (int node = 0; node < countOf(photos_); ++node)
            if (standing[photos_[node]] == Standing::Right) into_.instants_[node].date = photoAt(node).taken;
    }

    void joinTies() {
        for (auto tie = ties_.rbegin(); tie != ties_.rend(); ++tie) {
            const int a = sets_.find(tie->arrow.older);
            const int b = sets_.find(tie->arrow.newer);
            if (a == b || (into_.instants_[a].date && into_.instants_[b].date)) continue;
            if (!path(a, b).empty() || !path(b, a).empty()) continue;
            const int root = sets_.join(a, b);
            const int gone = a + b - root;
            onward_[root].insert(onward_[root].end(), onward_[gone].begin(), onward_[gone].end());
            into_.instants_[root].answers += into_.instants_[gone].answers;
            if (into_.instants_[gone].date) into_.instants_[root].date = into_.instants_[gone].date;
        }
    }

    /// Drops each date that a longer chain of answers contradicts.
    void dropOvertakenDates(std::vector<Arrow>& arrows) {
        const std::vector<int> order = topologicalOrder(arrows, std::vector<float>(photos_.size()));
        sortAlong(arrows, order);
        std::vector<std::int64_t> notBefore(photos_.size(), std::numeric_limits<std::int64_t>::min());
        auto arrow = arrows.begin();
        for (const int node : order) {
            std::optional<std::int64_t>& date = into_.instants_[node].date;
            if (date && *date <= notBefore[node]) date.reset();
            for (; arrow != arrows.end() && arrow->older == node; ++arrow)
                notBefore[arrow->newer] = std::max(notBefore[arrow->newer], date.value_or(notBefore[node]));
        }
    }

    void formClusters() {
        std::vector<Arrow> arrows;
        Sets linked(countOf(photos_));
        for (const Said& said : kept_) {
            arrows.push_back({sets_.find(said.arrow.older), sets_.find(said.arrow.newer)});
            linked.join(arrows.back().older, arrows.back().newer);
        }
        dropOvertakenDates(arrows);
        for (int node = 0; node < countOf(photos_); ++node) {
            const int root = into_.instantOf_[photos_[node]] = sets_.find(node);
            Instant& instant = into_.instants_[root];
            if (linked.find(node) == node && root == node) {
                instant.cluster = countOf(into_.clusters_);
                into_.clusters_.emplace_back();
            }
            instant.cluster = into_.instants_[linked.find(root)].cluster;
            Cluster& cluster = into_.clusters_[instant.cluster];
            if (root == node) cluster.instants.push_back(node);
            cluster.fingerprint +=
                hashed(hashed(photos_[node], root), hashed(instant.answers, instant.date.value_or(0)));
            Standing& standing = into_.standing_[photos_[node]];
            if (standing == Standing::Right && !instant.date) standing = Standing::Useless;
        }
        for (const Arrow& arrow : arrows) {
            Cluster& cluster = into_.clusters_[into_.instants_[arrow.older].cluster];
            cluster.arrows.push_back(arrow);
            cluster.fingerprint += hashed(hashed(1, arrow.older), arrow.newer);
        }
    }

    Precedence& into_;
    const FaceTable& table_;
    std::span<const Statement> log_;

    std::vector<int> photos_;  ///< of each node
    Sets sets_;
    std::vector<Said> strict_;
    std::vector<Said> ties_;
    std::vector<Said> kept_;
    std::vector<std::vector<int>> onward_;
    std::vector<int> reachedBy_;
    std::vector<int> visit_;
    int search_ = 0;
};

Precedence::Precedence(const FaceTable& table, std::span<const Statement> log) {
    Reader(*this, table, log).read();
}

}  // namespace likeness::people
