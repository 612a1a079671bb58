#include "core/roads/network/trips.h"

#include <cmath>

#include "core/roads/network/expansion.h"
#include "core/search/index.h"

namespace likeness::roads {
namespace {

/// Runs a wave until it has reached every target that it can, and returns their costs.
template <class AtJunction>
std::vector<Cost> costsToAll(const Targets& targets, const Anchor& source, const AtJunction& atJunction,
                             const std::stop_token& stop) {
    std::vector<Cost> costs(targets.anchors().size(), kClosed);
    std::size_t missing = targets.countJoinedTo(source);
    for (Wave wave(targets, source); missing > 0 && wave.frontier() != kClosed;) {
        if (stop.stop_requested()) throw search::Cancelled();
        wave.step(atJunction, [&](std::uint32_t target, Cost cost) {
            costs[target] = cost;
            --missing;
        });
    }
    return costs;
}

/// Finds routes by walking downhill through the costs that remain from each junction to one place.
class RouteTracer {
public:
    RouteTracer(const Network& network, const Anchor& place)
        : remaining(network.junctionCount(), kClosed), network_(network), place_(place) {}

    Route trace(const Anchor& start, Cost trip) const {
        Route route{start.position};
        const Link& first = network_.links()[start.link];
        if (start.link == place_.link && first.costBetween(start.along, place_.along) == trip) {
            start.along < place_.along ? addAscending(route, start.segment + 1, place_.segment)
                                       : addDescending(route, start.segment, place_.segment + 1);
        } else {
            const bool forward =
                isDownhill(trip, first.costBetween(start.along, first.centimetres), first.to);
            forward ? addAscending(route, start.segment + 1, first.last)
                    : addDescending(route, start.segment, first.first);
            addFrom(forward ? first.to : first.from, route);
        }
        route.push_back(place_.position);
        return route;
    }

    std::vector<Cost> remaining;

private:
    bool isDownhill(Cost here, Cost step, std::uint32_t next) const {
        return std::uint64_t{step} + remaining[next] == here;
    }

    void addFrom(std::uint32_t junction, Route& route) const {
        const Graph& graph = network_.graph(Direction::Outward);
        const Link& last = network_.links()[place_.link];
        while (true) {
            const Cost here = remaining[junction];
            if (junction == last.from && last.costBetween(0, place_.along) == here)
                return addAscending(route, last.first + 1, place_.segment);
            if (junction == last.to && last.costBetween(last.centimetres, place_.along) == here)
                return addDescending(route, last.last - 1, place_.segment + 1);
            const Graph::Arc& arc = *std::ranges::find_if(
                graph.arcsOf(junction),
                [&](const Graph::Arc& each) { return isDownhill(here, each.cost, each.to); });
            const Link& link = network_.links()[graph.linkOf(arc)];
            link.from == junction ? addAscending(route, link.first + 1, link.last)
                                  : addDescending(route, link.last - 1, link.first);
            junction = arc.to;
        }
    }

    void addAscending(Route& route, std::uint32_t from, std::uint32_t to) const {
        for (std::uint32_t at = from; at <= to; ++at) route.push_back(network_.positionAt(at));
    }
    void addDescending(Route& route, std::uint32_t from, std::uint32_t to) const {
        for (std::uint32_t at = from + 1; at > to; --at) route.push_back(network_.positionAt(at - 1));
    }

    const Network& network_;
    const Anchor& place_;
};

}  // namespace

std::vector<Trips> tripsTo(const Anchors& places, const TravellingGroup& group, const std::stop_token& stop) {
    std::vector<Trips> table(places.size(), Trips(group.anchors.size(), HUGE_VAL));
    const bool fromPlaces = places.size() < group.anchors.size();
    const Anchors& sources = fromPlaces ? places : group.anchors;
    const Targets targets(group.network, fromPlaces ? group.anchors : places,
                          fromPlaces ? Direction::Inward : Direction::Outward);
    for (std::size_t source = 0; source < sources.size(); ++source) {
        if (!sources[source]) continue;
        const std::vector<Cost> costs = costsToAll(targets, *sources[source], kIgnore, stop);
        for (std::size_t target = 0; target < costs.size(); ++target)
            if (costs[target] != kClosed)
                (fromPlaces ? table[source][target] : table[target][source]) =
                    group.network.inUserUnits(costs[target]);
    }
    return table;
}

std::vector<Route> routesTo(const Anchor& place, const TravellingGroup& group, const std::stop_token& stop) {
    RouteTracer tracer(group.network, place);
    const std::vector<Cost> costs = costsToAll(
        Targets(group.network, group.anchors, Direction::Inward), place,
        [&](std::uint32_t junction, Cost cost) { tracer.remaining[junction] = cost; }, stop);
    std::vector<Route> routes(costs.size());
    for (std::size_t row = 0; row < costs.size(); ++row)
        if (costs[row] != kClosed) routes[row] = tracer.trace(*group.anchors[row], costs[row]);
    return routes;
}

std::vector<float> junctionValues(const TravellingGroup& group, const std::stop_token& stop) {
    // In junctions reached: about a tenth of a second, and a few seconds.
    constexpr std::size_t kCheapEffort = 1'500'000, kMostEffort = 40'000'000;
    constexpr double kFarFromBest = 2;
    const Targets none(group.network, {}, Direction::Outward);
    Expansion expansion(none, group, Expansion::Watch::Junctions, 1);
    std::vector<float> values(group.network.junctionCount(), HUGE_VALF);
    for (double best = HUGE_VAL, floor = 0;
         std::isfinite(floor) &&
         expansion.junctionsReached() < (floor < kFarFromBest * best ? kMostEffort : kCheapEffort);
         floor = expansion.floor()) {
        if (stop.stop_requested()) throw search::Cancelled();
        for (const auto& [value, junction] : expansion.widen()) {
            values[junction] = static_cast<float>(value);
            best = std::min(best, value);
        }
    }
    return values;
}

}  // namespace likeness::roads
