#pragma once

#include "core/people/timeline/normal.h"
#include "core/people/timeline/options.h"

namespace likeness::people {

/// How a true log age lies about the apparent one. The age model is mostly near and sometimes far off, so it
/// is a mixture of two normal distributions about 0. With one alone, an answer against the looks would move
/// both of its photos, and every range would be as wide as the worst.
class AgeError {
public:
    explicit AgeError(const TimelineOptions::Appearance& options = {});

    /// One step of expectation maximisation, with the options' figures as a prior.
    void refit(std::span<const float> errors, const TimelineOptions::Appearance& options);

    double variance() const;
    /// What an observed error weighs in a regression: the precision of the part that it seems to come from.
    double precisionAt(double error) const;
    struct Corrected {
        Normal moments;
        double median = 0;
    };
    /// `before` is a belief in an error that took its distribution to be normal, with `variance`. Returns
    /// what follows from this mixture instead, scaled to that variance.
    Corrected correct(const Normal& before, double variance) const;

private:
    struct Part {
        double share;
        double variance;
    };
    double chanceNearAt(double error) const;

    Part near_;
    Part far_;
};

}  // namespace likeness::people
