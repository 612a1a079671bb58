#pragma once

#include <memory>
#include <optional>

#include "core/roads/network/box_pyramid.h"
#include "core/roads/network/graph.h"
#include "core/search/point_set.h"

namespace likeness::roads {

/// Minutes or kilometres.
enum class Measure { Time, Distance };

struct Travel {
    Vehicle vehicle = Vehicle::Car;
    Measure measure = Measure::Time;

    bool operator==(const Travel&) const = default;
};

/// Longitude and latitude in degrees.
using Position = std::array<double, 2>;

/// Where a point joins the roads.
struct Anchor {
    std::uint32_t link = 0;
    /// Centimetres from the link's start.
    std::uint32_t along = 0;
    /// It lies between this place in Extract::wayNodes and the next.
    std::uint32_t segment = 0;
    Position position{};
    /// How far the point itself lies from there.
    double gapKm = 0;
};

/// A point that is farther from every road has no trips.
inline constexpr double kFarthestFromRoadKm = 0.5;

/// The roads that one vehicle may use, as a graph. It never changes, and any thread may search it.
class Network {
public:
    /// Throws io::Failure where the vehicle has no road, and search::Cancelled.
    Network(std::shared_ptr<const Extract> extract, Travel travel, const std::stop_token& stop = {});

    const std::shared_ptr<const Extract>& extract() const { return extract_; }
    Travel travel() const { return travel_; }
    const std::vector<Link>& links() const { return links_; }
    /// The links' boxes.
    const BoxPyramid& boxes() const { return boxes_; }
    const Graph& graph(Direction direction) const {
        return direction == Direction::Outward ? outward_ : inward_;
    }
    std::size_t junctionCount() const { return outward_.size(); }
    /// For a place in Extract::wayNodes.
    Position positionAt(std::uint32_t wayNode) const {
        const Location location = extract_->nodes[extract_->wayNodes[wayNode]];
        return {location.longitude(), location.latitude()};
    }

    /// Minutes or kilometres.
    double inUserUnits(double cost) const;
    /// Whether every road costs the same in both directions.
    bool isSymmetric() const { return symmetric_; }
    /// The same for two anchors that some road joins.
    std::uint32_t islandOf(const Anchor& anchor) const { return islands_[links_[anchor.link].from]; }

    /// The nearest place on a road within `reachKm`. A road that is only a little farther wins over a
    /// motorway, a tunnel, and a scrap that cannot be both entered and left.
    std::optional<Anchor> anchorOf(search::Point point, double reachKm = kFarthestFromRoadKm) const;

private:
    void splitWaysIntoLinks();
    void arrangeLinks();
    void findMainland();
    std::optional<Anchor> nearestAnchor(search::Point point, double reachKm, bool preferredOnly) const;
    bool isPreferred(const Link& link) const {
        return link.hasDoors && mainland_[link.from] && mainland_[link.to];
    }
    double kmAlong(std::uint32_t firstWayNode, std::uint32_t lastWayNode) const;

    std::shared_ptr<const Extract> extract_;
    Travel travel_;
    std::vector<Link> links_;
    BoxPyramid boxes_;
    Graph outward_;
    Graph inward_;
    std::vector<std::uint32_t> islands_;
    /// The largest set of junctions that can all be reached from each other.
    std::vector<bool> mainland_;
    bool symmetric_ = true;
};

/// "by car", "by bicycle" or "on foot".
QString vehicleText(Vehicle vehicle);

}  // namespace likeness::roads
