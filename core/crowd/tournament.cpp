#include "core/crowd/tournament.h"

#include <algorithm>
#include <cmath>

#include "core/crowd/bracket.h"
#include "core/crowd/recheck.h"

namespace likeness::crowd {
namespace {

/// Under a budget, a level's long votes may not eat into this share of what is planned for after it.
constexpr double kKeptShare = 0.75;

/// Plays the nodes [first, last) of a level in `poll`, and returns how many matches that took. It notes each
/// loser in `beatenBy`, unless that is empty.
Task<int> playNodes(Bracket& bracket, Items& beatenBy, Poll& poll, int level, int first, int last) {
    std::vector<int> contested;
    for (int node = first; node < last; ++node) {
        const auto [left, right] = bracket.players(level, node);
        if (left == kNoItem || right == kNoItem) {
            bracket.fill(level, node, std::max(left, right));
        } else {
            poll.add(left, right);
            contested.push_back(node);
        }
    }
    co_await poll;
    for (std::size_t match = 0; match < contested.size(); ++match) {
        bracket.fill(level, contested[match], poll.winner(match));
        if (!beatenBy.empty()) beatenBy[poll.loser(match)] = poll.winner(match);
    }
    co_return static_cast<int>(contested.size());
}

int entrantsWithin(std::int64_t budget, int n, int k) {
    int entrants = static_cast<int>(std::clamp<std::int64_t>(budget, k - 1, n - 1)) + 1;
    while (entrants > k && Planner::mostMatches(entrants, k) > budget) --entrants;
    return entrants;
}

}  // namespace

Task<Items> tournament(Session& session, Items items, int k, double delta) {
    Items ranking;
    k = std::min(k, static_cast<int>(items.size()));
    if (k == 0) co_return ranking;

    const Settings& settings = session.settings();
    session.random().shuffle(items);
    if (settings.budget)
        items.resize(entrantsWithin(session.budgetLeft(), static_cast<int>(items.size()), k));
    const int n = static_cast<int>(items.size());
    const Planner planner(n, k, settings.error, settings.stopping);
    Plan plan = settings.budget ? planner.forBudget(session.budgetLeft()) : planner.forDelta(delta);
    session.report<TournamentDrawn>(items, plan);

    Bracket bracket(session, items);
    const bool rechecks = settings.budget && session.remembersVotes();
    Items beatenBy(rechecks ? settings.n : 0, kNoItem);
    std::int64_t matchesLeft = Planner::mostMatches(n, k);
    for (int level = 1; level <= bracket.height(); ++level) {
        if (settings.budget && level > 1) {
            plan = planner.forBudget(session.budgetLeft(), plan, level - 1);
            session.report<PlanRevised>(plan);
        }
        Poll poll(session, level <= plan.lowerLevels() ? Purpose::LowerMatch : Purpose::UpperMatch,
                  plan.levels[level - 1]);
        matchesLeft -= bracket.width(level - 1) / 2;
        if (settings.budget)
            poll.reserve(std::max<std::int64_t>(
                matchesLeft, std::llround(kKeptShare * planner.questionBound(plan, level))));
        Task<int> matches = playNodes(bracket, beatenBy, poll, level, 0, bracket.width(level));
        co_await matches;
    }

    while (true) {
        ranking.push_back(bracket.root());
        session.report<WinnerTaken>(ranking.back(), static_cast<int>(ranking.size()) - 1);
        if (static_cast<int>(ranking.size()) == k) break;
        const int leaf = bracket.leafOfRoot();
        for (int level = 0; level <= bracket.height(); ++level) bracket.fill(level, leaf >> level, kNoItem);
        for (int level = 1; level <= bracket.height(); ++level) {
            Poll poll(session, Purpose::Replay, plan.levels[level - 1]);
            if (level > 1) --matchesLeft;
            poll.reserve(matchesLeft);
            Task<int> match = playNodes(bracket, beatenBy, poll, level, leaf >> level, (leaf >> level) + 1);
            co_await match;
        }
    }
    if (rechecks) {
        Task<Items> checked = recheck(session, ranking, beatenBy);
        ranking = co_await checked;
    }
    co_return ranking;
}

}  // namespace likeness::crowd
