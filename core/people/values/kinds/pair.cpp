#include "core/people/values/kinds/pair.h"

namespace likeness::people {
namespace {

Step ignoringOne(const Pair& pair, const Answer& answer, const std::string& otherAnswers) {
    if (isChoice(answer, Choice::IgnoreLeft)) return answered(EntryKind::Ignore, pair.left);
    if (isChoice(answer, Choice::IgnoreRight)) return answered(EntryKind::Ignore, pair.right);
    throw UnfitAnswer("The answer must be one of " + otherAnswers + ", unsure, ignore-left, ignore-right.");
}

}  // namespace

Step SameQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Yes)) return answered(EntryKind::Same, left, {right}, forecast);
    if (isChoice(answer, Choice::No)) return answered(EntryKind::Different, left, {right}, forecast);
    if (isChoice(answer, Choice::Unsure)) return answered(EntryKind::Unsure, left, {right});
    return ignoringOne(*this, answer, "yes, no");
}

Step GreaterQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Left)) return answered(EntryKind::Newer, left, {right});
    if (isChoice(answer, Choice::Right)) return answered(EntryKind::Newer, right, {left});
    if (isChoice(answer, Choice::Unsure)) return answered(EntryKind::Tie, left, {right});
    if (isChoice(answer, Choice::TwoPeople)) return answered(EntryKind::Different, left, {right});
    return ignoringOne(*this, answer, "left, right");
}

}  // namespace likeness::people
