#pragma once

#include "core/roads/network/travelling_group.h"

/// Trips from the members of a group to given places, in minutes or kilometres. These throw
/// search::Cancelled.
namespace likeness::roads {

/// One for each row of the group; infinite where there is no route.
using Trips = std::vector<double>;

/// The trips to each place. It searches from the members or from the places, whichever are fewer.
std::vector<Trips> tripsTo(const Anchors& places, const TravellingGroup& group,
                           const std::stop_token& stop = {});

/// From a member's anchor to the place's; empty where there is none.
using Route = std::vector<Position>;

/// One for each row of the group.
std::vector<Route> routesTo(const Anchor& place, const TravellingGroup& group,
                            const std::stop_token& stop = {});

/// The aggregate at each junction, for a map. In a large network it is infinite far from the best junction.
std::vector<float> junctionValues(const TravellingGroup& group, const std::stop_token& stop = {});

}  // namespace likeness::roads
