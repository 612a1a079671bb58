#pragma once

#include "core/explore/results/findings.h"

namespace likeness::explore {

/// Runs a method that applies on roads, and adds the trips to its answers and to the pinned points to the
/// findings. The outcome's rows are the index's. Throws roads::NoRoute.
Outcome roadOutcome(Findings& findings, Method method, const SceneIndex& index, const std::stop_token& stop);

}  // namespace likeness::explore
