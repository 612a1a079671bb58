#include "core/roads/extract/tag_rules.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace likeness::roads {
namespace {

constexpr int kWalkingSpeed = 5;
/// For a vehicle that a sign lets onto a way that was not built for it.
constexpr int kGuestSpeed = 12;
/// Bends and junctions keep a car below the limit.
constexpr double kShareOfSpeedLimit = 0.85;
constexpr double kKmPerMile = 1.609344;

struct RoadClass {
    std::string_view highway;
    /// For each of kVehicles, in km/h. 0 is closed unless a tag names the vehicle.
    std::array<int, kVehicles.size()> speeds;
    bool major = false;
};

// On footways and steps a bicycle is pushed.
constexpr RoadClass kRoadClasses[] = {
    {"motorway", {115, 0, 0}, true},
    {"motorway_link", {60, 0, 0}, true},
    {"trunk", {90, 15, 5}, true},
    {"trunk_link", {50, 15, 5}, true},
    {"primary", {70, 15, 5}, true},
    {"primary_link", {45, 15, 5}, true},
    {"secondary", {60, 15, 5}, true},
    {"secondary_link", {40, 15, 5}, true},
    {"tertiary", {50, 15, 5}, true},
    {"tertiary_link", {35, 15, 5}, true},
    {"unclassified", {40, 15, 5}},
    {"residential", {25, 15, 5}},
    {"road", {25, 15, 5}},
    {"service", {15, 15, 5}},
    {"living_street", {10, 12, 5}},
    {"track", {0, 12, 5}},
    {"cycleway", {0, 15, 5}},
    {"path", {0, 12, 5}},
    {"bridleway", {0, 0, 5}},
    {"pedestrian", {0, 5, 5}},
    {"footway", {0, 5, 5}},
    {"steps", {0, 2, 3}},
};

bool isOneOf(std::string_view value, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, value) != choices.end();
}

enum class Access { Unstated, Closed, Open, Invited, OnFoot };

/// The most specific key decides. Only one that names the vehicle invites it where it would not go anyway.
Access accessFor(Vehicle vehicle, const Tags& tags) {
    const auto read = [&](std::initializer_list<const char*> keys, Access ifOpen) {
        for (const char* key : keys) {
            const std::string_view value = tags(key);
            if (value.empty()) continue;
            if (value == "dismount") return Access::OnFoot;
            for (const std::string_view open :
                 {"yes", "designated", "permissive", "destination", "customers", "official", "discouraged"})
                if (value.find(open) != value.npos) return ifOpen;
            if (value != "unknown") return Access::Closed;
        }
        return Access::Unstated;
    };
    const Access own = vehicle == Vehicle::Car
                           ? read({"motorcar", "motor_vehicle"}, Access::Invited)
                           : read({vehicle == Vehicle::Foot ? "foot" : "bicycle"}, Access::Invited);
    if (own != Access::Unstated) return own;
    return vehicle == Vehicle::Foot ? read({"access"}, Access::Open)
                                    : read({"vehicle", "access"}, Access::Open);
}

int speedOn(const RoadClass& road, Vehicle vehicle, const Tags& tags) {
    const int usual = road.speeds[static_cast<int>(vehicle)];
    const Access access = accessFor(vehicle, tags);
    if (access == Access::Closed) return 0;
    if (access == Access::OnFoot) return std::min(usual, kWalkingSpeed);
    if (access != Access::Invited) return vehicle != Vehicle::Car && tags("motorroad") == "yes" ? 0 : usual;
    if (road.highway == "steps") return usual;
    return vehicle == Vehicle::Foot ? kWalkingSpeed : usual > kWalkingSpeed ? usual : kGuestSpeed;
}

int withinLimit(int speed, std::string_view limit) {
    int number = 0;
    std::from_chars(limit.data(), limit.data() + limit.size(), number);
    if (number <= 0) return speed;
    const double kmh = number * (limit.ends_with("mph") ? kKmPerMile : 1) * kShareOfSpeedLimit;
    return static_cast<int>(std::lround(std::min<double>(speed, kmh)));
}

std::string_view onewayFor(Vehicle vehicle, const Tags& tags) {
    if (vehicle == Vehicle::Foot) return {};
    if (vehicle == Vehicle::Bicycle) {
        if (const std::string_view own = tags("oneway:bicycle"); !own.empty()) return own;
        for (const char* key : {"cycleway", "cycleway:left", "cycleway:right"})
            if (tags(key).starts_with("opposite")) return {};
    }
    if (const std::string_view stated = tags("oneway"); !stated.empty()) return stated;
    return isOneOf(tags("junction"), {"roundabout", "circular"}) || tags("highway") == "motorway" ? "yes"
                                                                                                  : "";
}

}  // namespace

WayRules rulesOfWay(const Tags& tags) {
    const auto* road = std::ranges::find(kRoadClasses, tags("highway"), &RoadClass::highway);
    if (road == std::end(kRoadClasses)) return {};
    WayRules rules{.major = road->major,
                   .hasDoors = !road->highway.starts_with("motorway") && tags("tunnel") != "yes"};
    for (const Vehicle vehicle : kVehicles) {
        int speed = speedOn(*road, vehicle, tags);
        if (vehicle == Vehicle::Car) speed = withinLimit(speed, tags("maxspeed"));
        const std::string_view oneway = onewayFor(vehicle, tags);
        const auto unless = [&](bool closed) { return static_cast<std::uint8_t>(closed ? 0 : speed); };
        rules.speeds[static_cast<int>(vehicle)] = {
            unless(isOneOf(oneway, {"-1", "reverse", "reversible"})),
            unless(isOneOf(oneway, {"yes", "true", "1", "reversible"}))};
    }
    return rules;
}

std::uint8_t vehiclesStoppedBy(const Tags& tags) {
    const std::string_view barrier = tags("barrier");
    if (barrier.empty()) return 0;
    const bool narrow = isOneOf(barrier, {"bollard", "block", "chain", "cycle_barrier", "jersey_barrier",
                                          "kissing_gate", "planter", "stile", "turnstile"});
    std::uint8_t stopped = 0;
    for (const Vehicle vehicle : kVehicles) {
        const Access access = accessFor(vehicle, tags);
        if (access == Access::Closed || (narrow && vehicle == Vehicle::Car && access != Access::Invited))
            stopped |= 1U << static_cast<int>(vehicle);
    }
    return stopped;
}

QString kindOfSpot(const Tags& tags) {
    if (isOneOf(tags("place"), {"city", "town", "village"})) return "town";
    if (isOneOf(tags("place"), {"suburb", "quarter", "neighbourhood", "hamlet"})) return "neighbourhood";
    if (isOneOf(tags("railway"), {"station", "halt"})) return "station";
    if (tags("highway") == "bus_stop") return "bus stop";
    for (const char* key : {"amenity", "tourism", "leisure", "shop"})
        if (const std::string_view value = tags(key); !value.empty() && value != "yes")
            return QString::fromUtf8(QByteArrayView(value)).replace(u'_', u' ');
    return {};
}

}  // namespace likeness::roads
