#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace likeness::roads {

/// Milliseconds or centimetres. Whole numbers add up alike in any order, so every method finds the same ties.
using Cost = std::uint32_t;
inline constexpr Cost kClosed = std::numeric_limits<Cost>::max();

/// A stretch of road between two junctions.
struct Link {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// Its first and last place in Extract::wayNodes.
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    std::uint32_t centimetres = 0;
    Cost forward = kClosed;
    Cost backward = kClosed;
    bool major = false;
    bool hasDoors = true;

    /// The cost from one position on the link to another, each in centimetres from its start.
    Cost costBetween(std::uint32_t start, std::uint32_t end) const;
};

/// Whether a search follows the traffic, from where trips start, or runs against it, from where they end.
enum class Direction { Outward, Inward };

/// For each junction, the junctions that are one link away in one direction.
class Graph {
public:
    struct Arc {
        std::uint32_t to;
        Cost cost;
    };

    Graph() = default;
    Graph(std::span<const Link> links, std::size_t junctions, Direction direction);

    std::size_t size() const { return starts_.size() - 1; }
    std::span<const Arc> arcsOf(std::uint32_t junction) const {
        return {arcs_.data() + starts_[junction], arcs_.data() + starts_[junction + 1]};
    }
    /// For an arc that arcsOf() gave.
    std::uint32_t linkOf(const Arc& arc) const { return links_[&arc - arcs_.data()]; }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Arc> arcs_;
    std::vector<std::uint32_t> links_;
};

/// A number for each junction, the same where each of two can be reached from the other (Kosaraju's method).
std::vector<std::uint32_t> strongComponents(const Graph& outward, const Graph& inward);
/// The same where any road joins two, in whichever direction.
std::vector<std::uint32_t> weakComponents(const Graph& outward, const Graph& inward);

}  // namespace likeness::roads
