#pragma once

#include "core/people/resemblance/numbers.h"

namespace likeness::people {

/// Bayesian logistic regression: independent normal priors on the weights, and a normal (Laplace)
/// approximation of the posterior, found by Fisher scoring.
class Logistic {
public:
    struct Example {
        std::vector<float> features;
        float outcome = 0;  ///< 1 for yes, 0 for no, ½ for a tie
        float offset = 0;   ///< a known part of the log odds
        float weight = 1;
    };

    Logistic() = default;
    /// `slip` is the chance that an outcome was recorded the wrong way round.
    Logistic(std::span<const float> priorMean, std::span<const float> priorDeviation,
             const std::vector<Example>& examples, float slip = 0);

    float logOdds(std::span<const float> features) const;
    /// The posterior variance of logOdds().
    float variance(std::span<const float> features) const;

private:
    std::vector<float> weights_;
    std::vector<float> covariance_;
};

}  // namespace likeness::people
