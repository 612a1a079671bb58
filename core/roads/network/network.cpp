#include "core/roads/network/network.h"

#include <QObject>

#include <cmath>
#include <future>
#include <numbers>

#include "core/common/io/failure.h"
#include "core/search/index.h"

namespace likeness::roads {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;
constexpr double kKmPerDegree = search::kEarthRadiusKm * kRadiansPerDegree;
constexpr double kCentimetresPerKm = 1e5;
constexpr double kMillisecondsPerMinute = 6e4;
/// How much farther than the nearest road a better one may lie.
constexpr double kDetourToBetterRoadKm = 0.1;

/// The Earth is taken to be flat between two neighbouring nodes of a road.
double kmBetween(Position a, Position b) {
    const double across = (a[0] - b[0]) * std::cos((a[1] + b[1]) / 2 * kRadiansPerDegree);
    return kKmPerDegree * std::sqrt(across * across + (a[1] - b[1]) * (a[1] - b[1]));
}

Cost roundedCost(double cost) {
    return static_cast<Cost>(std::clamp(std::round(cost), 1.0, kClosed - 1.0));
}

/// The place on the Z-order curve, along which neighbours on the map mostly stay together.
std::uint64_t curveKeyOf(Location location) {
    const auto spread = [](std::int32_t coordinate) {
        std::uint64_t bits = static_cast<std::uint32_t>(coordinate) ^ 0x8000'0000U;
        bits = (bits | bits << 16) & 0x0000'ffff'0000'ffff;
        bits = (bits | bits << 8) & 0x00ff'00ff'00ff'00ff;
        bits = (bits | bits << 4) & 0x0f0f'0f0f'0f0f'0f0f;
        bits = (bits | bits << 2) & 0x3333'3333'3333'3333;
        return (bits | bits << 1) & 0x5555'5555'5555'5555;
    };
    return spread(location.x) | spread(location.y) << 1;
}

}  // namespace

Network::Network(std::shared_ptr<const Extract> extract, Travel travel, const std::stop_token& stop)
    : extract_(std::move(extract)), travel_(travel) {
    splitWaysIntoLinks();
    if (links_.empty())
        throw io::Failure(
            QObject::tr("%1 has no road to travel %2.").arg(extract_->path, vehicleText(travel.vehicle)));
    for (const auto step : {&Network::arrangeLinks, &Network::findMainland}) {
        if (stop.stop_requested()) throw search::Cancelled();
        (this->*step)();
    }
}

double Network::kmAlong(std::uint32_t firstWayNode, std::uint32_t lastWayNode) const {
    double km = 0;
    for (std::uint32_t at = firstWayNode; at < lastWayNode; ++at)
        km += kmBetween(positionAt(at), positionAt(at + 1));
    return km;
}

void Network::splitWaysIntoLinks() {
    const int vehicle = static_cast<int>(travel_.vehicle);
    const std::vector<std::uint32_t>& wayNodes = extract_->wayNodes;
    std::vector<bool> used(extract_->nodes.size()), shared(used.size());
    for (const Way& way : extract_->ways) {
        for (std::uint32_t at = way.begin; at < way.end && way.rules.speeds[vehicle].isOpen(); ++at) {
            shared[wayNodes[at]] =
                used[wayNodes[at]] || (extract_->barriers[wayNodes[at]] >> vehicle & 1) != 0;
            used[wayNodes[at]] = true;
        }
    }
    for (const Way& way : extract_->ways) {
        const Speeds speeds = way.rules.speeds[vehicle];
        if (!speeds.isOpen()) continue;
        symmetric_ &= speeds.forward == speeds.backward;
        for (std::uint32_t first = way.begin, last = first + 1; last < way.end; ++last) {
            if (last + 1 < way.end && !shared[wayNodes[last]]) continue;
            const double km = kmAlong(first, last);
            const std::uint32_t centimetres = roundedCost(km * kCentimetresPerKm);
            const auto costAt = [&](int kmh) {
                if (kmh == 0) return kClosed;
                return travel_.measure == Measure::Distance
                           ? centimetres
                           : roundedCost(km / kmh * 60 * kMillisecondsPerMinute);
            };
            links_.push_back({0, 0, std::exchange(first, last), last, centimetres, costAt(speeds.forward),
                              costAt(speeds.backward), way.rules.major, way.rules.hasDoors});
        }
    }
}

