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

float Asking::yieldOf(const Hypothesis& hypothesis, float recognition) {
    const float byLooks =
        (1 - kTuning.unsureByLooks) * (1 - kTuning.errorByLooks / std::max(hypothesis.chanceWrong, 0.02F));
    return std::lerp(kTuning.harm * std::min(byLooks, 0.F), 1.F, recognition);
}

bool Asking::isWorth(const Hypothesis& hypothesis, float yield, double seconds) const {
    return hypothesis.sureError * priorityOf(hypothesis) * yield >= leastPerSecond * seconds &&
           !picker.anyTaken(hypothesis.these);
}

}  // namespace likeness::people
