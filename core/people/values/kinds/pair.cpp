#include "core/people/values/kinds/pair.h"

namespace likeness::people {
namespace {

Step ignoringOne(const Pair& pair, const Answer& answer, const std::string& otherAnswers) {
    if (isChoice(answer, Choice::IgnoreLeft)) return answered(Ignoring{{pair.left}});
    if (isChoice(answer, Choice::IgnoreRight)) return answered(Ignoring{{pair.right}});
    throw UnfitAnswer("The answer must be one of " + otherAnswers + ", unsure, ignore-left, ignore-right.");
}

}  // namespace

Step SameQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Yes)) return answered(Comparison{left, right, true, forecast, people});
    if (isChoice(answer, Choice::No)) return answered(Comparison{left, right, false, forecast, people});
    if (isChoice(answer, Choice::Unsure)) return answered(Comparison{left, right});
    return ignoringOne(*this, answer, "yes, no");
}

Step GreaterQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Left)) return answered(Order{left, right});
    if (isChoice(answer, Choice::Right)) return answered(Order{right, left});
    if (isChoice(answer, Choice::Unsure)) return answered(Order{left, right, true});
    if (isChoice(answer, Choice::DifferentPeople)) return answered(Comparison{left, right, false});
    return ignoringOne(*this, answer, "left, right");
}

}  // namespace likeness::people
