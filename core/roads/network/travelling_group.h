#pragma once

#include <functional>

#include "core/common/io/failure.h"
#include "core/roads/network/wave.h"
#include "core/search/aggregate.h"

namespace likeness::roads {

/// A question that the roads cannot answer as it stands. The message says who is in the way.
class NoRoute : public io::Failure {
public:
    using Failure::Failure;
};

/// The group of a query, each member at its nearest road. The network and the query must outlive it.
struct TravellingGroup {
    /// Throws NoRoute, which names every member that is far from a road or cut off from the rest. A member of
    /// weight 0 may be either.
    TravellingGroup(const Network& roads, const search::Query& asked,
                    const std::function<QString(std::size_t row)>& nameOf);

    const Network& network;
    const search::Query& query;
    Anchors anchors;
    /// The rows whose weight is above 0.
    std::vector<std::size_t> members;
};

Anchors anchorsOf(const Network& network, const search::PointSet& points, const std::stop_token& stop = {});

}  // namespace likeness::roads
