#include "core/people/grouping/group_sample.h"

#include <bit>
#include <utility>

namespace likeness::people {
namespace {

using Mask = GroupSample::Mask;

/// Moves the `most` rows with the highest key from `pool` to `chosen`.
template <class Key>
void drawHighest(Rows& pool, Rows& chosen, int most, Key key) {
    Rows drawn = pool;
    keepHighest(drawn, most, key);
    chosen.insert(chosen.end(), drawn.begin(), drawn.end());
    std::ranges::sort(drawn);
    std::erase_if(pool, [&](Row row) { return std::ranges::binary_search(drawn, row); });
}

}  // namespace

GroupSample::GroupSample(const FamilyModel& family, int group, const Rows& wanted) {
    Rows pool;
    for (const Row row : family.partition.faces(group)) {
        if (!family.table[row].described) continue;
        if (std::ranges::find(wanted, row) != wanted.end())
            faces.push_back(row);
        else if (family.constraints.copyOf(row) == kNone)
            pool.push_back(row);
    }
    isWhole = countOf(faces) + countOf(pool) <= kMostFaces;
    if (!isWhole) {
        drawHighest(pool, faces, kMostFaces / 4, [&](Row row) {
            int latest = kNone;
            for (const Constraints::Link& link : family.constraints.links(row))
                if (family.partition.groupOf(link.other) == group) latest = std::max(latest, link.statement);
            return latest;
        });
        drawHighest(pool, faces, kMostFaces / 4, [&](Row row) {
            // By the neighbours' cosines, which are at hand, and a little less for one in another group.
            if (family.constraints.blockSize(row) > 1) return -INFINITY;
            float kinship = 0;
            for (const Neighbours::Near& near : family.neighbours.of(row))
                kinship += family.partition.groupOf(near.row) == group
                               ? near.cosine
                               : near.cosine - kTuning.negligibleChance;
            return -kinship;
        });
    }
    weights.assign(faces.size(), 1);
    const auto others = static_cast<float>(pool.size());
    Rows spread;
    drawHighest(pool, spread, kMostFaces - countOf(faces),
                [&](Row row) { return hashed(0, family.table[row].id) >> 40; });
    for (const Row row : spread) {
        faces.push_back(row);
        weights.push_back(others / static_cast<float>(spread.size()));
    }
}

Rows GroupSample::rowsOf(Mask mask) const {
    Rows rows;
    rows.reserve(std::popcount(mask));
    for (; mask != 0; mask &= mask - 1) rows.push_back(faces[std::countr_zero(mask)]);
    return rows;
}

float GroupSample::weightOf(Mask mask) const {
    float sum = 0;
    float heaviest = 1;
    for (; mask != 0; mask &= mask - 1) {
        sum += weights[std::countr_zero(mask)];
        heaviest = std::max(heaviest, weights[std::countr_zero(mask)]);
    }
    // One odd face in a sample is no sign of others like it.
    return sum - (heaviest - 1);
}

Mask GroupSample::nearest(const FaceTable& table, Row row) const {
    if (const auto own = std::ranges::find(faces, row); own != faces.end())
        return Mask{1} << (own - faces.begin());
    const auto nearest = std::ranges::max_element(
        faces, {}, [&](Row each) { return dot(table.vector(row), table.vector(each)); });
    return nearest == faces.end() ? 0 : Mask{1} << (nearest - faces.begin());
}

std::vector<Mask> GroupSample::clusters(const FamilyModel& family, Mask these, Mask those) const {
    const int count = countOf(faces);
    std::vector<Mask> live;
    std::vector<std::vector<float>> similarity(count, std::vector<float>(count));
    for (int i = 0; i < count; ++i) {
        live.push_back(Mask{1} << i);
        for (int j = 0; j < i; ++j)
            similarity[i][j] = similarity[j][i] = dot(family.whitened(faces[i]), family.whitened(faces[j]));
    }
    std::vector<Mask> formed = live;
    while (true) {
        int into = kNone;
        int from = kNone;
        float highest = -INFINITY;
        for (int i = 0; i < count; ++i) {
            for (int j = 0; live[i] != 0 && j < i; ++j) {
                if (similarity[i][j] <= highest || live[j] == 0) continue;
                if (((live[i] | live[j]) & these) != 0 && ((live[i] | live[j]) & those) != 0) continue;
                highest = similarity[i][j];
                from = i;
                into = j;
            }
        }
        if (into == kNone) return formed;
        const float share = static_cast<float>(std::popcount(live[from])) /
                            static_cast<float>(std::popcount(live[from] | live[into]));
        for (int k = 0; k < count; ++k)
            similarity[into][k] = similarity[k][into] =
                std::lerp(similarity[into][k], similarity[from][k], share);
        formed.push_back(live[into] |= std::exchange(live[from], 0));
    }
}

Rows facesSidingWith(const FamilyModel& family, Row a, Row b) {
    const Constraints& constraints = family.constraints;
    const int group = family.partition.groupOf(a);
    const GroupSample sample(family, group, {a, b});
    Mask these = 0;
    Mask those = 0;
    for (int i = 0; i < countOf(sample.faces); ++i) {
        if (constraints.block(sample.faces[i]) == constraints.block(a)) these |= Mask{1} << i;
        if (constraints.block(sample.faces[i]) == constraints.block(b)) those |= Mask{1} << i;
    }
    Mask side = 0;
    for (const Mask cluster : sample.clusters(family, these, those))
        if ((cluster & these) != 0) side |= cluster;

    // A block goes where most of its faces would.
    std::unordered_map<Row, int> leaning;
    const bool fewLeave = std::has_single_bit(side) && !sample.isWhole;
    for (const Row row : family.partition.faces(group)) {
        const bool leaves =
            !fewLeave && family.table[row].described && (sample.nearest(family.table, row) & side) != 0;
        leaning[constraints.block(row)] += leaves ? 1 : -1;
    }
    leaning[constraints.block(a)] = 1;
    leaning[constraints.block(b)] = -1;
    Rows leaving;
    for (const Row row : family.partition.faces(group))
        if (leaning[constraints.block(row)] > 0) leaving.push_back(row);
    return leaving;
}

}  // namespace likeness::people
