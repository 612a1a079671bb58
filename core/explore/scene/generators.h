#pragma once

#include "core/explore/scene/display.h"

namespace likeness::explore {

enum class Spread { Uniform, Clustered, Ring };

inline constexpr int kMostGenerated = 10'000'000;

/// Random points in the unit square. A ring of P lies around Q, where the exact search has most to do.
struct Recipe {
    Spread data = Spread::Clustered;
    int dataPoints = 1'000'000;
    Spread query = Spread::Clustered;
    int queryPoints = 50;
    quint32 seed = 1;
};

DisplayedScene generate(const Recipe& recipe, const std::stop_token& stop = {});

}  // namespace likeness::explore
