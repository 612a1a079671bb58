#include "core/crowd/recheck.h"

namespace likeness::crowd {
namespace {

/// Whether new answers put `challenger` ahead. Old ones alone move nothing, so observers see every change.
Task<bool> overtakes(Session& session, Item challenger, Item holder, VoteRule rule, VoteRule toOvertake) {
    if (session.budgetLeft() == 0) co_return false;
    const std::int64_t answersBefore = session.answers();
    Poll poll(session, Purpose::Recheck, rule);
    poll.demandOfYes(toOvertake);
    poll.add(challenger, holder);
    co_await poll;
    const bool decided = session.answers() > answersBefore && poll.isComplete(0);
    co_return decided ? poll.verdict(0) : false;
}

/// Moves the item at `place` up for as long as it wins, and returns where it stops.
Task<std::size_t> climb(Session& session, Items& ranking, std::size_t place, VoteRule rule) {
    for (; place > 0; --place) {
        Task<bool> vote = overtakes(session, ranking[place], ranking[place - 1], rule, rule);
        const bool won = co_await vote;
        if (!won) break;
        std::swap(ranking[place], ranking[place - 1]);
    }
    co_return place;
}

}  // namespace

Task<Items> recheck(Session& session, Items ranking, Items beatenBy) {
    const double p = session.settings().error.valueError(1);
    const int longestLead = VoteRule::forRisk(Stopping::Sequential, kNegligibleRisk, p).lead;
    // A ranked item has won many matches, so an outsider needs more than the pass's lead to displace it.
    const double outsidersChance = static_cast<double>(ranking.size()) / static_cast<double>(beatenBy.size());
    const int leadToEnter = VoteRule::forRisk(Stopping::Sequential, outsidersChance, p).lead;
    std::vector<bool> ranked(beatenBy.size());
    for (const Item item : ranking) ranked[item] = true;

    for (int lead = 1; lead <= longestLead && session.budgetLeft() > 0; ++lead) {
        const VoteRule rule = VoteRule::withLead(Stopping::Sequential, lead, p);
        const VoteRule toEnter = VoteRule::withLead(Stopping::Sequential, std::max(lead, leadToEnter), p);
        for (std::size_t place = 1; place < ranking.size(); ++place) {
            Task<std::size_t> rise = climb(session, ranking, place, rule);
            co_await rise;
        }
        for (Item item = 0; item < std::ssize(beatenBy) && session.budgetLeft() > 0; ++item) {
            if (ranked[item] || (beatenBy[item] != kNoItem && !ranked[beatenBy[item]])) continue;
            const Item last = ranking.back();
            Task<bool> vote = overtakes(session, item, last, rule, toEnter);
            const bool won = co_await vote;
            beatenBy[won ? last : item] = won ? item : last;
            if (!won) continue;
            ranked[last] = false;
            ranked[item] = true;
            ranking.back() = item;
            Task<std::size_t> rise = climb(session, ranking, ranking.size() - 1, rule);
            co_await rise;
        }
    }
    co_return ranking;
}

}  // namespace likeness::crowd
