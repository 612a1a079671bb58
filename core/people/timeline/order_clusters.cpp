#include "core/people/timeline/order_clusters.h"

namespace likeness::people {

std::uint64_t fingerprintOf(const BelievedDate& date) {
    auto flags = static_cast<std::uint64_t>(date.source);
    for (const bool flag : {date.orders, date.isShifted, date.range.approximate})
        flags = 2 * flags + (flag ? 1 : 0);
    return hashed(hashed(flags, date.range.from), date.range.to);
}

OrderClusters::OrderClusters(const StatedOrder& order, const BelievedDates& dates)
    : clusterOf(order.nodes.size()), tiedWith(order.nodes.size(), kNone) {
    const auto photoAt = [&](int node) { return order.nodes[node].photo; };
    Sets linked(countOf(order.nodes));
    Sets tied(countOf(order.nodes));
    for (const Comparison& each : order.comparisons) {
        const auto [older, newer] = each.arrow;
        if (each.confirms()) linked.join(older, newer);
        if (each.kind != Comparison::Kind::Tie) continue;
        if (dates.ofOriginal(photoAt(older)).ordersPhotos() &&
            dates.ofOriginal(photoAt(newer)).ordersPhotos())
            continue;
        tiedWith[older] = tiedWith[newer] = tied.join(older, newer);
    }
    for (int node = 0; node < countOf(order.nodes); ++node) {
        if (tiedWith[node] != kNone) tiedWith[node] = photoAt(tied.find(node));
        // A set's root is its smallest member, and so is met first.
        clusterOf[node] = linked.find(node) == node ? countOf(clusters) : clusterOf[linked.find(node)];
        if (linked.find(node) == node) clusters.emplace_back();
        Cluster& cluster = clusters[clusterOf[node]];
        cluster.nodes.push_back(node);
        cluster.fingerprint += hashed(
            hashed(hashed(fingerprintOf(dates.ofOriginal(photoAt(node))), photoAt(node)), tiedWith[node]),
            order.nodes[node].answers);
    }
    for (const Comparison& each : order.comparisons) {
        if (!each.confirms()) continue;
        Cluster& cluster = clusters[clusterOf[each.arrow.older]];
        cluster.arrows.push_back(each.arrow);
        cluster.fingerprint += hashed(hashed(1, photoAt(each.arrow.older)), photoAt(each.arrow.newer));
    }
}

}  // namespace likeness::people
