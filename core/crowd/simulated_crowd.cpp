#include "core/crowd/simulated_crowd.h"

#include <algorithm>
#include <cmath>

namespace likeness::crowd {

Answer SimulatedCrowd::operator()(const Question& question) {
    const Item left = question.left;
    const Item right = question.right;
    if (question.kind == QuestionKind::Same)
        return yesIf((truth_.type(left) == truth_.type(right)) != random_.chance(model_.typeError()));

    const int rankGap = truth_.rank(left) - truth_.rank(right);
    const double error =
        model_.valueError(std::abs(rankGap), std::abs(truth_.value(left) - truth_.value(right)));
    if (model_.kind() != ErrorModel::Kind::Human) return yesIf((rankGap > 0) != random_.chance(error));

    constexpr double kSlips = ErrorModel::kHumanSlips;
    const std::uint64_t pair =
        static_cast<std::uint64_t>(std::max(left, right)) << 32 | std::min(left, right);
    const bool misleading = Random(seed_, pair).chance((error - kSlips) / (1 - 2 * kSlips));
    const bool wrong = misleading != random_.chance(kSlips);
    return yesIf((rankGap > 0) != wrong);
}

}  // namespace likeness::crowd
