#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

#include "core/people/resemblance/numbers.h"
#include "core/people/values/face.h"
#include "core/people/values/tuning.h"

namespace likeness::people {

constexpr double squared(double value) {
    return value * value;
}

/// A belief in a number, by its mean and variance.
struct Normal {
    double mean = 0;
    double variance = 0;

    double deviation() const { return std::sqrt(variance); }
    Normal operator-() const { return {-mean, variance}; }
    /// Of two independent numbers.
    Normal operator+(const Normal& other) const { return {mean + other.mean, variance + other.variance}; }
    /// Two independent beliefs in one number, taken together.
    Normal operator*(const Normal& other) const {
        const double share = variance / (variance + other.variance);
        return {mean + share * (other.mean - mean), share * other.variance};
    }
    /// With a logistic curve's tails, since looks mislead more often than a normal curve's say.
    double chanceAbove(double limit) const {
        return sigmoid(static_cast<float>(std::numbers::sqrt2 * (mean - limit) / deviation()));
    }
    /// The belief once the number, seen with an error of variance `slack`, is above `limit`.
    Normal givenAbove(double limit, double slack) const {
        const double scale = std::sqrt(variance + slack);
        const double z = (mean - limit) / scale;
        // Far in the tail the ratio would be 0/0, and its limit is as good.
        const double below = std::erfc(-z / std::numbers::sqrt2) / 2;
        const double lift =
            below < 1e-80 ? -z - 1 / z : std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) / below;
        const double shrink = std::clamp(lift * (lift + z), 0.0, 1.0) * variance / squared(scale);
        return {mean + variance * lift / scale, variance * (1 - shrink)};
    }
    Normal givenBelow(double limit, double slack) const { return -(-*this).givenAbove(-limit, slack); }
};

/// What an error of `z` deviations weighs in least squares, where errors follow Student's t distribution.
inline double robustWeight(double z) {
    return (kTuning.tailDegrees + 1) / (kTuning.tailDegrees + z * z);
}

/// About the density of that distribution.
inline double robustDensity(double z) {
    const double peak = 1 / std::sqrt(2 * std::numbers::pi) * (1 - 1 / (4 * kTuning.tailDegrees));
    static_assert(kTuning.tailDegrees == 4, "the power below is -(degrees + 1) / 2");
    const double base = 1 + z * z / kTuning.tailDegrees;
    return peak / (base * base * std::sqrt(base));
}

/// Ages are compared as log(age + 2): a year shows far more in a child than in an adult.
inline double logAge(double years) {
    return std::log(std::max(years, 0.0) + 2);
}

inline double ageAt(double logarithm) {
    return std::exp(logarithm) - 2;
}

/// The inverse of fractionalYear().
inline double secondsAt(double year) {
    return (year - fractionalYear(0)) * std::chrono::seconds(std::chrono::years(1)).count();
}

/// A stated date as a belief in a fractional year. It must have both ends.
inline Normal yearsOf(const DateRange& date) {
    const double length = fractionalYear(date.widest().to) - fractionalYear(date.widest().from);
    return {fractionalYear(date.middle()), squared(std::max(length, 1.0)) / 12};
}

}  // namespace likeness::people
