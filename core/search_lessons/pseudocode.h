#pragma once

#include "core/explore/results/steps.h"
#include "core/teaching/words.h"

namespace likeness::explore {

/// Of an approximation. For the exact methods it is that of brute force.
std::vector<teaching::CodeLine> pseudocodeOf(Method method, const search::Query& query);

/// The line of that pseudocode at which a step stands.
int lineOf(const Step& step, search::Aggregate aggregate);

/// A few questions on what the approximation does next, by their index in `steps`.
teaching::Predictions predictionsOf(const Findings& findings, const std::vector<Step>& steps);

}  // namespace likeness::explore
