#include "core/people/grouping/reconcile.h"

#include <queue>
#include <utility>

#include "core/people/grouping/group_sample.h"

namespace likeness::people {
namespace {

class Reconciler {
public:
    Reconciler(FamilyModel& family, Rows touched)
        : family_(family),
          constraints_(family.constraints),
          partition_(family.partition),
          faces_(family.table.size()),
          touched_(std::move(touched)) {}

    Rows run() {
        admitAndDismiss();
        // Cutting first keeps a face that changes sides from taking its old group along.
        cutAtDenials();
        cutBetweenNames();
        joinBlocks();
        cutAtDenials();
        cutBetweenNames();
        cutOutsideLives();
        followLeaders();
        partPhotoMates();
        return std::move(touched_);
    }

private:
    bool together(Row a, Row b) const { return partition_.groupOf(a) == partition_.groupOf(b); }

    void admitAndDismiss() {
        Rows dismissed;
        std::vector<int> left;
        for (Row row = 0; row < faces_; ++row) {
            if (constraints_.ignored(row) == (partition_.groupOf(row) == kNone)) continue;
            if (constraints_.ignored(row)) {
                dismissed.push_back(row);
                left.push_back(partition_.groupOf(row));
            } else {
                partition_.gather({row});
                touched_.push_back(row);
            }
        }
        partition_.remove(dismissed);
        for (const int group : left)
            if (partition_.size(group) > 0) touched_.push_back(partition_.faces(group).front());
    }

    void cut(Row a, Row b) {
        partition_.gather(facesSidingWith(family_, a, b));
        touched_.insert(touched_.end(), {a, b});
    }

    void cutAtDenials() {
        for (Row row = 0; row < faces_; ++row) {
            for (const Constraints::Link& link : constraints_.links(row)) {
                if (!link.same && constraints_.block(row) != constraints_.block(link.other) &&
                    together(row, link.other))
                    cut(row, link.other);
            }
        }
    }

    void joinBlocks() {
        for (Row row = 0; row < faces_; ++row) {
            if (together(row, constraints_.block(row))) continue;
            partition_.merge(partition_.groupOf(row), partition_.groupOf(constraints_.block(row)));
            touched_.push_back(row);
        }
    }

    void cutBetweenNames() {
        for (bool changed = true; std::exchange(changed, false);) {
            std::vector<Row> firstNamed(partition_.slots(), kNone);
            for (Row row = 0; row < faces_ && !changed; ++row) {
                if (constraints_.name(row) == kNone) continue;
                Row& first = firstNamed[partition_.groupOf(row)];
                if (first == kNone) first = row;
                changed = !constraints_.records().mayBeOne(constraints_.name(first), constraints_.name(row));
                if (changed) cut(row, first);
                if (constraints_.records()[constraints_.name(first)].isOneTag) first = row;
            }
        }
    }

    /// A guess gives way to the years. What was stated does not, and shows as a contradiction.
    void cutOutsideLives() {
        for (const int group : constraints_.hasLives() ? partition_.groupsWith(touched_) : Rows()) {
            if (!family_.lifeOf(group)) continue;
            const Row core = family_.coreOf(group);
            const StatedYears years = family_.yearsOf(group);
            if (!years.fallOutside(years)) continue;
            for (const Row row : Rows(partition_.faces(group)))
                if (together(row, core) && constraints_.block(row) != constraints_.block(core) &&
                    family_.yearsOf({row}, row).fallOutside(years))
                    cut(row, core);
        }
    }

    void followLeaders() {
        for (Row row = 0; row < faces_; ++row) {
            const Row leader = constraints_.ignored(row) ? kNone : family_.leader(row);
            if (leader == kNone || together(row, leader)) continue;
            Rows block{row};
            if (constraints_.blockSize(row) > 1) {
                block = partition_.faces(partition_.groupOf(row));
                std::erase_if(
                    block, [&](Row other) { return constraints_.block(other) != constraints_.block(row); });
            }
            const Relation relation = Relations(family_, block).to(partition_.groupOf(leader));
            if (!relation.isOpen()) continue;
            partition_.merge(partition_.groupOf(leader), partition_.gather(block));
            touched_.push_back(row);
        }
    }

    /// The one that is less at home leaves, alone if it is only a guess.
    void partMates(Row a, Row b) {
        const FaceSet& group = family_.faceSet(partition_.groupOf(a));
        const auto standing = [&](Row row) {
            return std::pair(constraints_.blockSize(row), dot(family_.whitened(row), group.centre));
        };
        if (standing(a) > standing(b)) std::swap(a, b);
        if (constraints_.blockSize(a) > 1) return cut(a, b);
        partition_.gather({a});
        touched_.push_back(a);
    }

    void partPhotoMates() {
        for (const int group : partition_.groupsWith(touched_)) {
            for (const Row row : Rows(partition_.faces(group))) {
                for (const Row mate : family_.table.photoOf(row).faces) {
                    if (!together(row, mate) || constraints_.block(row) == constraints_.block(mate)) continue;
                    partMates(row, mate);
                }
            }
        }
    }

    FamilyModel& family_;
    const Constraints& constraints_;
    Partition& partition_;
    int faces_;
    Rows touched_;
};

}  // namespace

Rows reconcile(FamilyModel& family, Rows touched) {
    return Reconciler(family, std::move(touched)).run();
}

void agglomerate(FamilyModel& family, const std::vector<int>& groups) {
    Partition& partition = family.partition;
    const auto bestFor = [&](int group) -> std::pair<float, int> {
        for (const Rival& rival :
             rivalsOf(family, partition.faces(group), family.faceSet(group), 2, Reach::Neighbours))
            if (rival.relation.isOpen()) return {rival.logOdds, rival.relation.group};
        return {-INFINITY, kNone};
    };
    const auto giveUp = [&](int group, float logOdds) {
        // A rough and high estimate, until the group is appraised.
        const float anyGuess = 2 * kTuning.negligibleChance;
        const auto size = static_cast<float>(partition.size(group));
        partition.uncertainty(group) = {.largest = size * (anyGuess + 2 * sigmoid(logOdds)),
                                        .within = (size - 1) * anyGuess,
                                        .pairs = size > 1 && sigmoid(logOdds) > anyGuess ? 1.F : 0.F};
    };

    // Scores go stale as groups grow, so each is worked out again when its turn comes, and waits if it has
    // fallen.
    std::priority_queue<std::pair<float, int>> queue;
    for (const int group : groups) queue.emplace(INFINITY, group);
    while (!queue.empty()) {
        const auto [promised, group] = queue.top();
        queue.pop();
        if (partition.size(group) == 0) continue;
        const auto [logOdds, partner] = bestFor(group);
        if (logOdds <= 0 || !family.options.trustEmbeddings) {
            giveUp(group, logOdds);
        } else if (logOdds < std::min(promised - kTuning.margin / 4, kTuning.certainOdds)) {
            queue.emplace(logOdds, group);
        } else {
            // A large group that has grown by a little has nothing new to find.
            const int before = std::max(partition.size(group), partition.size(partner));
            const int merged = partition.merge(group, partner);
            const auto step = [](int size) { return static_cast<int>(2 * std::log2(size)); };
            if (merged == group || before < 8 || step(before) != step(partition.size(merged)))
                queue.emplace(std::min(logOdds, kTuning.certainOdds), merged);
        }
    }
}

}  // namespace likeness::people
