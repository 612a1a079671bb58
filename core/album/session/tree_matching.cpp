#include "core/album/session/tree_matching.h"

#include <QCryptographicHash>

#include <array>
#include <queue>
#include <unordered_set>

#include "core/people/evidence/person_records.h"

namespace likeness::album {
namespace {

constexpr int kUnpaired = -1;
/// Points for what two entries have in common. A name that nobody else has is just enough by itself.
constexpr int kEnoughPoints = 6;
constexpr int kPointsForRelatives = 3;  ///< for each of parents, partners and children
/// More entries than this with one key are not all compared with each other. They are told by other keys.
constexpr std::size_t kMostAlike = 24;
constexpr std::size_t kMostNamesKept = 100;

std::string dateKey(const std::optional<people::DateRange>& date) {
    return date ? date->text() : std::string();
}

std::string nameAndBirth(const TreeEntry& person) {
    return person.foldedNames[0] + ' ' + dateKey(person.born);
}

int pointsForDates(const std::optional<people::DateRange>& a, const std::optional<people::DateRange>& b) {
    if (!a || !b) return 0;
    if (a == b && a->isWithinDay()) return 5;
    if (a->isOpen() || b->isOpen()) return a->sharedWith(*b) ? 0 : -2;
    if (a->overlaps(*b)) return 3;
    const int years = std::abs(people::yearOf(a->middle()) - people::yearOf(b->middle()));
    return years <= 2 ? 1 : years <= 10 ? 0 : -4;
}

/// Pairs entries greedily, the surest first. Each pair adds to the points of the pairs among its relatives.
class Matcher {
public:
    Matcher(const TreeEntries& earlier, const TreeEntries& later) : sides_{Side(earlier), Side(later)} {}

    /// For each of the later entries, its place among the earlier ones.
    std::vector<int> match() && {
        const auto yearOf = [](const TreeEntry& each) {
            return each.born ? std::to_string(people::yearOf(each.born->middle())) : std::string();
        };
        // Most of a tree is as it was, and needs no weighing.
        pairWhereUnique([](const TreeEntry& each) { return each.uid; });
        pairWhereUnique(&Side::householdOf);
        for (int person = 0; person < std::ssize(later().people); ++person)
            if (later().pairs[person] != kUnpaired) offerRelatives(later().pairs[person], person);
        offerAlike(&nameAndBirth);
        offerAlike([](const TreeEntry& each) { return each.foldedNames[0]; });
        offerAlike([](const TreeEntry& each) { return each.treeId; });
        offerAlike([](const TreeEntry& each) { return dateKey(each.born); });
        offerAlike([&](const TreeEntry& each) {
            return each.callNames.empty() ? std::string() : each.callNames[0] + yearOf(each);
        });
        while (!offers_.empty()) {
            const auto [points, a, b] = offers_.top();
            offers_.pop();
            if (earlier().pairs[a] != kUnpaired || later().pairs[b] != kUnpaired) continue;
            pair(a, b);
            offerRelatives(a, b);
        }
        return std::move(later().pairs);
    }

private:
    struct Side {
        explicit Side(const TreeEntries& entries)
            : people(entries), children(childrenIn(entries)), pairs(entries.size(), kUnpaired) {
            for (const TreeEntry& each : people) ++bearers[each.foldedNames[0]];
        }
        std::array<const std::vector<int>*, 3> relativesOf(int person) const {
            return {&people[person].parents, &people[person].partners, &children[person]};
        }
        /// The names and births of somebody and their close relatives; empty if they have none of those.
        std::string householdOf(int person) const {
            std::vector<std::string> keys;
            for (char role = '0'; const std::vector<int>* relatives : relativesOf(person)) {
                for (const int each : *relatives) keys.push_back(role + nameAndBirth(people[each]));
                ++role;
            }
            if (keys.empty() && !people[person].born) return {};
            std::ranges::sort(keys);
            std::string household = nameAndBirth(people[person]);
            for (const std::string& key : keys) household += '\n' + key;
            return household;
        }

        const TreeEntries& people;
        std::vector<std::vector<int>> children;
        std::vector<int> pairs;
        std::unordered_map<std::string_view, int> bearers;
    };
    using Alike = std::array<std::vector<int>, 2>;

    Side& earlier() { return sides_[0]; }
    Side& later() { return sides_[1]; }

    void pair(int a, int b) {
        earlier().pairs[a] = b;
        later().pairs[b] = a;
    }

    /// The unpaired entries of both sides that share a key, which is that of an entry or of a place in a
    /// side.
    template <class Key>
    std::unordered_map<std::string, Alike> groupedBy(const Key& keyOf) const {
        const auto keyAt = [&](const Side& side, int person) -> std::string {
            if constexpr (std::is_invocable_v<Key, const TreeEntry&>)
                return keyOf(side.people[person]);
            else
                return std::invoke(keyOf, side, person);
        };
        std::unordered_map<std::string, Alike> groups;
        for (int side = 0; side < 2; ++side)
            for (int person = 0; person < std::ssize(sides_[side].people); ++person)
                if (sides_[side].pairs[person] == kUnpaired)
                    if (std::string key = keyAt(sides_[side], person); !key.empty())
                        groups[std::move(key)][side].push_back(person);
        return groups;
    }

