#pragma once

#include "core/roads/network/trips.h"
#include "core/search/approximation.h"

/// Flexible aggregate queries along roads. A trip runs from a member to a candidate. The searches throw
/// NoRoute where enough of the group can reach no candidate, and search::Cancelled.
namespace likeness::roads {

/// The candidates, each at its nearest road. Any number of threads may search it at once.
struct RoadIndex {
    RoadIndex(std::shared_ptr<const Network> roads, std::shared_ptr<const search::PointSet> candidates,
              const std::stop_token& stop = {});

    /// A sentence on the candidates that the group has no road to; empty where there are none.
    QString noteOnLeftOut(const TravellingGroup& group) const;

    std::shared_ptr<const Network> network;
    std::shared_ptr<const search::PointSet> points;
    Targets targets;
};

struct RoadOptions {
    std::size_t top = 1;
    /// A candidate is passed over where it lies nearer than this to a better answer, in km as the crow flies.
    double apart = 0;
    /// 0 is one for each core.
    unsigned threads = 0;
    std::stop_token stop = {};
};

struct RoadResult {
    /// The best first; of equal values, the earlier row.
    std::vector<search::Answer> answers;
    /// For each answer.
    std::vector<Trips> trips;
    /// Those whose value was found.
    std::size_t candidatesMeasured = 0;
    /// By the exact search, summed over the members.
    std::size_t junctionsReached = 0;
};

/// Spreads out from the members only until no other candidate can beat the answers.
RoadResult exactSearch(const RoadIndex& index, const TravellingGroup& group, const RoadOptions& options = {});

/// Brute force holds every trip in memory, and refuses more than these.
inline constexpr std::size_t kMostTripsHeld = 200'000'000;
RoadResult bruteForce(const RoadIndex& index, const TravellingGroup& group, const RoadOptions& options = {});

/// Of the published bounds only ASUM's needs no geometry, but it needs the way back to cost the same.
inline bool asumIsBounded(const Network& network, search::Aggregate aggregate) {
    return aggregate == search::Aggregate::Sum && network.isSymmetric();
}

/// ASUM, where it is bounded: the best of the candidates that are nearest to some member, or to one of
/// Theorem 4's sample. The neighbours are exact, whatever β is.
search::ApproximationResult asum(const RoadIndex& index, const TravellingGroup& group,
                                 const search::ApproximationOptions& options = {});

}  // namespace likeness::roads
