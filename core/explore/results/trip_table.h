#pragma once

#include "core/explore/results/findings.h"

namespace likeness::explore {

/// The exact answers and the pinned points, each against every member of Q.
struct TripTable {
    struct Entry {
        /// From 1; none for a point that is only pinned.
        std::optional<std::size_t> rank;
        std::size_t row = 0;
        /// For each member: its trip, infinite without a route, and how much of its weight is served.
        std::vector<double> trips;
        std::vector<double> served;
        /// These are over the members that are served, by weight.
        double total = 0, mean = 0, worst = 0;
        /// Its value over the best answer's.
        double ratio = 1;
    };

    /// Empty before the exact search has answered.
    explicit TripTable(const Findings& findings);

    /// To as many decimals as give the best answer's worst trip three digits.
    double rounded(double trip) const;

    std::vector<Entry> entries;
    int decimals = 0;
};

}  // namespace likeness::explore
