// How a Grouping chooses its next question.
#include <numeric>

#include "core/people/grouping/grouping.h"

namespace likeness::people {
namespace {

std::optional<Question> firstQuestion(const Knowledge& known, const Review& found) {
    for (const Hypothesis& hypothesis : found.hypotheses)
        if (auto question = questionOn(known, hypothesis)) return question;
    return std::nullopt;
}

}  // namespace

const Review& Grouping::appraise(int group) {
    if (const auto fresh = reviews_.find(group); fresh != reviews_.end()) return fresh->second;
    const Review& found = reviews_[group] = review(known_, group);
    const auto askable = std::ranges::find_if(found.hypotheses, [&](const Hypothesis& hypothesis) {
        return questionOn(known_, hypothesis).has_value();
    });
    known_.partition.prospect(group) = {askable == found.hypotheses.end() ? 0 : askable->gain,
                                        likelyAsked({askable, found.hypotheses.end()})};
    return found;
}

std::optional<int> Grouping::mostPromising() {
    std::vector<std::pair<float, int>> hopes;
    for (int group = 0; group < known_.partition.slots(); ++group)
        if (const float gain = known_.partition.prospect(group).gain; gain >= leastGain(known_))
            hopes.emplace_back(gain, group);
    std::ranges::sort(hopes, std::greater{});
    std::pair<float, int> best{0, kNone};
    const auto lookAgain = [&](int group) {
        appraise(group);
        if (const float gain = known_.partition.prospect(group).gain; gain > 0)
            best = std::max(best, {gain, group});
    };
    // Prospects go stale, so the highest are looked at again until one holds up, or time is short.
    auto hope = hopes.begin();
    const int patience = known_.isSmall() ? 64 : 4;
    for (int looked = 0; hope != hopes.end() && *hope > best; ++looked, ++hope) {
        if (looked >= (best.second == kNone ? 2 * patience : patience)) break;
        lookAgain(hope->second);
    }
    // Thousands of a kind can fade together. Looking at random reaches another kind without passing them all.
    if (best.second == kNone) {
        std::ranges::sort(hope, hopes.end(), {},
                          [&](const auto& each) { return hashed(taken_, each.second); });
        for (; hope != hopes.end() && best.second == kNone; ++hope) lookAgain(hope->second);
    }
    return best.second == kNone ? std::nullopt : std::optional(best.second);
}

std::optional<Question> Grouping::next(std::optional<int> focus) {
    if (focus) {
        const Review found = review(known_, *focus, true);
        std::optional<Question> question = firstQuestion(known_, found);
        if (question) question->secondsLeft = 3 * ((countOf(found.hypotheses) + 1) / 2);
        return question;
    }
    if (!promising_) promising_ = mostPromising();
    if (!*promising_) return std::nullopt;
    std::optional<Question> question = firstQuestion(known_, appraise(**promising_));
    float open = 0;
    for (int group = 0; group < known_.partition.slots(); ++group)
        open += known_.partition.prospect(group).open;
    // The first answers firm up the calibration, and about half of the hypotheses fade with that.
    open *= 1 - 0.5F / (1 + static_cast<float>(taken_) / 15);
    if (question) question->secondsLeft = 3 * (std::max(1, static_cast<int>(std::lround(open))));
    return question;
}

std::vector<Question> Grouping::runnersUp(int most) const {
    std::vector<int> groups(known_.partition.slots());
    std::iota(groups.begin(), groups.end(), 0);
    std::erase_if(groups, [&](int group) { return known_.partition.prospect(group).gain <= 0; });
    keepHighest(groups, most, [&](int group) { return known_.partition.prospect(group).gain; });
    std::vector<Question> questions;
    for (const int group : groups)
        if (auto question = firstQuestion(known_, review(known_, group)))
            questions.push_back(std::move(*question));
    return questions;
}

}  // namespace likeness::people
