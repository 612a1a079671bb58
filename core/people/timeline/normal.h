#pragma once

#include <numbers>

#include "core/people/resemblance/numbers.h"

namespace likeness::people {

constexpr double squared(double value) {
    return value * value;
}

/// A normal belief in a number.
struct Normal {
    double mean = 0;
    double variance = 0;

    double deviation() const { return std::sqrt(variance); }
    double chanceAbove(double limit) const { return normalBelow((mean - limit) / deviation()); }

    /// Two independent beliefs in one number, taken together.
    Normal operator*(const Normal& other) const {
        const double share = variance / (variance + other.variance);
        return {mean + share * (other.mean - mean), share * other.variance};
    }
    Normal operator-() const { return {-mean, variance}; }

    /// Its mean and variance once the number, seen with an error of variance `slack`, is above `limit`.
    Normal givenAbove(double limit, double slack) const {
        constexpr double kFarTail = -20;  // where the ratio below would be 0/0
        const double scale = std::sqrt(variance + slack);
        const double z = (mean - limit) / scale;
        const double lift = z < kFarTail
                                ? -z - 1 / z
                                : std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) / normalBelow(z);
        const double shrink = std::clamp(lift * (lift + z), 0.0, 1.0) * variance / squared(scale);
        return {mean + variance * lift / scale, variance * (1 - shrink)};
    }
    Normal givenBelow(double limit, double slack) const { return -(-*this).givenAbove(-limit, slack); }
};

/// A joint normal belief in some numbers.
struct JointNormal {
    std::vector<double> mean;
    std::vector<double> covariance;  ///< square

    double& between(int a, int b) { return covariance[a * mean.size() + b]; }
    double between(int a, int b) const { return covariance[a * mean.size() + b]; }
};

}  // namespace likeness::people
