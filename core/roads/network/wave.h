#pragma once

#include <queue>

#include "core/roads/network/network.h"

namespace likeness::roads {

/// None for a point that is far from every road.
using Anchors = std::vector<std::optional<Anchor>>;

/// The places that a Wave looks for, listed by the junctions that lead to them.
class Targets {
public:
    struct Entrance {
        std::uint32_t junction;
        std::uint32_t target;
        Cost cost;
    };

    /// The network must outlive it.
    Targets(const Network& network, Anchors anchors, Direction direction);

    const Network& network() const { return *network_; }
    const Anchors& anchors() const { return anchors_; }
    Direction direction() const { return direction_; }
    bool hasEntrances(std::uint32_t junction) const { return hasEntrances_[junction]; }
    std::span<const Entrance> entrancesAt(std::uint32_t junction) const;
    /// What a wave pays on a link between two positions.
    Cost costOn(const Link& link, std::uint32_t start, std::uint32_t end) const {
        return direction_ == Direction::Outward ? link.costBetween(start, end) : link.costBetween(end, start);
    }
    /// How many lie on the island of `anchor`.
    std::size_t countJoinedTo(const Anchor& anchor) const;

private:
    const Network* network_;
    Anchors anchors_;
    Direction direction_;
    std::vector<bool> hasEntrances_;
    std::vector<Entrance> entrances_;
    /// Each target's island, ascending.
    std::vector<std::uint32_t> islands_;
};

/// Dijkstra's search from one anchor, which can pause. It keeps one bit for each junction and no costs, so
/// that hundreds of waves fit in memory at once.
class Wave {
public:
    Wave(const Targets& targets, const Anchor& source);

    /// Whatever has not been reached costs at least this; kClosed once the wave has died.
    Cost frontier() const { return waiting_.empty() ? kClosed : static_cast<Cost>(waiting_.top() >> 32); }
    std::size_t junctionsReached() const { return junctionsReached_; }

    /// Takes the cheapest waiting step, of which there must be one. Where that reaches something new, it
    /// calls `atJunction(junction, cost)` or `atTarget(target, cost)`.
    template <class AtJunction, class AtTarget>
    void step(const AtJunction& atJunction, const AtTarget& atTarget) {
        const Cost cost = frontier();
        const auto node = static_cast<std::uint32_t>(waiting_.top());
        waiting_.pop();
        if (reached_[node]) return;
        reached_[node] = true;
        if (node >= firstTarget_) return atTarget(node - firstTarget_, cost);
        ++junctionsReached_;
        atJunction(node, cost);
        for (const Graph::Arc& arc : graph_->arcsOf(node)) offer(arc.to, std::uint64_t{cost} + arc.cost);
        if (!targets_->hasEntrances(node)) return;
        for (const Targets::Entrance& entrance : targets_->entrancesAt(node))
            offer(firstTarget_ + entrance.target, std::uint64_t{cost} + entrance.cost);
    }

private:
    void offer(std::uint32_t node, std::uint64_t cost) {
        if (!reached_[node] && cost < kClosed) waiting_.push(cost << 32 | node);
    }

    const Targets* targets_;
    const Graph* graph_;
    /// The targets are numbered after the junctions.
    std::uint32_t firstTarget_;
    std::vector<bool> reached_;
    /// Each entry is a cost above a node.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> waiting_;
    std::size_t junctionsReached_ = 0;
};

inline constexpr auto kIgnore = [](std::uint32_t /*node*/, Cost /*cost*/) {};

}  // namespace likeness::roads
