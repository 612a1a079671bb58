#include "core/roads/network/graph.h"

#include <algorithm>
#include <numeric>

namespace likeness::roads {
namespace {

/// Floods along the graphs' arcs from each seed in turn, and numbers every junction by the first to reach it.
std::vector<std::uint32_t> floodFrom(const std::vector<std::uint32_t>& seeds,
                                     std::initializer_list<const Graph*> graphs) {
    constexpr std::uint32_t kDry = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numbers(seeds.size(), kDry), waiting;
    for (const std::uint32_t seed : seeds) {
        const auto reach = [&](std::uint32_t junction) {
            if (numbers[junction] != kDry) return;
            numbers[junction] = seed;
            waiting.push_back(junction);
        };
        for (reach(seed); !waiting.empty();) {
            const std::uint32_t junction = waiting.back();
            waiting.pop_back();
            for (const Graph* graph : graphs)
                for (const Graph::Arc& arc : graph->arcsOf(junction)) reach(arc.to);
        }
    }
    return numbers;
}

}  // namespace

Cost Link::costBetween(std::uint32_t start, std::uint32_t end) const {
    if (start == end) return 0;
    const Cost whole = start < end ? forward : backward;
    if (whole == kClosed) return kClosed;
    const std::uint64_t part = std::max(start, end) - std::min(start, end);
    return static_cast<Cost>((whole * part + centimetres / 2) / centimetres);
}

Graph::Graph(std::span<const Link> links, std::size_t junctions, Direction direction)
    : starts_(junctions + 2) {
    const auto forEachArc = [&](auto visit) {
        for (std::uint32_t at = 0; at < links.size(); ++at) {
            const Link& link = links[at];
            const auto [start, end] = direction == Direction::Outward ? std::pair(link.from, link.to)
                                                                      : std::pair(link.to, link.from);
            if (link.forward != kClosed) visit(start, Arc{end, link.forward}, at);
            if (link.backward != kClosed) visit(end, Arc{start, link.backward}, at);
        }
    };
    // A counting sort. The counts stand two places late, so that filling in the arcs moves each start home.
    forEachArc([&](std::uint32_t from, Arc, std::uint32_t) { ++starts_[from + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    arcs_.resize(starts_.back());
    links_.resize(starts_.back());
    forEachArc([&](std::uint32_t from, Arc arc, std::uint32_t link) {
        const std::uint32_t at = starts_[from + 1]++;
        arcs_[at] = arc;
        links_[at] = link;
    });
    starts_.pop_back();
}

std::vector<std::uint32_t> strongComponents(const Graph& outward, const Graph& inward) {
    std::vector<std::uint32_t> finished;
    std::vector<bool> seen(outward.size());
    std::vector<std::pair<std::uint32_t, std::uint32_t>> path;  // each junction with its next arc
    const auto enter = [&](std::uint32_t junction) {
        if (!seen[junction]) path.emplace_back(junction, 0);
        seen[junction] = true;
    };
    for (std::uint32_t root = 0; root < outward.size(); ++root) {
        for (enter(root); !path.empty();) {
            auto& [junction, next] = path.back();
            if (const auto arcs = outward.arcsOf(junction); next < arcs.size()) {
                enter(arcs[next++].to);
            } else {
                finished.push_back(junction);
                path.pop_back();
            }
        }
    }
    std::ranges::reverse(finished);
    return floodFrom(finished, {&inward});
}

std::vector<std::uint32_t> weakComponents(const Graph& outward, const Graph& inward) {
    std::vector<std::uint32_t> junctions(outward.size());
    std::iota(junctions.begin(), junctions.end(), 0);
    return floodFrom(junctions, {&outward, &inward});
}

}  // namespace likeness::roads
