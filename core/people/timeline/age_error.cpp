#include "core/people/timeline/age_error.h"

namespace likeness::people {

AgeError::AgeError(const TimelineOptions::Appearance& options)
    : near_{options.nearShare, squared(options.nearNoise)},
      far_{1 - options.nearShare, squared(options.farNoise)} {}

double AgeError::variance() const {
    return near_.share * near_.variance + far_.share * far_.variance;
}

double AgeError::chanceNearAt(double error) const {
    const auto logDensity = [&](const Part& part) {
        return std::log(part.share) - (std::log(part.variance) + squared(error) / part.variance) / 2;
    };
    return sigmoid(static_cast<float>(logDensity(near_) - logDensity(far_)));
}

double AgeError::precisionAt(double error) const {
    return std::lerp(1 / far_.variance, 1 / near_.variance, chanceNearAt(error));
}

void AgeError::refit(std::span<const float> errors, const TimelineOptions::Appearance& options) {
    const AgeError prior(options);
    double nearCount = options.noiseWeight * prior.near_.share;
    double farCount = options.noiseWeight * prior.far_.share;
    double nearSquares = nearCount * prior.near_.variance;
    double farSquares = farCount * prior.far_.variance;
    for (const float error : errors) {
        const double close = chanceNearAt(error);
        // Further off, it is a photo of somebody else or a wrong date, and no fault of the age model.
        const double square = std::min(squared(error), squared(options.outlier) * prior.far_.variance);
        nearCount += close;
        farCount += 1 - close;
        nearSquares += close * square;
        farSquares += (1 - close) * square;
    }
    near_ = {nearCount / (nearCount + farCount), nearSquares / nearCount};
    far_ = {1 - near_.share, std::max(farSquares / farCount, near_.variance)};
}

AgeError::Corrected AgeError::correct(const Normal& before, double variance) const {
    // What everything but the looks says of the error.
    const double precision = std::max(1 / before.variance - 1 / variance, 0.0);
    const double pull = before.mean / before.variance;
    const double scale = variance / this->variance();
    const auto given = [&](const Part& part) {
        const double after = 1 / (precision + 1 / (scale * part.variance));
        return Normal{after * pull, after};
    };
    const auto logEvidence = [&](const Part& part) {
        return std::log(part.share) +
               (std::log(given(part).variance / part.variance) + pull * given(part).mean) / 2;
    };
    const double chance = sigmoid(static_cast<float>(logEvidence(near_) - logEvidence(far_)));
    const Normal close = given(near_);
    const Normal wide = given(far_);
    const double spread = std::lerp(wide.variance, close.variance, chance) +
                          chance * (1 - chance) * squared(close.mean - wide.mean);
    constexpr int kHalvings = 8;
    auto [low, high] = std::pair<double, double>(std::minmax(close.mean, wide.mean));
    for (int i = 0; i < kHalvings; ++i) {
        const double middle = (low + high) / 2;
        (std::lerp(wide.chanceAbove(middle), close.chanceAbove(middle), chance) > 0.5 ? low : high) = middle;
    }
    // No wider than the far part leaves it, or the other facts would have no proper belief to start from.
    return {{std::lerp(wide.mean, close.mean, chance), std::min(spread, wide.variance)}, (low + high) / 2};
}

}  // namespace likeness::people