    template <class Key>
    void pairWhereUnique(const Key& keyOf) {
        for (const auto& [key, alike] : groupedBy(keyOf))
            if (alike[0].size() == 1 && alike[1].size() == 1) pair(alike[0][0], alike[1][0]);
    }

    template <class Key>
    void offerAlike(const Key& keyOf) {
        for (const auto& [key, alike] : groupedBy(keyOf)) offer(alike[0], alike[1]);
    }

    void offerRelatives(int a, int b) {
        for (int role = 0; role < 3; ++role)
            offer(*earlier().relativesOf(a)[role], *later().relativesOf(b)[role]);
    }

    void offer(const std::vector<int>& these, const std::vector<int>& those) {
        if (these.size() > kMostAlike || those.size() > kMostAlike) return;
        for (const int a : these)
            for (const int b : those)
                if (earlier().pairs[a] == kUnpaired && later().pairs[b] == kUnpaired)
                    if (const int points = pointsFor(a, b); points >= kEnoughPoints)
                        offers_.emplace(points, a, b);
    }

    int pointsForNames(const TreeEntry& a, const TreeEntry& b) {
        const std::string &one = a.foldedNames[0], &other = b.foldedNames[0];
        if (one == other) return earlier().bearers[one] == 1 && later().bearers[one] == 1 ? 6 : 5;
        if (std::ranges::find_first_of(a.foldedNames, b.foldedNames) != a.foldedNames.end()) return 5;
        if (a.callNames.empty() || b.callNames.empty()) return 0;
        return people::areNearNames(one, other)                       ? 4
               : people::areNearNames(a.callNames[0], b.callNames[0]) ? 2
                                                                      : -2;
    }

    int pointsFor(int a, int b) {
        const TreeEntry &one = earlier().people[a], &other = later().people[b];
        int points = pointsForNames(one, other) + pointsForDates(one.born, other.born) +
                     pointsForDates(one.died, other.died) / 2 + (one.treeId == other.treeId ? 1 : 0);
        if (one.sex != other.sex && one.sex != people::Sex::Unknown && other.sex != people::Sex::Unknown)
            points -= 4;
        for (int role = 0; role < 3; ++role) {
            const std::vector<int>& theirs = *later().relativesOf(b)[role];
            const auto isShared = [&](int each) {
                return std::ranges::binary_search(theirs, earlier().pairs[each]);
            };
            const auto hasNamesake = [&](int each) {
                return std::ranges::any_of(theirs, [&](int their) {
                    return earlier().people[each].foldedNames[0] == later().people[their].foldedNames[0];
                });
            };
            const std::vector<int>& own = *earlier().relativesOf(a)[role];
            if (std::ranges::any_of(own, isShared))
                points += kPointsForRelatives;
            else if (std::max(own.size(), theirs.size()) <= kMostAlike &&
                     std::ranges::any_of(own, hasNamesake))
                ++points;
        }
        return points;
    }

    std::array<Side, 2> sides_;
    std::priority_queue<std::tuple<int, int, int>> offers_;
};

/// It follows from the name and the birth, so that two libraries that import one file agree on it.
people::Identity identityFor(const TreeEntry& person) {
    const QByteArray key = QByteArray::fromStdString(person.foldedNames[0] + '\n' + dateKey(person.born));
    // Short enough for a string to hold it without memory of its own.
    return '@' + QCryptographicHash::hash(key, QCryptographicHash::Sha1).left(7).toHex().toStdString();
}

}  // namespace

TreeEntries inheritIdentities(TreeEntries& later, const TreeEntries& earlier) {
    const std::vector<int> pairs =
        earlier.empty() ? std::vector(later.size(), kUnpaired) : Matcher(earlier, later).match();
    std::unordered_set<people::Identity> taken;
    for (const TreeEntry& each : earlier) taken.insert(each.identity);
    std::unordered_map<people::Identity, int> namesakes;
    std::vector<bool> isKept(earlier.size());
    for (std::size_t place = 0; place < later.size(); ++place) {
        TreeEntry& person = later[place];
        if (pairs[place] == kUnpaired) {
            const people::Identity plain = person.identity = identityFor(person);
            while (!taken.insert(person.identity).second)
                person.identity = plain + '-' + std::to_string(++namesakes[plain]);
            continue;
        }
        isKept[pairs[place]] = true;
        person.identity = earlier[pairs[place]].identity;
        for (const std::string& name : earlier[pairs[place]].foldedNames)
            if (person.foldedNames.size() < kMostNamesKept &&
                std::ranges::count(person.foldedNames, name) == 0)
                person.foldedNames.push_back(name);
    }
    TreeEntries gone;
    for (std::size_t place = 0; place < earlier.size(); ++place)
        if (!isKept[place]) gone.push_back(earlier[place]);
    return gone;
}

}  // namespace likeness::album
