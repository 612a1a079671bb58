#include "core/people/evidence/care_record.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/people/resemblance/numbers.h"
#include "core/people/values/tuning.h"

namespace likeness::people {

float surpriseAt(double expected, double atRandom) {
    const double careful = std::lerp(atRandom, expected, 2 * kTuning.mostSureChance - 1.0);
    return std::max(static_cast<float>(std::log(atRandom / careful)), -kTuning.sureOdds);
}

float surpriseOfChoice(double expected) {
    return std::abs(2 * expected - 1) >= 2 * sigmoid(kTuning.sureOdds) - 1 ? surpriseAt(expected, 0.5) : 0;
}

CareRecord::CareRecord(const std::vector<const Statement*>& answers, bool isOwner)
    : oddsNow_(isOwner ? -INFINITY : -kTuning.sureOdds), needsTesting_(!isOwner) {
    if (isOwner) {
        carelessOdds_.assign(answers.size(), oddsNow_);
        return;
    }
    for (auto first = answers.begin(); first != answers.end();) {
        auto last = std::adjacent_find(first, answers.end(), [](const Statement* one, const Statement* next) {
            return one->origin != next->origin || isNewSitting(one->time, next->time);
        });
        const auto end = last == answers.end() ? last : last + 1;
        judgeSitting({std::exchange(first, end), end});
    }
    for (const float odds : carelessOdds_)
        carelessShare_ += sigmoid(odds) / static_cast<float>(answers.size());
    if (!answers.empty()) lastTime_ = answers.back()->time;
}

bool CareRecord::isNewSitting(std::int64_t before, std::int64_t now) {
    constexpr std::int64_t kLongestPause = 3600;
    return now - before > kLongestPause;
}

void CareRecord::judgeSitting(std::span<const Statement* const> answers) {
    const auto carried = [](float odds) {
        return std::clamp(odds, -kTuning.changeOfHands, kTuning.changeOfHands);
    };
    // The ticks of one sheet err together, as when its person is mistaken, so a step's surprise is capped.
    std::vector<float> surprises;
    std::vector<int> stepOf;
    for (const Statement* answer : answers) {
        if (!answer->continuesStep || surprises.empty()) surprises.push_back(0);
        surprises.back() += answer->surprise;
        if (const auto* said = answer->as<Comparison>();
            said && said->same && said->forecast && said->forecast->votes == 0)
            surprises.back() +=
                surpriseOfChoice(sigmoid(*said->same ? said->forecast->logOdds : -said->forecast->logOdds));
        stepOf.push_back(countOf(surprises) - 1);
    }
    for (float& each : surprises) each = std::clamp(each, -kTuning.mostOddsByLooks, kTuning.mostOddsByLooks);

    const float prior = -kTuning.sureOdds;
    std::vector<float> odds;
    int doubtfulSteps = 0;
    for (const float surprise : surprises) {
        odds.push_back((odds.empty() ? prior : carried(odds.back())) + surprise);
        doubtfulSteps = odds.back() > prior - kTuning.sureOdds ? doubtfulSteps + 1 : 0;
    }
    oddsNow_ = odds.back();
    // A phone may change hands among hard questions, where no answer is surprising.
    constexpr int kStretch = 2 * kTuning.patience;
    const bool hasLongShownNothing =
        surprises.size() % kStretch == 0 &&
        std::reduce(surprises.end() - kStretch, surprises.end()) > -kTuning.mostOddsByLooks;
    needsTesting_ = hasLongShownNothing || (doubtfulSteps > 0 && doubtfulSteps < kTuning.patience);

    float later = 0;
    for (int step = countOf(odds) - 1; step >= 0; --step) {
        odds[step] += later;
        later = carried(later + surprises[step]);
    }
    for (const int step : stepOf) carelessOdds_.push_back(odds[step]);
}

}  // namespace likeness::people
