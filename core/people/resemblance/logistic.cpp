#include "core/people/resemblance/logistic.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace likeness::people {

Logistic::Logistic(std::span<const float> priorMean, std::span<const float> priorDeviation,
                   const std::vector<Example>& examples, float slip) {
    using Eigen::MatrixXf;
    using Eigen::VectorXf;
    const int size = countOf(priorMean);
    const int count = countOf(examples);
    // The unknowns are the weights' distances from the prior, in prior deviations.
    MatrixXf scaled(size, count);
    VectorXf base(count);
    for (int i = 0; i < count; ++i) {
        const Example& example = examples[i];
        for (int j = 0; j < size; ++j) scaled(j, i) = example.features[j] * priorDeviation[j];
        base[i] =
            std::inner_product(priorMean.begin(), priorMean.end(), example.features.begin(), example.offset);
    }

    VectorXf shift = VectorXf::Zero(size);
    Eigen::LLT<MatrixXf> precision(MatrixXf::Identity(size, size));
    constexpr int kMostRounds = 12;
    for (int round = 0; count > 0 && round < kMostRounds; ++round) {
        const VectorXf odds = base + scaled.transpose() * shift;
        VectorXf gradient = -shift;
        MatrixXf weighted = scaled;
        for (int i = 0; i < count; ++i) {
            const float truth = sigmoid(std::clamp(odds[i], -12.F, 12.F));
            const float seen = slip + (1 - 2 * slip) * truth;
            const float slope = (1 - 2 * slip) * truth * (1 - truth);
            const float pull = examples[i].weight * slope / (seen * (1 - seen));
            gradient += scaled.col(i) * (pull * (examples[i].outcome - seen));
            weighted.col(i) *= std::sqrt(pull * slope);
        }
        MatrixXf information = MatrixXf::Identity(size, size);
        information.selfadjointView<Eigen::Lower>().rankUpdate(weighted);
        precision.compute(information);
        const VectorXf step = precision.solve(gradient);
        // A long step overshoots where the curve is flat.
        constexpr float kLongestChange = 4;
        const float change = (scaled.transpose() * step).norm() / std::sqrt(static_cast<float>(count));
        shift += step * (kLongestChange / std::max(change, kLongestChange));
        if (change < 0.02F) break;
    }

    const MatrixXf spread = precision.solve(MatrixXf::Identity(size, size));
    for (int i = 0; i < size; ++i) {
        weights_.push_back(priorMean[i] + shift[i] * priorDeviation[i]);
        for (int j = 0; j < size; ++j)
            covariance_.push_back(spread(i, j) * priorDeviation[i] * priorDeviation[j]);
    }
}

float Logistic::logOdds(std::span<const float> features) const {
    return std::inner_product(weights_.begin(), weights_.end(), features.begin(), 0.F);
}

float Logistic::variance(std::span<const float> features) const {
    float sum = 0;
    const float* entry = covariance_.data();
    for (const float first : features)
        for (const float second : features) sum += first * second * *entry++;
    return std::max(sum, 0.F);
}

}  // namespace likeness::people
