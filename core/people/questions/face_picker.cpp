#include "core/people/questions/face_picker.h"

namespace likeness::people {

FacePicker::FacePicker(const FamilyModel& model, const std::string& name, const std::vector<FaceId>& taken)
    : family(model), answerer(model.belief.of(name)) {
    for (const FaceId face : taken) {
        const Row row = family.table.find(face);
        if (row == kNone) continue;
        taken_.insert(row);
        takenGroups_.insert(family.partition.groupOf(row));
    }
}

float FacePicker::recognition(Row row) const {
    if (!family.canShow(row) || !family.table[row].described) return 0;
    const float chance = answerer.recognition(family, row);
    return chance < kTuning.unknownBelow ? 0 : chance;
}

std::vector<FacePicker::Pick> FacePicker::picksOf(const Rows& faces, const Rows& opposite) const {
    // Beside the cosine to the set's centre. An answer about a confirmed face holds for its whole block.
    constexpr float kPreference = 0.4F;
    const Constraints& constraints = family.constraints;
    std::vector<Pick> picks;
    if (faces.empty()) return picks;
    const FaceSet set(family.table, family.metric, faces, 1);
    const Row core = constraints.block(family.coreOf(faces));
    for (const Row row : faces) {
        const float chance = recognition(row);
        if (chance == 0) continue;
        float merit =
            dot(family.whitened(row), set.centre) + 2 * chance + family.calibration.interest(family, row);
        if (constraints.isKnownBy(core) && constraints.block(row) == core) merit += kPreference;
        for (const Constraints::Link& link : constraints.links(row))
            if (std::ranges::find(opposite, link.other) != opposite.end()) merit -= kPreference;
        picks.push_back({row, merit, chance});
    }
    std::ranges::stable_sort(picks, std::greater{}, &Pick::merit);
    return picks;
}

Rows FacePicker::sampleOf(int group) const {
    Rows sample = family.faceSet(group).sample;
    if (countOf(sample) == family.partition.size(group)) return sample;
    Rows more = family.partition.faces(group);
    const Row core = family.constraints.block(family.coreOf(group));
    keepHighest(more, FaceSet::kMostFaces / 2, [&](Row row) {
        return family.canShow(row) ? 1 + (family.constraints.block(row) == core) : 0;
    });
    sample.insert(sample.end(), more.begin(), more.end());
    sortUnique(sample);
    return sample;
}

bool FacePicker::canPair(Row a, Row b) const {
    const auto photoOf = [&](Row row) { return family.table[family.originalFace(row)].photo; };
    return photoOf(a) != photoOf(b) && family.table[a].photo != family.table[b].photo &&
           !family.constraints.wasAsked(a, b) && !answerer.saidYesOrNo(a, b) && !answerer.wasUnsure(a, b);
}

bool FacePicker::hasCompared(const Rows& these, const Rows& those) const {
    return std::ranges::any_of(these, [&](Row row) {
        return std::ranges::any_of(family.constraints.links(row), [&](const Constraints::Link& link) {
            return answerer.saidYesOrNo(row, link.other) && std::ranges::count(those, link.other) > 0;
        });
    });
}

bool FacePicker::anyTaken(const Rows& faces) const {
    return std::ranges::any_of(faces, [&](Row row) { return taken_.contains(row); });
}

}  // namespace likeness::people