/// Sorts the links and numbers the junctions so that neighbours on the map are neighbours in memory.
void Network::arrangeLinks() {
    const Extract& extract = *extract_;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order(links_.size());
    for (std::uint32_t at = 0; at < links_.size(); ++at)
        order[at] = {curveKeyOf(extract.nodes[extract.wayNodes[(links_[at].first + links_[at].last) / 2]]),
                     at};
    std::ranges::sort(order);

    std::vector<std::uint32_t> junctions(extract.nodes.size(), kClosed);
    std::uint32_t count = 0;
    const auto junctionAt = [&](std::uint32_t wayNode) {
        const std::uint32_t node = extract.wayNodes[wayNode];
        // At a barrier each road ends in a junction of its own.
        const bool barred = (extract.barriers[node] >> static_cast<int>(travel_.vehicle) & 1) != 0;
        if (barred || junctions[node] == kClosed) junctions[node] = count++;
        return junctions[node];
    };
    std::vector<Link> arranged;
    arranged.reserve(links_.size());
    std::vector<Box> boxes(links_.size());
    for (const auto& [key, at] : order) {
        Link& link = arranged.emplace_back(links_[at]);
        link.from = junctionAt(link.first);
        link.to = junctionAt(link.last);
        for (std::uint32_t wayNode = link.first; wayNode <= link.last; ++wayNode) {
            const Location location = extract.nodes[extract.wayNodes[wayNode]];
            boxes[arranged.size() - 1].include({location, location});
        }
    }
    links_ = std::move(arranged);
    auto inward = std::async(std::launch::async, [&] { return Graph(links_, count, Direction::Inward); });
    boxes_ = BoxPyramid(std::move(boxes));
    outward_ = Graph(links_, count, Direction::Outward);
    inward_ = inward.get();
}

void Network::findMainland() {
    std::future<std::vector<std::uint32_t>> strong;
    if (!symmetric_)
        strong = std::async(std::launch::async, [this] { return strongComponents(outward_, inward_); });
    islands_ = weakComponents(outward_, inward_);
    const std::vector<std::uint32_t> components = symmetric_ ? islands_ : strong.get();
    std::vector<std::uint32_t> sizes(components.size());
    for (const std::uint32_t component : components) ++sizes[component];
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    for (const std::uint32_t component : components) mainland_.push_back(component == largest);
}

double Network::inUserUnits(double cost) const {
    return cost / (travel_.measure == Measure::Time ? kMillisecondsPerMinute : kCentimetresPerKm);
}

std::optional<Anchor> Network::anchorOf(search::Point point, double reachKm) const {
    const std::optional<Anchor> nearest = nearestAnchor(point, reachKm, false);
    if (!nearest || isPreferred(links_[nearest->link])) return nearest;
    return nearestAnchor(point, std::min(reachKm, nearest->gapKm + kDetourToBetterRoadKm), true)
        .value_or(*nearest);
}

std::optional<Anchor> Network::nearestAnchor(search::Point point, double reachKm, bool preferredOnly) const {
    // Gaps are squares, on a plane that touches the Earth at the point and whose unit is a degree of
    // latitude.
    const double x = std::remainder(point[0], 360), y = point[1], squeeze = std::cos(y * kRadiansPerDegree);
    const auto squared = [](double across, double up) { return across * across + up * up; };
    const auto gapTo = [&](const Box& box) {
        return squared((std::clamp(x, box.low.longitude(), box.high.longitude()) - x) * squeeze,
                       std::clamp(y, box.low.latitude(), box.high.latitude()) - y);
    };
    double least = squared(reachKm / kKmPerDegree, 0);
    std::optional<Anchor> anchor;
    boxes_.forEachWithin(least, gapTo, [&](std::size_t link) {
        if (preferredOnly && !isPreferred(links_[link])) return;
        for (std::uint32_t at = links_[link].first; at < links_[link].last; ++at) {
            const Position a = positionAt(at), b = positionAt(at + 1);
            const double across = (b[0] - a[0]) * squeeze, up = b[1] - a[1], length = squared(across, up);
            const double share =
                length > 0 ? std::clamp(((x - a[0]) * squeeze * across + (y - a[1]) * up) / length, 0.0, 1.0)
                           : 0;
            const Position foot{std::lerp(a[0], b[0], share), std::lerp(a[1], b[1], share)};
            const double gap = squared((foot[0] - x) * squeeze, foot[1] - y);
            if (gap >= least) continue;
            least = gap;
            anchor = {static_cast<std::uint32_t>(link), 0, at, foot, 0};
        }
    });
    if (!anchor) return anchor;
    const Link& link = links_[anchor->link];
    const double km =
        kmAlong(link.first, anchor->segment) + kmBetween(positionAt(anchor->segment), anchor->position);
    anchor->along =
        static_cast<std::uint32_t>(std::min<double>(std::round(km * kCentimetresPerKm), link.centimetres));
    anchor->gapKm = search::distance(point, anchor->position, search::Metric::Globe);
    return anchor;
}

QString vehicleText(Vehicle vehicle) {
    return vehicle == Vehicle::Car       ? QObject::tr("by car")
           : vehicle == Vehicle::Bicycle ? QObject::tr("by bicycle")
                                         : QObject::tr("on foot");
}

}  // namespace likeness::roads
