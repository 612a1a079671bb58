#pragma once

#include "core/search/point_set.h"

/// What the positions of two point sets say about how their files were read.
namespace likeness::explore {

enum class Placement {
    Plausible,
    /// The query lies far from the data, and would lie among it with its two coordinates swapped.
    Swapped,
    /// They lie far apart, and only one of them could be in degrees.
    OtherUnits,
};

/// Plausible unless both sets have points in two dimensions.
Placement judgePlacement(const search::PointSet& data, const search::PointSet& query);

/// Whether every point could be a longitude and a latitude.
bool fitsDegrees(const search::PointSet& points);

}  // namespace likeness::explore
