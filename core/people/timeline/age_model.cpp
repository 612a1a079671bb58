#include "core/people/timeline/age_model.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace likeness::people {
namespace {

constexpr int kLandmarks = 96;
constexpr float kSignal = 2;
/// The log odds of a comparison for each unit of age between the two, given kNoise on both.
constexpr float kOddsPerUnit = 5;

}  // namespace

void AgeModel::survey(const FaceTable& table) {
    *this = {};
    Rows rows;
    for (Row row = 0; row < table.size(); ++row)
        if (table[row].described && table.poorness(row) < 1) rows.push_back(row);
    rows = spreadOf(rows, kLandmarks);
    landmarkCount_ = countOf(rows);
    Eigen::MatrixXd distances(landmarkCount_, landmarkCount_);
    for (int i = 0; i < landmarkCount_; ++i) {
        landmarks_.insert(landmarks_.end(), table.vector(rows[i]).begin(), table.vector(rows[i]).end());
        for (int j = 0; j < landmarkCount_; ++j)
            distances(i, j) = 1 - dot(table.vector(rows[i]), table.vector(rows[j]));
    }
    if (rows.empty()) return;

    // Two faces at the usual distance still share more than half of their variance: looks change smoothly.
    sharpness_ = 0.5F / std::max(static_cast<float>(distances.mean()), 1e-3F);
    Eigen::MatrixXd kernel = kSignal * (-sharpness_ * distances).array().exp();
    kernel.diagonal().array() += 1e-3;
    Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(landmarkCount_, landmarkCount_);
    Eigen::LLT<Eigen::MatrixXd>(kernel).matrixL().solveInPlace(inverse);
    whitening_.assign(inverse.data(), inverse.data() + inverse.size());
}

std::vector<float> AgeModel::kernelTo(const FaceTable& table, Row row) const {
    std::vector<float> kernel(landmarkCount_);
    const Vector face = table.vector(row);
    for (int i = 0; table[row].described && i < landmarkCount_; ++i)
        kernel[i] = kSignal * std::exp(sharpness_ *
                                       (dot(face, {landmarks_.data() + i * face.size(), face.size()}) - 1));
    return kernel;
}

std::vector<float> AgeModel::featuresOf(const FaceTable& table, Row row) const {
    const auto [cached, isNew] = features_.try_emplace(row, landmarkCount_);
    if (isNew && landmarkCount_ > 0) {
        const std::vector<float> kernel = kernelTo(table, row);
        Eigen::VectorXf::Map(cached->second.data(), landmarkCount_).noalias() =
            Eigen::MatrixXf::Map(whitening_.data(), landmarkCount_, landmarkCount_) *
            Eigen::VectorXf::Map(kernel.data(), landmarkCount_);
    }
    return cached->second;
}

void AgeModel::fit(const FaceTable& table, const std::vector<Comparison>& comparisons, bool rescore) {
    if (landmarkCount_ == 0) return;
    std::vector<Logistic::Example> examples;
    for (const auto& [older, newer, isTie] : comparisons) {
        if (!table[older].described || !table[newer].described) continue;
        std::vector<float> difference = featuresOf(table, newer);
        std::ranges::transform(difference, featuresOf(table, older), difference.begin(),
                               [](float a, float b) { return kOddsPerUnit * (a - b); });
        examples.push_back({std::move(difference), isTie ? 0.5F : 1.F});
    }
    fit_ = Logistic(std::vector<float>(landmarkCount_, 0), std::vector<float>(landmarkCount_, 1), examples);
    if (!rescore) return;
    scores_.clear();
    kernelWeights_.clear();
    if (examples.empty()) return;
    kernelWeights_.resize(landmarkCount_);
    for (int i = 0; i < landmarkCount_; ++i)
        kernelWeights_[i] = fit_.logOdds(
            std::span(whitening_).subspan(static_cast<std::size_t>(i) * landmarkCount_, landmarkCount_));
}

float AgeModel::score(const FaceTable& table, Row row) const {
    if (kernelWeights_.empty()) return 0;
    scores_.resize(table.size(), NAN);
    if (std::isnan(scores_[row])) {
        const std::vector<float> kernel = kernelTo(table, row);
        scores_[row] = std::inner_product(kernel.begin(), kernel.end(), kernelWeights_.begin(), 0.F);
    }
    return scores_[row];
}

AgeModel::Belief AgeModel::belief(const FaceTable& table, const std::vector<Rows>& items) const {
    const int count = countOf(items);
    Eigen::MatrixXf features = Eigen::MatrixXf::Zero(landmarkCount_, count);
    Belief belief{std::vector<double>(count), {}};
    for (int i = 0; i < count; ++i) {
        const Rows faces = spreadOf(items[i], 4);
        const float share = 1 / static_cast<float>(faces.size());
        for (const Row row : faces) {
            const std::vector<float> own = featuresOf(table, row);
            features.col(i) += Eigen::VectorXf::Map(own.data(), landmarkCount_) * share;
            belief.mean[i] += fit_.logOdds(own) * share;
        }
    }
    const Eigen::MatrixXf spread =
        Eigen::MatrixXf::Map(fit_.covariance().data(), landmarkCount_, landmarkCount_) * features;
    Eigen::MatrixXf covariance = features.transpose() * spread;
    covariance.diagonal().array() += kNoise;
    belief.covariance.assign(covariance.data(), covariance.data() + covariance.size());
    return belief;
}

}  // namespace likeness::people
