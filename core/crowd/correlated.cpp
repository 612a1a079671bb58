#include "core/crowd/correlated.h"

#include <algorithm>
#include <cmath>

#include "core/crowd/clustering.h"
#include "core/crowd/links.h"
#include "core/crowd/selection.h"

namespace likeness::crowd {
namespace {

Items concatenated(const std::vector<Items>& intervals) {
    Items list;
    for (const Items& interval : intervals) list.insert(list.end(), interval.begin(), interval.end());
    return list;
}

Task<std::vector<Items>> halveIntervals(Session& session, const std::vector<Items>& intervals,
                                        VoteRule rule) {
    All<Items> medians;
    for (const Items& interval : intervals)
        medians.add(selectRank(session, interval, static_cast<int>(interval.size()) / 2, rule));
    const std::vector<Items> partitioned = co_await medians;

    std::vector<Items> halves;
    for (const Items& interval : partitioned) {
        const auto median = interval.begin() + std::ssize(interval) / 2;
        if (median != interval.begin()) halves.emplace_back(interval.begin(), median);
        halves.emplace_back(median, interval.end());
    }
    session.report<IntervalsHalved>(halves);
    co_return halves;
}

/// Collapses an interval if it holds one type. The first item meets the others in batches that double, from
/// the far end, because a mixed interval shows itself in the first few.
Task<bool> collapseIfUniform(Session& session, Links& links, Items& interval, VoteRule rule) {
    std::size_t unchecked = interval.size() - 1;
    for (std::size_t batch = 1; unchecked > 0; batch *= 2) {
        Poll poll(session, Purpose::Uniformity, rule);
        while (poll.size() < batch && unchecked > 0) poll.add(interval.front(), interval[unchecked--]);
        co_await poll;
        for (std::size_t vote = 0; vote < poll.size(); ++vote)
            if (!poll.verdict(vote)) co_return false;
    }
    links.collapse(interval);
    co_return true;
}

Task<Items> joinNeighbours(Session& session, Links& links, Items list, VoteRule rule) {
    Poll poll(session, Purpose::Neighbours, rule);
    for (std::size_t next = 1; next < list.size(); ++next) poll.add(list[next - 1], list[next]);
    co_await poll;

    std::vector<Items> runs;
    for (std::size_t next = 0; next < list.size(); ++next) {
        if (next == 0 || !poll.verdict(next - 1)) runs.emplace_back();
        runs.back().push_back(list[next]);
    }
    for (Items& run : runs) links.collapse(run);
    co_return concatenated(runs);
}

}  // namespace

CorrelatedRules correlatedRules(const Settings& settings) {
    const double n = std::max(2, settings.n);
    // The passes hold 2n items in all and halve them at most ⌈log₂ n⌉ times; then come the two joins.
    const double typeDecisions = 2 * n * std::ceil(std::log2(n)) + n + pairsAmong(settings.n);
    const double typeRisk = settings.delta / typeDecisions;
    const double valueRisk = settings.delta / n;
    return {VoteRule::forRisk(settings.stopping, typeRisk, settings.error.typeError()),
            VoteRule::forRisk(settings.stopping, valueRisk, settings.error.valueError(1)), typeRisk,
            valueRisk};
}

Task<std::vector<Items>> clusterCorrelated(Session& session, Items list) {
    const CorrelatedRules rules = correlatedRules(session.settings());
    Links links(session);
    for (bool sorted = list.size() < 2; !sorted;) {
        session.report<PassBegan>(list);
        const std::size_t sizeAtStart = list.size();
        std::vector<Items> intervals(1, list);
        while (!sorted && 2 * list.size() > sizeAtStart) {
            Task<std::vector<Items>> halving = halveIntervals(session, intervals, rules.value);
            intervals = co_await halving;
            All<bool> checks;
            for (Items& interval : intervals)
                if (interval.size() > 1) checks.add(collapseIfUniform(session, links, interval, rules.type));
            co_await checks;
            list = concatenated(intervals);
            sorted = list.size() == intervals.size();
        }
    }

    Task<Items> neighbours = joinNeighbours(session, links, list, rules.type);
    list = co_await neighbours;
    Task<std::vector<Items>> sweeps = clusterBySweeps(session, list, rules.type);
    std::vector<Items> clusters = co_await sweeps;
    for (Items& cluster : clusters) cluster = links.withFollowers(cluster);
    co_return clusters;
}

}  // namespace likeness::crowd
