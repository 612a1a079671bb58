#pragma once

#include "core/learn/recording.h"
#include "core/teaching/words.h"

namespace likeness::lessons {

/// How a run's plan and its bounds follow from the settings. All its text is marked.
struct Derivation {
    struct Step {
        QString heading;
        /// The formulas, and whatever else it takes to find the numbers, but none of those.
        QString given;
        /// As an exercise; empty where there is nothing to find.
        QString task;
        /// The answer, with this run's numbers.
        QString working;
        /// The risks of some majorities, among them those that the task needs, as no pencil finds them.
        std::vector<teaching::Table> lookUps{};
    };

    std::vector<Step> steps;
    /// The terms of the bound.
    teaching::Table table;
};

/// A budget's plan is the first that it makes. Empty for fewer than two items.
Derivation derive(const Recording& recording);

}  // namespace likeness::lessons
