#include "core/people/resemblance/neighbours.h"

#include <bit>
#include <numeric>

namespace likeness::people {
namespace {

constexpr int kExactUpTo = 3000;
constexpr int kTreeCount = 4;
constexpr int kLeafCapacity = 128;

bool isCopy(const FaceTable& table, const DescriberProfile& profile, Row a, Neighbours::Near near) {
    const auto passes = [&](const DescriberProfile::CopyTest& test) {
        if (near.cosine < test.cosine || table[a].photo == table[near.row].photo) return false;
        const std::uint64_t first = table.photoOf(a).pictureHash;
        const std::uint64_t second = table.photoOf(near.row).pictureHash;
        const float shift = std::abs(table[a].prominence - table[near.row].prominence) +
                            std::abs(table[a].offCentre - table[near.row].offCentre);
        constexpr float kMostShift = 0.12F;  // of the face's size
        return first != 0 && second != 0 && std::popcount(first ^ second) <= test.bits &&
               (!test.inSamePlace || shift <= kMostShift * table[a].prominence);
    };
    return std::ranges::any_of(profile.copyTests, passes);
}

}  // namespace

void Neighbours::add(const FaceTable& table, const Rows& rows, std::uint64_t seed) {
    lists_.resize(table.size());
    std::vector<bool> isNew(table.size());
    for (const Row row : rows) {
        isNew[row] = true;
        lists_[row] = {};
    }
    if (forest_.empty()) return plant(table, isNew, seed);
    for (Tree& tree : forest_) {
        for (const Row row : rows) {
            if (!table[row].described) continue;
            const int leaf = leafFor(tree, table, row);
            for (const Row other : tree[leaf].faces) meet(table, row, other);
            tree[leaf].faces.push_back(row);
            split(tree, leaf, table, seed);
        }
    }
}

void Neighbours::plant(const FaceTable& table, const std::vector<bool>& isNew, std::uint64_t seed) {
    // A small library is one leaf, in which every face meets every other.
    const bool isExact = table.size() <= kExactUpTo;
    forest_.assign(isExact ? 1 : kTreeCount, Tree(1));
    for (Tree& tree : forest_) {
        for (Row row = 0; row < table.size(); ++row)
            if (table[row].described) tree[0].faces.push_back(row);
        seed = hashed(seed, 1);
        for (int node = 0; node < countOf(tree); ++node) {
            if (!isExact) split(tree, node, table, seed);
            const Rows& faces = tree[node].faces;
            for (const Row row : faces) {
                if (!isNew[row]) continue;
                for (const Row other : faces)
                    if (!isNew[other] || other < row) meet(table, row, other);
            }
        }
    }
    if (isExact) forest_.clear();
}

int Neighbours::leafFor(const Tree& tree, const FaceTable& table, Row row) {
    int at = 0;
    while (tree[at].children != kNone) {
        const Node& node = tree[at];
        const Vector face = table.vector(row);
        const float position = dot(face, table.vector(node.to)) - dot(face, table.vector(node.from));
        at = node.children + (position >= node.cut ? 1 : 0);
    }
    return at;
}

void Neighbours::split(Tree& tree, int node, const FaceTable& table, std::uint64_t seed) {
    if (countOf(tree[node].faces) <= kLeafCapacity) return;
    const Rows faces = std::move(tree[node].faces);
    const Row from = faces[hashed(seed, 2 * tree.size()) % faces.size()];
    const Row to = faces[hashed(seed, 2 * tree.size() + 1) % faces.size()];
    std::vector<std::pair<float, Row>> along;
    along.reserve(faces.size());
    std::vector<float> line(table.dimension());
    std::ranges::transform(table.vector(to), table.vector(from), line.begin(), std::minus{});
    for (const Row row : faces) along.emplace_back(dot(table.vector(row), line), row);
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

void Neighbours::meet(const FaceTable& table, Row a, Row b) {
    if (a == b) return;
    const float cosine = dot(table.vector(a), table.vector(b));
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

Rows Neighbours::originals(const FaceTable& table, const DescriberProfile& profile) const {
    Rows original(table.size(), kNone);
    for (Row row = 0; row < table.size(); ++row) {
        for (const Near& near : of(row)) {
            if (near.row > row || !isCopy(table, profile, row, near)) continue;
            const Row first = original[near.row] == kNone ? near.row : original[near.row];
            // Look-alikes in one photo must not both be taken for one face of its copy.
            const auto sameOriginal = [&](Row mate) { return mate == first || original[mate] == first; };
            if (std::ranges::any_of(table.photoOf(row).faces, sameOriginal)) continue;
            original[row] = first;
            break;
        }
    }
    // So far each copy points at the first of its set. One that is clearly larger, or outlives it, takes that
    // place.
    constexpr float kClearlyLarger = 1.2F;
    Rows largest(table.size());
    std::iota(largest.begin(), largest.end(), 0);
    for (Row row = 0; row < table.size(); ++row) {
        const Row first = original[row];
        if (first != kNone && !table[row].missing &&
            (table[largest[first]].missing || table[row].size > kClearlyLarger * table[largest[first]].size))
            largest[first] = row;
    }
    for (Row row = 0; row < table.size(); ++row) {
        const Row best = largest[original[row] == kNone ? row : original[row]];
        original[row] = best == row ? kNone : best;
    }
    return original;
}

}  // namespace likeness::people
