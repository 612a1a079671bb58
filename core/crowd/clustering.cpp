#include "core/crowd/clustering.h"

#include <algorithm>

#include "core/crowd/tournament.h"

namespace likeness::crowd {
namespace {

/// Takes the first item and all of its type out of `list`.
Task<Items> sweep(Session& session, Items& list, VoteRule rule) {
    session.report<SweepBegan>(list, rule);
    Poll poll(session, Purpose::Sweep, rule);
    for (std::size_t other = 1; other < list.size(); ++other) poll.add(list.front(), list[other]);
    co_await poll;

    Items cluster(1, list.front());
    Items rest;
    for (std::size_t other = 1; other < list.size(); ++other)
        (poll.verdict(other - 1) ? cluster : rest).push_back(list[other]);
    list = std::move(rest);
    session.report<ClusterFormed>(cluster);
    co_return cluster;
}

}  // namespace

double pairsAmong(int n) {
    return std::max(1.0, n * (n - 1.0) / 2);
}

Task<std::vector<Items>> clusterBySweeps(Session& session, Items list, VoteRule rule) {
    std::vector<Items> clusters;
    while (!list.empty()) {
        Task<Items> next = sweep(session, list, rule);
        Items cluster = co_await next;
        clusters.push_back(std::move(cluster));
    }
    co_return clusters;
}

Task<std::vector<Items>> topOfEachCluster(Session& session, Items list, int k, double delta) {
    const int n = static_cast<int>(list.size());
    const VoteRule rule = session.ruleFor(QuestionKind::Same, delta / 2 / pairsAmong(n));
    std::vector<Items> tops;
    while (!list.empty()) {
        Task<Items> next = sweep(session, list, rule);
        const Items cluster = co_await next;
        Task<Items> ranking =
            tournament(session, cluster, k, delta / 2 * static_cast<double>(cluster.size()) / n);
        Items top = co_await ranking;
        tops.push_back(std::move(top));
    }
    co_return tops;
}

}  // namespace likeness::crowd
