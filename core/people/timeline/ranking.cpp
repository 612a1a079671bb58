#include "core/people/timeline/ranking.h"

#include <numbers>

namespace likeness::people {
namespace {

/// The mean of a standard normal variable, given that it is above −z.
double meanAbove(double z) {
    if (z < -20) return -z - 1 / z;
    return std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi) / normalBelow(z);
}

}  // namespace

Ranking::Ranking(AgeModel::Belief prior, const std::vector<Arrow>& arrows) : belief_(std::move(prior)) {
    constexpr int kRounds = 4;
    constexpr double kSlack = 1e-3;
    std::vector<double> precisions(arrows.size());
    std::vector<double> pulls(arrows.size());
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t i = 0; i < arrows.size(); ++i) {
            const auto [older, newer] = arrows[i];
            const double variance = std::pow(deviation(older, newer), 2);
            if (1 / variance - precisions[i] < 1e-9) continue;
            const double cavityVariance = 1 / (1 / variance - precisions[i]);
            const double cavityMean = cavityVariance * ((mean(newer) - mean(older)) / variance - pulls[i]);

            const double scale = std::sqrt(cavityVariance + kSlack);
            const double z = cavityMean / scale;
            const double lift = meanAbove(z);
            const double matchedMean = cavityMean + cavityVariance * lift / scale;
            const double shrink = std::clamp(lift * (lift + z), 0.0, 1.0) * cavityVariance / (scale * scale);
            const double matchedVariance = cavityVariance * (1 - shrink);

            const double precision = 1 / matchedVariance - 1 / cavityVariance;
            const double pull = matchedMean / matchedVariance - cavityMean / cavityVariance;
            absorb(arrows[i], precision - precisions[i], pull - pulls[i]);
            precisions[i] = precision;
            pulls[i] = pull;
        }
    }
}

double Ranking::deviation(int a, int b) const {
    return std::sqrt(std::max(covariance(a, a) + covariance(b, b) - 2 * covariance(a, b), 1e-12));
}

void Ranking::absorb(Arrow arrow, double precision, double pull) {
    const int count = countOf(belief_.mean);
    std::vector<double> along(count);
    for (int i = 0; i < count; ++i) along[i] = covariance(arrow.newer, i) - covariance(arrow.older, i);
    const double denominator = 1 + precision * (along[arrow.newer] - along[arrow.older]);
    const double step = (pull - precision * (mean(arrow.newer) - mean(arrow.older))) / denominator;
    double* entry = belief_.covariance.data();
    for (int i = 0; i < count; ++i) {
        belief_.mean[i] += along[i] * step;
        const double factor = along[i] * precision / denominator;
        for (int j = 0; j < count; ++j) *entry++ -= factor * along[j];
    }
}

}  // namespace likeness::people
