#include "core/crowd/heats.h"

#include <algorithm>
#include <cmath>

namespace likeness::crowd {
namespace {

int heatSize(const HeatStage& stage, int heat) {
    return stage.players / stage.heats + (heat < stage.players % stage.heats ? 1 : 0);
}

std::vector<Items> dealHeats(const Items& items, const HeatStage& stage) {
    std::vector<Items> heats;
    auto next = items.begin();
    for (int heat = 0; heat < stage.heats; ++heat) {
        heats.emplace_back(next, next + heatSize(stage, heat));
        next += heatSize(stage, heat);
    }
    return heats;
}

Items fewestLosses(std::vector<Items>& heats, const Poll& poll, int k, int n) {
    std::vector<int> losses(n);
    for (std::size_t match = 0; match < poll.size(); ++match) ++losses[poll.loser(match)];
    Items survivors;
    for (Items& heat : heats) {
        std::stable_sort(heat.begin(), heat.end(), [&](Item a, Item b) { return losses[a] < losses[b]; });
        survivors.insert(survivors.end(), heat.begin(),
                         heat.begin() + std::min(k, static_cast<int>(heat.size())));
    }
    return survivors;
}

}  // namespace

std::vector<HeatStage> planHeats(int n, int k, int rounds) {
    std::vector<HeatStage> stages;
    for (int players = n; players > 1; --rounds) {
        const double shrink = std::pow(static_cast<double>(players) / k, 1 / (std::exp2(rounds) - 1));
        const int size =
            rounds == 1 ? players : std::max(2 * k, static_cast<int>(std::ceil(k * shrink - 1e-9)));
        HeatStage stage{players, (players + size - 1) / size, 0};
        players = 0;
        for (int heat = 0; heat < stage.heats; ++heat) {
            const std::int64_t entrants = heatSize(stage, heat);
            stage.pairs += entrants * (entrants - 1) / 2;
            players += std::min(k, heatSize(stage, heat));
        }
        stages.push_back(stage);
        if (stage.heats == 1) break;
    }
    return stages;
}

double matchesToWin(const std::vector<HeatStage>& stages, int k) {
    double mustWin = 0;
    for (const HeatStage& stage : stages)
        mustWin += std::min(static_cast<double>(stage.pairs), k * (heatSize(stage, 0) - 1.0));
    return std::max(1.0, mustWin);
}

VoteRule heatRule(const std::vector<HeatStage>& stages, int k, double delta, const ErrorModel& error) {
    return VoteRule::forRisk(Stopping::Majority, delta / matchesToWin(stages, k), error.valueError(1));
}

Task<Items> playHeats(Session& session, Items items, int k, double delta, int rounds) {
    const std::vector<HeatStage> stages = planHeats(static_cast<int>(items.size()), k, rounds);
    const VoteRule rule = heatRule(stages, k, delta, session.settings().error);
    session.random().shuffle(items);
    for (const HeatStage& stage : stages) {
        std::vector<Items> heats = dealHeats(items, stage);
        Poll poll(session, Purpose::Heat, rule);
        for (const Items& heat : heats)
            for (std::size_t a = 0; a < heat.size(); ++a)
                for (std::size_t b = a + 1; b < heat.size(); ++b) poll.add(heat[a], heat[b]);
        Items earlierWinners;
        for (std::size_t match = 0; match < poll.size(); ++match)
            if (poll.tally(match).total() > 0) earlierWinners.push_back(poll.winner(match));
        session.report<HeatsDrawn>(heats, rule, earlierWinners);
        co_await poll;
        items = fewestLosses(heats, poll, k, session.settings().n);
        session.report<HeatsDecided>(items);
    }
    co_return items;
}

}  // namespace likeness::crowd
