#pragma once

#include <cstdint>
#include <vector>

#include "core/crowd/error_model.h"
#include "core/crowd/vote.h"

namespace likeness::crowd {

/// The risk of one vote below which no more of a budget is spent on it.
constexpr double kNegligibleRisk = 1e-9;

/// How each level of a tournament decides its matches.
struct Plan {
    /// N_L, from the level above the leaves up to the root.
    std::vector<VoteRule> levels;
    /// In a plan for δ, what each level may risk; 0 for the lowest levels, which share their allowance.
    std::vector<double> allowedRisks{};

    /// log₂ X: how many of the lowest levels ask once.
    int lowerLevels() const;
};

/// Chooses X and N_L for the top k of n items in random order.
///
/// Each of the top k has one match to win at each level, against the best of at most 2^(level−1) random
/// items. That fixes the distribution of the gap in rank, and with it the risk of losing. The sum over the
/// levels, times k, bounds the chance of a wrong result. This derivation is ours, not the authors'.
class Planner {
public:
    Planner(int n, int k, const ErrorModel& error, Stopping stopping);

    /// The largest X whose levels risk at most δ/2. The levels above assume the worst gap, and share the
    /// other half of δ by their number of matches.
    Plan forDelta(double delta) const;

    /// Spends `budget` expected questions where they lower the risk most. The first `played` levels of `plan`
    /// are kept, and cost only their replays.
    Plan forBudget(std::int64_t budget, Plan plan = {}, int played = 0) const;

    /// An upper bound on the chance of a wrong result.
    double risk(const Plan& plan) const;
    /// An upper bound on the expected number of questions, for a crowd within the error model. The first
    /// `played` levels cost only their replays.
    double questionBound(const Plan& plan, int played = 0) const;

    /// Of one level, from 0 above the leaves: its matches with their replays, and the chance that one of the
    /// top k loses there under `rule`.
    int matchesAt(int level) const { return levels_[level].matches + levels_[level].replays; }
    double riskAt(int level, const VoteRule& rule) const { return levels_[level].risk(rule); }

    /// What asking once risks at a level, exactly. riskAt() merges similar gaps, and so rounds up.
    static double riskOfAskingOnce(int n, int level, const ErrorModel& error);

    /// The most matches that a tournament plays, replays included.
    static std::int64_t mostMatches(int n, int k);

private:
    struct Opponent {
        double chance;
        double error;
    };
    struct Level {
        int matches;
        int replays;
        std::vector<Opponent> opponents;

        double risk(const VoteRule& rule) const;
    };

    static std::vector<Level> levelsOf(int n, int k);
    static std::vector<Opponent> opponentsAmong(int n, int rivals, const ErrorModel& error, bool merging);

    int k_;
    double worstError_;
    Stopping stopping_;
    std::vector<Level> levels_;
};

}  // namespace likeness::crowd
