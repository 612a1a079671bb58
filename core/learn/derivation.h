#pragma once

#include "core/learn/recording.h"

namespace likeness::lessons {

/// How a run's plan and its three bounds follow from the settings: each formula, with this run's numbers.
struct Derivation {
    struct Step {
        QString heading;
        /// As an exercise, to which `working` is the answer.
        QString task;
        QString working;
    };

    std::vector<Step> steps;
    /// The terms of the bound. The first row names the columns.
    std::vector<QStringList> table;
};

/// A budget's plan changes as it is spent, so it is taken from `state`. Empty for fewer than two items.
Derivation derive(const Recording& recording, const RunState& state);

}  // namespace likeness::lessons
