#pragma once

#include "core/crowd/trials.h"
#include "core/learn/recording.h"

namespace likeness::lessons {

/// How often the answers of a run were wrong. Each hand of a show counts as an answer. Abstentions, and
/// answers about items of equal value, do not count.
struct MeasuredErrors {
    struct Count {
        std::int64_t answers = 0;
        std::int64_t wrong = 0;
        /// Of the gaps in rank, over the answers.
        double gapSum = 0;

        double meanGap() const { return gapSum / static_cast<double>(answers); }
        crowd::Estimate error() const { return crowd::shareOf(wrong, answers); }
    };

    /// For the gaps 1, 2, 3 to 4, 5 to 8 and so on, without those that were never asked.
    std::vector<Count> byGap;
    Count ofTypes;
};

/// Empty for items without a truth.
MeasuredErrors measureErrors(const Recording& recording);

}  // namespace likeness::lessons
