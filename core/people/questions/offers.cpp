#include "core/people/questions/offers.h"

namespace likeness::people {

std::optional<Offer> better(std::optional<Offer> a, std::optional<Offer> b) {
    return !a || (b && b->perSecond() > a->perSecond()) ? std::move(b) : std::move(a);
}

float OfferContext::priorityOf(const Hypothesis& hypothesis) const {
    const FamilyModel& family = picker.family;
    const auto isStranger = [&](const Rows& faces) {
        const int group = family.partition.groupOf(faces.front());
        return family.partition.size(group) <= kTuning.seldomSeen && family.nameOf(group) == kNone;
    };
    return anyoneIsNamed && isStranger(hypothesis.these) && isStranger(hypothesis.those)
               ? kTuning.strangerDiscount
               : 1;
}

float OfferContext::yieldOf(const Hypothesis& hypothesis, float recognition) const {
    // Without trusted embeddings nothing is grouped unasked, so even a long shot has to be asked.
    if (!picker.family.options.trustEmbeddings) return recognition;
    const float wrong = std::max(hypothesis.chanceWrong, kTuning.negligibleChance);
    const float byLooks = (1 - kTuning.unsureByLooks) * std::min(1 - kTuning.errorByLooks / wrong, 0.F);
    const float slips =
        hypothesis.forecast.isCheck ? 0 : kTuning.harmOfSlip * (1 - picker.answerer.agreement());
    return std::lerp(byLooks, 1 - slips / wrong, recognition);
}

bool OfferContext::isWorth(const Hypothesis& hypothesis, float yield, double seconds) const {
    if (hypothesis.sureError * priorityOf(hypothesis) * yield < leastPerSecond * seconds ||
        picker.anyTaken(hypothesis.these))
        return false;
    // Whoever mixes up two sisters would do so again, so the second opinion is left to another.
    return !hypothesis.forecast.isCheck || !picker.othersAreAnswering() ||
           !picker.hasCompared(hypothesis.these, hypothesis.those);
}

}  // namespace likeness::people
