#include "core/people/questions/face_picker.h"

namespace likeness::people {

FacePicker::FacePicker(const Knowledge& knowledge, const std::string& name, const std::vector<FaceId>& taken)
    : known(knowledge), answerer(knowledge.reliability.of(name)) {
    for (const FaceId face : taken) {
        const Row row = known.table.find(face);
        if (row == kNone) continue;
        taken_.insert(row);
        takenGroups_.insert(known.partition.groupOf(row));
    }
}

float FacePicker::recognition(Row row) const {
    if (!known.canShow(row) || !known.table[row].described) return 0;
    const float chance = answerer.recognition(known, row);
    return chance < kTuning.unknownBelow ? 0 : chance;
}

std::vector<FacePicker::Pick> FacePicker::picksOf(const Rows& faces, const Rows& opposite) const {
    // Beside the cosine to the set's centre.
    constexpr float kForPoorness = -0.1F;
    constexpr float kForRecognition = 1.5F;
    constexpr float kForConfirmed = 0.4F;  // an answer about such a face holds for its whole block
    constexpr float kForRepeat = -0.3F;
    const Constraints& constraints = known.constraints;
    std::vector<Pick> picks;
    if (faces.empty()) return picks;
    const FaceSet set(known.table, known.metric, faces, 1);
    const Row core = constraints.block(known.coreOf(faces));
    const bool hasCore = constraints.blockSize(core) > 1 || constraints.name(core) != kNone;
    for (const Row row : faces) {
        const float chance = recognition(row);
        if (chance == 0) continue;
        float merit = dot(known.whitened(row), set.centre) + kForPoorness * known.table.poorness(row) +
                      kForRecognition * chance + known.calibration.interest(known, row);
        if (hasCore && constraints.block(row) == core) merit += kForConfirmed;
        for (const Constraints::Link& link : constraints.links(row))
            if (std::ranges::find(opposite, link.other) != opposite.end()) merit += kForRepeat;
        picks.push_back({row, merit, chance});
    }
    std::ranges::stable_sort(picks, std::greater{}, &Pick::merit);
    return picks;
}

Rows FacePicker::sampleOf(int group) const {
    constexpr int kMore = 16;
    Rows sample = known.faceSet(group).sample;
    if (countOf(sample) == known.partition.size(group)) return sample;
    Rows more = known.partition.faces(group);
    const Row core = known.constraints.block(known.coreOf(more));
    keepHighest(more, kMore,
                [&](Row row) { return known.canShow(row) ? 1 + (known.constraints.block(row) == core) : 0; });
    sample.insert(sample.end(), more.begin(), more.end());
    sortUnique(sample);
    return sample;
}

bool FacePicker::canPair(Row a, Row b) const {
    const auto photoOf = [&](Row row) {
        return known.table[known.originals[row] == kNone ? row : known.originals[row]].photo;
    };
    return photoOf(a) != photoOf(b) && known.table[a].photo != known.table[b].photo &&
           !known.constraints.wasAsked(a, b) && !answerer.wasUnsure(a, b);
}

bool FacePicker::hasCompared(const Rows& these, const Rows& those) const {
    return std::ranges::any_of(these, [&](Row row) {
        return std::ranges::any_of(known.constraints.links(row), [&](const Constraints::Link& link) {
            return answerer.saidYesOrNo(row, link.other) && std::ranges::count(those, link.other) > 0;
        });
    });
}

bool FacePicker::anyTaken(const Rows& faces) const {
    return std::ranges::any_of(faces, [&](Row row) { return taken_.contains(row); });
}

}  // namespace likeness::people
