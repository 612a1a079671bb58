#include "core/people/questions/offers.h"

namespace likeness::people {

float Asking::priorityOf(const Hypothesis& hypothesis) const {
    const Knowledge& known = picker.known;
    const auto isStranger = [&](const Rows& faces) {
        const int group = known.partition.groupOf(faces.front());
        return known.partition.size(group) <= kTuning.seldomSeen && known.nameOf(group) == kNone;
    };
    return anyoneIsNamed && isStranger(hypothesis.these) && isStranger(hypothesis.those)
               ? kTuning.strangerDiscount
               : 1;
}

float Asking::yieldOf(const Hypothesis& hypothesis, float recognition) const {
    // Without trusted embeddings nothing is grouped unasked, so even a long shot has to be asked.
    if (!picker.known.options.trustEmbeddings) return recognition;
    constexpr float kLeastChance = 0.02F;
    const float wrong = std::max(hypothesis.chanceWrong, kLeastChance);
    const float byLooks = (1 - kTuning.unsureByLooks) * std::min(1 - kTuning.errorByLooks / wrong, 0.F);
    const float slips =
        hypothesis.forecast.isCheck ? 0 : kTuning.harmOfSlip * (1 - picker.answerer.agreement());
    return std::lerp(byLooks, 1 - slips / wrong, recognition);
}

bool Asking::isWorth(const Hypothesis& hypothesis, float yield, double seconds) const {
    if (hypothesis.sureError * priorityOf(hypothesis) * yield < leastPerSecond * seconds ||
        picker.anyTaken(hypothesis.these))
        return false;
    // Whoever mixes up two sisters would do so again, so the second opinion is left to another.
    return !hypothesis.forecast.isCheck || !picker.othersAreAnswering() ||
           !picker.hasCompared(hypothesis.these, hypothesis.those);
}

}  // namespace likeness::people
