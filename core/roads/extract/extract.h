#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <stop_token>
#include <vector>

/// What Likeness keeps of an OpenStreetMap file: the roads, who may use them, and the named places.
namespace likeness::roads {

enum class Vehicle { Car, Bicycle, Foot };
inline constexpr std::array kVehicles{Vehicle::Car, Vehicle::Bicycle, Vehicle::Foot};

/// In OpenStreetMap's own unit, a ten-millionth of a degree.
struct Location {
    std::int32_t x = 0;
    std::int32_t y = 0;

    double longitude() const { return x / 1e7; }
    double latitude() const { return y / 1e7; }
};

/// In km/h, along the way and against it. 0 is closed.
struct Speeds {
    std::uint8_t forward = 0;
    std::uint8_t backward = 0;

    bool isOpen() const { return forward > 0 || backward > 0; }
    bool operator==(const Speeds&) const = default;
};

struct WayRules {
    /// For each of kVehicles.
    std::array<Speeds, kVehicles.size()> speeds{};
    /// A through road, which a map draws more strongly.
    bool major = false;
    /// False on motorways and in tunnels, where a trip is unlikely to start or end.
    bool hasDoors = true;
};

struct Way {
    /// Its part of Extract::wayNodes, which holds at least two.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    WayRules rules;
};

struct NamedSpot {
    QString name;
    /// "cafe", "station", "town" and so on.
    QString kind;
    Location location;
};

struct Extract {
    QString path;
    std::vector<Location> nodes;
    /// For each node, a bit for each of kVehicles that a barrier stops there.
    std::vector<std::uint8_t> barriers;
    std::vector<std::uint32_t> wayNodes;
    std::vector<Way> ways;
    std::vector<NamedSpot> spots;
};

inline constexpr qint64 kLargestExtractBytes = 500'000'000;

/// By its suffix.
bool isExtractFile(const QString& path);

/// Reads .osm.pbf, .osm, .osm.gz or .osm.bz2. Throws io::Failure, at once for a file that is too large.
Extract readExtract(const QString& path, const std::stop_token& stop = {});

}  // namespace likeness::roads
