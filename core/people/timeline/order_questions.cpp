#include "core/people/timeline/order_questions.h"

namespace likeness::people {

std::optional<Proposal> proposeOrder(const PersonModel& model, int top) {
    if (model.graph().leavesNothingOpen()) return std::nullopt;
    const TimelineOptions::Questions& options = model.evidence().options().questions;
    const bool leavesNoGuess = model.evidence().options().leavesNoGuess;
    const bool wholeLine = top == 0 || top > PersonModel::kMostJoint / 2;
    const double leastChance = leavesNoGuess ? 0
                               : wholeLine   ? options.leastChanceOrder
                                             : options.leastChanceNewest;
    const PersonModel::Window window = model.window(
        wholeLine ? nodesToOrder(model) : nodesForNewest(model, top), PersonModel::Ties::AsCloseInAge);

    const int count = countOf(window.nodes);
    std::optional<Proposal> best;
    std::vector<bool> isInDoubt(count);
    double likeliestUpset = 0;
    for (int newer = count - 1; newer >= (wholeLine ? 0 : std::max(count - top, 0)); --newer) {
        for (int older = newer - 1; older >= 0; --older) {
            if (window.isSettled(older, newer)) continue;
            const Normal gap = window.belief.of(LifeBelief::gap(older, newer));
            const double upset = (-gap).chanceAbove(0);
            if (upset < leastChance || !isWorthComparing(model, window.nodes[older], window.nodes[newer]))
                continue;
            isInDoubt[older] = true;
            likeliestUpset = std::max(likeliestUpset, upset);
            const double gain =
                std::min(upset, 0.5) * (wholeLine ? gap.deviation() : std::sqrt(gap.deviation()));
            if (best && gain <= best->gain) continue;
            best = {pairOf(model.evidence(), faceToShow(model, window.nodes[older]),
                           faceToShow(model, window.nodes[newer])),
                    gain};
        }
    }
    if (!best) return std::nullopt;
    const double offChain = countOf(model.order()) - countOf(model.graph().longestChain());
    best->questions = std::ceil(
        static_cast<double>(std::count(isInDoubt.begin(), isInDoubt.end(), true)) *
        (wholeLine ? options.perOpenOrder * std::max(1.0, offChain / count) : options.perOpenNewest));
    best->isOptional = likeliestUpset < options.optionalChance;
    return best;
}

}  // namespace likeness::people
