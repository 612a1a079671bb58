#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

std::optional<Offer> whoAmong(const OfferContext& context, const Rows& faces, float gain) {
    const FacePicker& picker = context.picker;
    if (picker.anyTaken(faces)) return std::nullopt;
    // Each face that they could not name makes it likelier that they do not know the person.
    for (const Row row : faces)
        if (picker.answerer.wasAskedWho(row) && picker.recognition(row) == 0)
            gain *= 1 - kTuning.unsureByLooks;
    // A photo that has the name on it makes the easiest question.
    std::vector<FacePicker::Pick> picks = picker.picksOf(faces);
    std::ranges::stable_partition(picks, [&](const FacePicker::Pick& pick) {
        return pick.recognition >= kTuning.easyFrom &&
               writtenNameOf(picker.family, pick.row).second != WrittenIn::Nowhere;
    });
    for (const FacePicker::Pick& pick : picks) {
        if (picker.answerer.wasAskedWho(pick.row)) continue;
        const Offer offer{{WhoQuestion{picker.family.table[pick.row].id}}, gain * pick.recognition};
        if (offer.perSecond() >= context.leastPerSecond) return offer;
    }
    return std::nullopt;
}

/// A small group may be a stranger, whom nobody will know.
float chanceOfKnowing(const FamilyModel& family, int group, float loneFaceSuccess) {
    return family.partition.size(group) <= kTuning.seldomSeen ? loneFaceSuccess : 1;
}

}  // namespace

float gainOfNaming(const FamilyModel& family, int group, float success) {
    if (family.isBystander(group)) return 0;
    const float chance = chanceOfKnowing(family, group, success);
    // A name that is guessed already has only to be confirmed.
    const float news =
        std::lerp(1.F, kTuning.guessedNameShare, family.circumstances.nameOf(family, group).chance);
    return news *
           (kTuning.nameGain * static_cast<float>(family.partition.size(group) - 1) +
            kTuning.loneGain * chance) *
           chance * family.calibration.interest(family, family.partition.faces(group).front());
}

std::optional<Offer> offerUnknownFace(const OfferContext& context, int group) {
    const FacePicker& picker = context.picker;
    const FamilyModel& family = picker.family;
    Rows faces = family.belief.unknownToSomebody();
    std::erase_if(faces, [&](Row row) {
        return family.partition.groupOf(row) != group || !family.constraints.isUnidentified(row) ||
               picker.anyTaken({row}) || std::ranges::binary_search(picker.answerer.unknown(), row);
    });
    keepHighest(faces, 1, [&](Row row) { return picker.recognition(row); });
    return whoAmong(context, faces,
                    kTuning.loneGain * chanceOfKnowing(family, group, picker.answerer.loneFaceSuccess()));
}

std::optional<Offer> offerWho(const OfferContext& context, int group,
                              std::span<const Hypothesis> hypotheses) {
    const FamilyModel& family = context.picker.family;
    if (family.nameOf(group) == kNone) {
        // A name settles the group against every named person at once.
        float gain = gainOfNaming(family, group, context.picker.answerer.loneFaceSuccess());
        for (const Hypothesis& hypothesis : hypotheses)
            if (hypothesis.rival != kNone && family.nameOf(hypothesis.rival) != kNone)
                gain += hypothesis.error;
        return whoAmong(context, context.picker.sampleOf(group), gain);
    }
    for (const Hypothesis& hypothesis : hypotheses) {
        if (hypothesis.rival != kNone || !context.isWorth(hypothesis, 1, WhoQuestion().seconds())) continue;
        // A guess that is probably right comes up on the person's sheet, in a fifth of the time.
        if (context.aim.takes<WhichQuestion>() && !hypothesis.forecast.isCheck &&
            hypothesis.chanceWrong < kTuning.worthNamingFrom)
            continue;
        // Naming the side that holds the name already would say nothing of the other.
        const bool holdsName =
            !hypothesis.forecast.isCheck && family.constraints.name(family.coreOf(hypothesis.these)) != kNone;
        // A name also tells where a misplaced face belongs, which makes up for its longer time.
        if (auto offer =
                whoAmong(context, holdsName ? hypothesis.those : hypothesis.these,
                         hypothesis.error * static_cast<float>(WhoQuestion().seconds() / Pair().seconds())))
            return offer;
    }
    return std::nullopt;
}

}  // namespace likeness::people
