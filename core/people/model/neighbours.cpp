#include "core/people/model/neighbours.h"

#include <bit>

namespace likeness::people {
namespace {

constexpr int kExactUpTo = 3000;
constexpr int kTreeCount = 4;
constexpr int kLeafCapacity = 128;

float positionBetween(const Roster& roster, Row from, Row to, Row row) {
    return dot(roster.vector(row), roster.vector(to)) - dot(roster.vector(row), roster.vector(from));
}

bool isRepeat(const Roster& roster, Row a, Row b, float cosine) {
    constexpr float kSamePicture = 0.997F;
    constexpr float kSameMoment = 0.975F;
    constexpr int kLookBits = 6;
    if (cosine < kSameMoment || roster[a].photo == roster[b].photo) return false;
    const std::uint64_t first = roster.photoOf(a).look;
    const std::uint64_t second = roster.photoOf(b).look;
    return first != 0 && second != 0 &&
           std::popcount(first ^ second) <= (cosine >= kSamePicture ? 3 * kLookBits : kLookBits);
}

}  // namespace

void Neighbours::add(const Roster& roster, const Rows& rows, std::uint64_t seed) {
    lists_.resize(roster.size());
    std::vector<bool> isNew(roster.size());
    for (const Row row : rows) {
        isNew[row] = true;
        lists_[row] = {};
    }
    if (roster.size() <= kExactUpTo) {
        for (const Row row : rows) {
            for (Row other = 0; roster[row].described && other < roster.size(); ++other)
                if (roster[other].described && (!isNew[other] || other < row)) meet(roster, row, other);
        }
    } else if (forest_.empty()) {
        plant(roster, isNew, seed);
    } else {
        for (Tree& tree : forest_) {
            for (const Row row : rows) {
                if (!roster[row].described) continue;
                const int leaf = leafFor(tree, roster, row);
                for (const Row other : tree[leaf].faces) meet(roster, row, other);
                tree[leaf].faces.push_back(row);
                split(tree, leaf, roster, seed);
            }
        }
    }
}

void Neighbours::plant(const Roster& roster, const std::vector<bool>& isNew, std::uint64_t seed) {
    forest_.assign(kTreeCount, Tree(1));
    for (Tree& tree : forest_) {
        for (Row row = 0; row < roster.size(); ++row)
            if (roster[row].described) tree[0].faces.push_back(row);
        seed = hashed(seed, 1);
        for (int node = 0; node < countOf(tree); ++node) {
            split(tree, node, roster, seed);
            const Rows& faces = tree[node].faces;
            for (const Row row : faces) {
                if (!isNew[row]) continue;
                for (const Row other : faces)
                    if (!isNew[other] || other < row) meet(roster, row, other);
            }
        }
    }
}

int Neighbours::leafFor(const Tree& tree, const Roster& roster, Row row) {
    int at = 0;
    while (tree[at].children != kNone) {
        const Node& node = tree[at];
        at = node.children + (positionBetween(roster, node.from, node.to, row) >= node.cut ? 1 : 0);
    }
    return at;
}

void Neighbours::split(Tree& tree, int node, const Roster& roster, std::uint64_t seed) {
    if (countOf(tree[node].faces) <= kLeafCapacity) return;
    const Rows faces = std::move(tree[node].faces);
    const Row from = faces[hashed(seed, 2 * tree.size()) % faces.size()];
    const Row to = faces[hashed(seed, 2 * tree.size() + 1) % faces.size()];
    std::vector<std::pair<float, Row>> along;
    along.reserve(faces.size());
    std::vector<float> line(roster.dimension());
    std::ranges::transform(roster.vector(to), roster.vector(from), line.begin(), std::minus{});
    for (const Row row : faces) along.emplace_back(dot(roster.vector(row), line), row);
    const int half = countOf(along) / 2;
    std::nth_element(along.begin(), along.begin() + half, along.end());

    const int children = countOf(tree);
    tree.resize(tree.size() + 2);
    tree[node] = {{}, from, to, along[half].first, children};
    for (int i = 0; i < countOf(along); ++i)
        tree[children + (i >= half ? 1 : 0)].faces.push_back(along[i].second);
    // Rows in order are read from memory in order.
    std::ranges::sort(tree[children].faces);
    std::ranges::sort(tree[children + 1].faces);
}

void Neighbours::meet(const Roster& roster, Row a, Row b) {
    if (a == b) return;
    const float cosine = dot(roster.vector(a), roster.vector(b));
    offer(a, {b, cosine});
    offer(b, {a, cosine});
}

void Neighbours::offer(Row to, Near near) {
    auto& list = lists_[to];
    if (near.cosine <= list.back().cosine || std::ranges::find(list, near.row, &Near::row) != list.end())
        return;
    int at = kEach - 1;
    for (; at > 0 && list[at - 1].cosine < near.cosine; --at) list[at] = list[at - 1];
    list[at] = near;
}

std::span<const Neighbours::Near> Neighbours::of(Row row) const {
    const auto& list = lists_[row];
    return {list.begin(), std::ranges::find(list, kNone, &Near::row)};
}

Rows Neighbours::originals(const Roster& roster) const {
    Rows original(roster.size(), kNone);
    for (Row row = 0; row < roster.size(); ++row) {
        for (const Near& near : of(row)) {
            if (near.row > row || roster[near.row].missing || !isRepeat(roster, row, near.row, near.cosine))
                continue;
            const Row first = original[near.row] == kNone ? near.row : original[near.row];
            // Look-alikes in one photo must not both be taken for one face of its copy.
            const auto sameOriginal = [&](Row mate) { return mate == first || original[mate] == first; };
            if (std::ranges::any_of(roster.photoOf(row).faces, sameOriginal)) continue;
            original[row] = first;
            break;
        }
    }
    return original;
}

}  // namespace likeness::people
