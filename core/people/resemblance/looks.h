#pragma once

#include "core/people/resemblance/metric.h"
#include "core/people/resemblance/neighbours.h"
#include "core/people/values/tuning.h"

namespace likeness::people {

/// What the pictures show, before anybody has said anything.
struct Looks {
    Options options;
    DescriberProfile profile;
    FaceTable table;
    Neighbours neighbours;
    Rows originals;  ///< see Neighbours::originals()
    Metric metric;

    Vector whitened(Row row) const { return metric.whitened(table, row); }
    /// 1 for a face that resembles no other, as a stranger's does; 0 for one with a look-alike.
    float isolation(Row row) const {
        constexpr float kBorder = 0.1F;
        const auto nearest = neighbours.of(row);
        return nearest.empty() ? 1 : ramp(metric.closeness(nearest[0].cosine), kBorder, -kBorder);
    }
};

}  // namespace likeness::people
