#include "core/crowd/plan.h"

#include <algorithm>

namespace likeness::crowd {

int Plan::lowerLevels() const {
    const auto repeats = [](const VoteRule& rule) { return rule.lead > 1; };
    return static_cast<int>(std::find_if(levels.begin(), levels.end(), repeats) - levels.begin());
}

std::vector<Planner::Level> Planner::levelsOf(int n, int k) {
    std::vector<Level> levels;
    for (int players = n; players > 1; players = (players + 1) / 2) {
        // A winner leaves one child of its lowest node empty, so that match is never replayed.
        const int replays = levels.empty() ? 0 : std::min(k, n) - 1;
        levels.push_back({players / 2, replays, {}});
    }
    return levels;
}

/// `merging` takes gaps within a tenth of each other at the error of the smallest, which keeps the bound
/// safe.
std::vector<Planner::Opponent> Planner::opponentsAmong(int n, int rivals, const ErrorModel& error,
                                                       bool merging) {
    std::vector<Opponent> opponents;
    double noneCloser = 1;
    for (int gap = 1; gap < n && noneCloser > 0;) {
        const double before = noneCloser;
        const double p = error.valueError(gap);
        for (const int end = std::min(n, gap + 1 + (merging ? gap / 10 : 0)); gap < end; ++gap)
            noneCloser *= std::max(0.0, 1 - static_cast<double>(rivals) / (n - gap));
        if (noneCloser < 1e-15 || p == error.valueError(n)) noneCloser = 0;
        opponents.push_back({before - noneCloser, p});
    }
    return opponents;
}

double Planner::Level::risk(const VoteRule& rule) const {
    double sum = 0;
    for (const Opponent& opponent : opponents) sum += opponent.chance * rule.risk(opponent.error);
    return sum;
}

Planner::Planner(int n, int k, const ErrorModel& error, Stopping stopping)
    : k_(std::max(1, std::min(k, n))),
      worstError_(error.valueError(1)),
      stopping_(stopping),
      levels_(levelsOf(n, k_)) {
    for (std::size_t level = 0; level < levels_.size(); ++level)
        levels_[level].opponents = opponentsAmong(n, 1 << level, error, true);
}

double Planner::riskOfAskingOnce(int n, int level, const ErrorModel& error) {
    return Level{0, 0, opponentsAmong(n, 1 << level, error, false)}.risk({});
}

Plan Planner::forDelta(double delta) const {
    const VoteRule once = VoteRule::withLead(stopping_, 1, worstError_);
    const double allowed = delta / k_;
    double spent = 0;
    Plan plan;
    auto level = levels_.begin();
    for (; level != levels_.end() && spent + level->risk(once) <= allowed / 2; ++level) {
        spent += level->risk(once);
        plan.levels.push_back(once);
        plan.allowedRisks.push_back(0);
    }
    double riskLeft = allowed / 2;
    double matchesLeft = 0;
    for (auto above = level; above != levels_.end(); ++above) matchesLeft += above->matches + above->replays;
    for (; level != levels_.end(); ++level) {
        const int matches = level->matches + level->replays;
        const double share = riskLeft * matches / matchesLeft;
        // The last level may take all that is left; the margin keeps rounding from leaving it nothing.
        plan.levels.push_back(VoteRule::forRisk(stopping_, share * (1 - 1e-9), worstError_));
        plan.allowedRisks.push_back(share);
        riskLeft -= plan.levels.back().risk(worstError_);
        matchesLeft -= matches;
    }
    return plan;
}

Plan Planner::forBudget(std::int64_t budget, Plan plan, int played) const {
    const int count = static_cast<int>(levels_.size());
    plan.levels.resize(played);
    plan.levels.resize(count, VoteRule::withLead(stopping_, 1, worstError_));
    const auto costAt = [&](int level, const VoteRule& rule) {
        const int matches = levels_[level].replays + (level < played ? 0 : levels_[level].matches);
        return matches * rule.expectedAnswers(worstError_);
    };
    struct Upgrade {
        VoteRule rule;
        double cost = 0;
        double gain = 0;
    };
    const auto upgradeAt = [&](int level) {
        const VoteRule& now = plan.levels[level];
        const VoteRule next = VoteRule::withLead(stopping_, now.lead + 1 + now.lead / 8, worstError_);
        const double riskNow = levels_[level].risk(now);
        return Upgrade{next, costAt(level, next) - costAt(level, now),
                       riskNow < kNegligibleRisk ? 0 : riskNow - levels_[level].risk(next)};
    };

    auto left = static_cast<double>(budget);
    std::vector<Upgrade> upgrades(count);
    for (int level = 0; level < count; ++level) {
        left -= costAt(level, plan.levels[level]);
        if (level >= played) upgrades[level] = upgradeAt(level);
    }
    while (true) {
        int best = -1;
        double bestRate = 0;
        for (int level = played; level < count; ++level) {
            const Upgrade& upgrade = upgrades[level];
            if (upgrade.cost > left || upgrade.gain <= bestRate * upgrade.cost) continue;
            best = level;
            bestRate = upgrade.gain / upgrade.cost;
        }
        if (best < 0) return plan;
        left -= upgrades[best].cost;
        plan.levels[best] = upgrades[best].rule;
        upgrades[best] = upgradeAt(best);
    }
}

double Planner::risk(const Plan& plan) const {
    double sum = 0;
    for (std::size_t level = 0; level < levels_.size(); ++level)
        sum += levels_[level].risk(plan.levels[level]);
    return std::min(1.0, sum * k_);
}

double Planner::questionBound(const Plan& plan, int played) const {
    double sum = 0;
    for (int level = 0; level < std::ssize(levels_); ++level)
        sum += (levels_[level].replays + (level < played ? 0 : levels_[level].matches)) *
               plan.levels[level].expectedAnswers(worstError_);
    return sum;
}

std::int64_t Planner::mostMatches(int n, int k) {
    std::int64_t sum = 0;
    for (const Level& level : levelsOf(n, k)) sum += level.matches + level.replays;
    return sum;
}

}  // namespace likeness::crowd
