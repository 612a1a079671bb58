#include <bit>

#include "core/people/grouping/group_sample.h"

namespace likeness::people {
namespace {

bool crosses(Seams::Mask set, Seams::Mask cut) {
    return (set & cut) != 0 && (set & ~cut) != 0;
}

bool anyCrosses(const std::vector<Seams::Mask>& sets, Seams::Mask cut) {
    return std::ranges::any_of(sets, [&](Seams::Mask set) { return crosses(set, cut); });
}

/// The sets of two or more faces that have one key.
template <class Key>
std::vector<Seams::Mask> setsBy(const Rows& faces, Key key) {
    std::map<int, Seams::Mask> byKey;
    for (int i = 0; i < countOf(faces); ++i) byKey[key(faces[i])] |= Seams::Mask{1} << i;
    std::vector<Seams::Mask> sets;
    for (const auto& [value, set] : byKey)
        if (!std::has_single_bit(set)) sets.push_back(set);
    return sets;
}

}  // namespace

Seams::Seams(const FamilyModel& family, int group) : sample(family, group) {
    const Constraints& constraints = family.constraints;
    blocks_ = setsBy(sample.faces, [&](Row row) { return constraints.block(row); });
    kept_ = setsBy(sample.faces, [&](Row row) {
        return constraints.keptWith(row) == kNone ? row : constraints.keptWith(row);
    });
    collectAnswers(family, group);

    cuts = sample.clusters(family);
    cuts.insert(cuts.end(), blocks_.begin(), blocks_.end());
    for (Mask& cut : cuts) {
        const Mask rest = sample.all() & ~cut;
        if (std::pair(sample.weightOf(rest), rest) < std::pair(sample.weightOf(cut), cut)) cut = rest;
    }
    sortUnique(cuts);
    const auto firm = setsBy(sample.faces, [&](Row row) { return constraints.firmBlock(row); });
    std::erase_if(cuts, [&](Mask cut) { return cut == 0 || anyCrosses(firm, cut); });
}

void Seams::collectAnswers(const FamilyModel& family, int group) {
    std::vector<std::pair<Row, Constraints::Link>> inside;
    for (const Row row : family.partition.faces(group)) {
        for (const Constraints::Link& link : family.constraints.links(row))
            if (link.other < row && family.partition.groupOf(link.other) == group)
                inside.emplace_back(row, link);
        if (const float weight = family.constraints.namingWeight(row); weight > 0)
            namings_.emplace_back(sample.nearest(family.table, row), weight);
    }
    keepHighest(inside, kTuning.rememberedAnswers, [](const auto& each) { return each.second.statement; });
    for (const auto& [row, link] : inside)
        answers_.emplace_back(sample.nearest(family.table, row) | sample.nearest(family.table, link.other),
                              link);
}

Relation Seams::across(Mask cut) const {
    Relation relation;
    for (const auto& [ends, link] : answers_)
        if (crosses(ends, cut)) relation.add(link);
    // Both sides were given one name. To part them, the namings of either side must all be slips.
    std::array<Relation, 2> sides;
    for (const auto& [face, weight] : namings_)
        sides[(face & cut) != 0 ? 0 : 1].add({.same = true, .weight = weight});
    const Relation weaker = std::ranges::min(sides, {}, &Relation::weight);
    relation.yes += weaker.yes;
    relation.weight += weaker.weight;
    // The answer that joins them may be about a face that the sample lacks.
    if (relation.yes == 0 && anyCrosses(blocks_, cut))
        relation.add({.same = true, .weight = kTuning.mostOddsByLooks});
    return relation;
}

bool Seams::isKeptAcross(Mask cut) const {
    return anyCrosses(kept_, cut);
}

}  // namespace likeness::people
