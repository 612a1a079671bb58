#pragma once

#include <functional>
#include <string_view>

#include "core/roads/extract/extract.h"

/// What OpenStreetMap's tags mean for a traveller. docs/reference/roads.md lists the rules.
namespace likeness::roads {

/// The value of a key, or nothing.
using Tags = std::function<std::string_view(const char* key)>;

/// Closed to all where the way is no road or path.
WayRules rulesOfWay(const Tags& tags);

/// A bit for each of kVehicles that cannot pass the node.
std::uint8_t vehiclesStoppedBy(const Tags& tags);

/// Empty for what is no place to meet at.
QString kindOfSpot(const Tags& tags);

}  // namespace likeness::roads
