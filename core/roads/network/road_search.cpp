#include "core/roads/network/road_search.h"

#include <QObject>

#include <cmath>
#include <set>

#include "core/roads/network/expansion.h"

namespace likeness::roads {
namespace {

using Rows = std::vector<std::size_t>;

/// Takes candidates from the best on, and keeps those that lie apart.
class Shortlist {
public:
    Shortlist(const RoadIndex& index, const RoadOptions& options)
        : points_(*index.points), options_(options) {}

    bool isFull() const { return rows.size() >= options_.top; }
    void offer(std::size_t row) {
        const auto isNear = [&](std::size_t better) {
            return search::distance(points_[row], points_[better], search::Metric::Globe) < options_.apart;
        };
        if (!isFull() && (options_.apart == 0 || std::ranges::none_of(rows, isNear))) rows.push_back(row);
    }

    Rows rows;

private:
    const search::PointSet& points_;
    const RoadOptions& options_;
};

[[noreturn]] void refuseUnreachable(const RoadIndex& index, const TravellingGroup& group) {
    const QString how = vehicleText(group.network.travel().vehicle);
    throw NoRoute(
        index.targets.countJoinedTo(*group.anchors[group.members[0]]) == 0
            ? QObject::tr("No candidate lies within %1 m of a road that the group can reach %2.")
                  .arg(QString::number(kFarthestFromRoadKm * 1000), how)
            : QObject::tr("One-way streets cut some of the group off, so that no candidate can be reached "
                          "%1 by enough of them. Look for a member near the edge of the map.")
                  .arg(how));
}

/// Adds up in whole costs, as the exact search does, so that equal values stay equal.
double valueOf(Trips trips, const TravellingGroup& group) {
    const double costsInAUnit = 1 / group.network.inUserUnits(1);
    for (double& trip : trips) trip = std::rint(trip * costsInAUnit);
    return group.network.inUserUnits(search::aggregateOf(std::move(trips), group.query));
}

RoadResult resultAt(const Rows& rows, const RoadIndex& index, const TravellingGroup& group,
                    const std::stop_token& stop) {
    if (rows.empty()) refuseUnreachable(index, group);
    Anchors places;
    for (const std::size_t row : rows) places.push_back(index.targets.anchors()[row]);
    RoadResult result{{}, tripsTo(places, group, stop)};
    for (std::size_t rank = 0; rank < rows.size(); ++rank)
        result.answers.push_back(search::answerFrom(rows[rank], result.trips[rank], group.query));
    return result;
}

}  // namespace

RoadIndex::RoadIndex(std::shared_ptr<const Network> roads, std::shared_ptr<const search::PointSet> candidates,
                     const std::stop_token& stop)
    : network(std::move(roads)),
      points(std::move(candidates)),
      targets(*network, anchorsOf(*network, *points, stop), Direction::Outward) {}

QString RoadIndex::noteOnLeftOut(const TravellingGroup& group) const {
    const std::size_t joined = targets.countJoinedTo(*group.anchors[group.members[0]]);
    if (joined == points->size()) return {};
    return QObject::
        tr("Left out: %L1 of the %L2 candidates, more than %3 m from any road that the group can reach %4.")
            .arg(points->size() - joined)
            .arg(points->size())
            .arg(QString::number(kFarthestFromRoadKm * 1000), vehicleText(network->travel().vehicle));
}

RoadResult exactSearch(const RoadIndex& index, const TravellingGroup& group, const RoadOptions& options) {
    Expansion expansion(index.targets, group, Expansion::Watch::Targets, options.threads);
    std::priority_queue<Expansion::Finished, std::vector<Expansion::Finished>, std::greater<>> finished;
    Shortlist best(index, options);
    std::size_t measured = 0;
    for (double floor = expansion.floor(); !best.isFull() && std::isfinite(floor);) {
        if (options.stop.stop_requested()) throw search::Cancelled();
        for (const Expansion::Finished& candidate : expansion.widen()) {
            finished.push(candidate);
            ++measured;
        }
        floor = expansion.floor();
        for (; !finished.empty() && finished.top().value < floor; finished.pop())
            best.offer(finished.top().place);
    }
    RoadResult result = resultAt(best.rows, index, group, options.stop);
    result.candidatesMeasured = measured;
    result.junctionsReached = expansion.junctionsReached();
    return result;
}

RoadResult bruteForce(const RoadIndex& index, const TravellingGroup& group, const RoadOptions& options) {
    if (index.points->size() * group.anchors.size() > kMostTripsHeld)
        throw io::Failure(QObject::tr("On roads, brute force takes at most %L1 candidates times members.")
                              .arg(kMostTripsHeld));
    const std::vector<Trips> trips = tripsTo(index.targets.anchors(), group, options.stop);
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t row = 0; row < trips.size(); ++row)
        if (const double value = valueOf(trips[row], group); std::isfinite(value))
            ranked.emplace_back(value, row);
    std::ranges::sort(ranked);
    Shortlist best(index, options);
    for (const auto& [value, row] : ranked) best.offer(row);
    RoadResult result = resultAt(best.rows, index, group, options.stop);
    result.candidatesMeasured = ranked.size();
    return result;
}

search::ApproximationResult asum(const RoadIndex& index, const TravellingGroup& group,
                                 const search::ApproximationOptions& options) {
    const Rows sources = search::sampleSources(group.query, options);
    std::set<std::size_t> neighbours;
    for (const std::size_t source : sources) {
        if (options.stop.stop_requested()) throw search::Cancelled();
        bool found = false;
        for (Wave wave(index.targets, *group.anchors[source]); !found && wave.frontier() != kClosed;) {
            wave.step(kIgnore, [&](std::uint32_t row, Cost /*cost*/) {
                neighbours.insert(row);
                found = true;
            });
        }
    }
    const RoadResult tried = resultAt({neighbours.begin(), neighbours.end()}, index, group, options.stop);
    const bool sampled = sources.size() < group.members.size();
    return {.method = search::Approximation::Asum,
            .answer = std::ranges::min(tried.answers, {}, &search::Answer::value),
            .bound = sampled ? 3 + options.epsilon : 3,
            .confidence = sampled ? 1 - options.lambda : 1,
            .nearestNeighbourCalls = sources.size(),
            .candidates = {}};
}

}  // namespace likeness::roads
