#pragma once

#include "core/people/timeline/believed_dates.h"

namespace likeness::people {

/// The nodes of a StatedOrder in clusters that confirmed comparisons link. A person's timeline needs the
/// clusters of their own photos, and no others.
struct OrderClusters {
    struct Cluster {
        std::vector<int> nodes;
        std::vector<Arrow> arrows;
        std::uint64_t fingerprint = 0;  ///< changes with anything that is known of its nodes
    };

    OrderClusters() = default;
    OrderClusters(const StatedOrder& order, const BelievedDates& dates);

    std::vector<Cluster> clusters;
    std::vector<int> clusterOf;  ///< by node
    std::vector<int> tiedWith;   ///< by node: equal for those whose order somebody could not tell; or kNone
};

/// Changes with anything in the date.
std::uint64_t fingerprintOf(const BelievedDate& date);

}  // namespace likeness::people
