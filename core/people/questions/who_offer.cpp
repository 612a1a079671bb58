#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

std::optional<Offer> whoAmong(const Asking& asking, const Rows& faces, float gain) {
    const FacePicker& picker = asking.picker;
    if (picker.anyTaken(faces)) return std::nullopt;
    // Each face that they could not name makes it likelier that they do not know the person.
    constexpr float kAfterFailure = 0.35F;
    for (const Row row : faces)
        if (picker.answerer.wasAskedWho(row) && picker.recognition(row) == 0) gain *= kAfterFailure;
    for (const FacePicker::Pick& pick : picker.picksOf(faces)) {
        if (picker.answerer.wasAskedWho(pick.row)) continue;
        const Offer offer{{WhoQuestion{picker.known.table[pick.row].id}}, gain * pick.recognition};
        if (offer.perSecond() >= asking.leastPerSecond) return offer;
    }
    return std::nullopt;
}

/// A small group may be a stranger, whom nobody will know.
float luckWith(const FacePicker& picker, int group) {
    return picker.known.partition.size(group) <= kTuning.seldomSeen ? picker.answerer.luckWithLoners() : 1;
}

}  // namespace

float gainOfNaming(const FacePicker& picker, int group) {
    const Knowledge& known = picker.known;
    const int size = known.partition.size(group);
    if ((size <= kTuning.seldomSeen && !known.effort.namesSmallGroups) || known.isBystander(group)) return 0;
    const float luck = luckWith(picker, group);
    return (kTuning.nameGain * static_cast<float>(size - 1) + kTuning.loneGain * luck) * luck *
           known.calibration.interest(known, known.partition.faces(group).front());
}

std::optional<Offer> offerUnknownFace(const Asking& asking) {
    const FacePicker& picker = asking.picker;
    Rows faces;
    std::ranges::set_difference(picker.known.reliability.unknownToSomebody(), picker.answerer.unknown(),
                                std::back_inserter(faces));
    std::erase_if(faces, [&](Row row) {
        return !picker.known.constraints.isUnidentified(row) || picker.anyTaken({row});
    });
    if (faces.empty()) return std::nullopt;
    const auto luck = [&](Row row) { return luckWith(picker, picker.known.partition.groupOf(row)); };
    keepHighest(faces, 1, [&](Row row) { return picker.recognition(row) * luck(row); });
    return whoAmong(asking, faces, kTuning.loneGain * luck(faces.front()));
}

std::optional<Offer> offerWho(const Asking& asking, int group, std::span<const Hypothesis> hypotheses) {
    const Knowledge& known = asking.picker.known;
    if (known.nameOf(group) == kNone) {
        // A name settles the group against every named person at once.
        float gain = gainOfNaming(asking.picker, group);
        for (const Hypothesis& hypothesis : hypotheses)
            if (hypothesis.rival != kNone && known.nameOf(hypothesis.rival) != kNone)
                gain += hypothesis.error;
        return whoAmong(asking, asking.picker.sampleOf(group), gain);
    }
    for (const Hypothesis& hypothesis : hypotheses) {
        if (hypothesis.rival != kNone || !asking.isWorth(hypothesis, 1, WhoQuestion().seconds())) continue;
        // Naming the side that holds the name already would say nothing of the other.
        const bool holdsName =
            !hypothesis.forecast.isCheck && known.constraints.name(known.coreOf(hypothesis.these)) != kNone;
        if (auto offer = whoAmong(asking, holdsName ? hypothesis.those : hypothesis.these,
                                  kTuning.whoBonus * hypothesis.error))
            return offer;
    }
    return std::nullopt;
}

}  // namespace likeness::people
