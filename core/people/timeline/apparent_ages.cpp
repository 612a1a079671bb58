#include "core/people/timeline/apparent_ages.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace likeness::people {
namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

constexpr double kJitter = 1e-3;         // keeps a kernel of equal faces invertible
constexpr double kLogitPerProbit = 1.7;  // the slope at which a logistic curve is closest to a normal one
constexpr int kNewtonRounds = 5;

auto asMatrix(const std::vector<float>& values, int size) {
    return MatrixXf::Map(values.data(), size, size);
}

auto asVector(const std::vector<float>& values) {
    return VectorXf::Map(values.data(), countOf(values));
}

template <class Dense>
std::vector<float> asValues(const Dense& dense) {
    return {dense.data(), dense.data() + dense.size()};
}

}  // namespace

bool ApparentAges::hasAges(const FaceTable& table) {
    int aged = 0;
    for (Row row = 0; row < table.size(); ++row) aged += table[row].age ? 1 : 0;
    return 2 * aged > table.size();
}

ApparentAges::ApparentAges(const FaceTable& table, const TimelineOptions::Appearance& options)
    : options_(options), areReal_(hasAges(table)), error_(options) {
    Rows rows;
    for (Row row = 0; row < table.size(); ++row)
        if (table[row].described && table.poorness(row) < 1) rows.push_back(row);
    rows = spreadOf(rows, options.landmarks);
    landmarkCount_ = countOf(rows);
    MatrixXf distances(landmarkCount_, landmarkCount_);
    for (int i = 0; i < landmarkCount_; ++i) {
        landmarks_.insert(landmarks_.end(), table.vector(rows[i]).begin(), table.vector(rows[i]).end());
        for (int j = 0; j < landmarkCount_; ++j)
            distances(i, j) = 1 - dot(table.vector(rows[i]), table.vector(rows[j]));
    }
    // Two faces at the usual distance still share more than half of their variance: looks change smoothly.
    if (!rows.empty()) sharpness_ = 0.5F / std::max<float>(distances.mean(), kJitter);

    MatrixXf kernel = MatrixXf::Identity(featureCount(), featureCount());
    kernel.topLeftCorner(landmarkCount_, landmarkCount_) = (-sharpness_ * distances).array().exp().matrix();
    kernel.diagonal().array() += kJitter;
    MatrixXf whitening = MatrixXf::Identity(featureCount(), featureCount());
    Eigen::LLT<MatrixXf>(kernel).matrixL().solveInPlace(whitening);
    whitening.topRows(landmarkCount_) *=
        static_cast<float>(areReal_ ? options.kernelSpread : options.kernelSpreadAlone);
    whitening.bottomRows(options.curveKnots) *= static_cast<float>(options.curveSpread);
    whitening_ = asValues(whitening);
    covariance_ = asValues(MatrixXf(MatrixXf::Identity(featureCount(), featureCount())));
}

double ApparentAges::uncorrected(const FaceTable::Member& face) const {
    return areReal_ && face.age ? logAge(*face.age) + options_.modelBias : logAge(options_.typicalAge);
}

double ApparentAges::noiseOf(const FaceTable& table, Row row) const {
    if (!areReal_) return error_.variance();
    return table[row].age ? error_.variance() * (1 + options_.noiseOfPoorFace * table.poorness(row))
                          : squared(options_.unknownAge);
}

std::vector<float> ApparentAges::basisAt(const FaceTable& table, Row row) const {
    std::vector<float> basis(featureCount());
    const Vector face = table.vector(row);
    for (int i = 0; table[row].described && i < landmarkCount_; ++i)
        basis[i] = std::exp(sharpness_ * (dot(face, {landmarks_.data() + i * face.size(), face.size()}) - 1));
    if (!areReal_ || !table[row].age) return basis;
    const double place = (logAge(*table[row].age) - logAge(0)) / (logAge(options_.oldestAge) - logAge(0));
    for (int knot = 0; knot < options_.curveKnots; ++knot)
        basis[landmarkCount_ + knot] =
            static_cast<float>(std::exp(-squared(place * (options_.curveKnots - 1) - knot)));
    return basis;
}

const std::vector<float>& ApparentAges::featuresOf(const FaceTable& table, Row row) const {
    std::vector<float>& features = features_[row];
    if (features.empty())
        features = asValues(VectorXf(asMatrix(whitening_, featureCount()) * asVector(basisAt(table, row))));
    return features;
}

void ApparentAges::fit(const FaceTable& table, const Examples& examples) {
    const int pairs = countOf(examples.pairs);
    const int count = pairs + countOf(examples.ages);
    // A column for each example: a pair's difference in log age, or a known age's error.
    MatrixXf features(featureCount(), count);
    VectorXf base(count);
    for (int i = 0; i < pairs; ++i) {
        const auto [older, newer] = examples.pairs[i];
        features.col(i) = asVector(featuresOf(table, newer)) - asVector(featuresOf(table, older));
        // The curve is left to known ages: pairs, which are all in order, would only stretch it.
        features.col(i).tail(options_.curveKnots).setZero();
        base[i] = static_cast<float>(uncorrected(table[newer]) - uncorrected(table[older]));
    }
    for (int i = pairs; i < count; ++i) {
        const auto [face, years] = examples.ages[i - pairs];
        features.col(i) = asVector(featuresOf(table, face));
        base[i] = static_cast<float>(uncorrected(table[face]) - logAge(years));
    }

    const auto slope = static_cast<float>(kLogitPerProbit / std::sqrt(2 * AgeError(options_).variance()));
    error_ = AgeError(options_);
    VectorXf weights = VectorXf::Zero(featureCount());
    Eigen::LLT<MatrixXf> precision(MatrixXf::Identity(featureCount(), featureCount()));
    for (int round = 0; count > 0 && round < kNewtonRounds; ++round) {
        const VectorXf values = base + features.transpose() * weights;
        VectorXf pulls(count);
        VectorXf curvatures(count);
        error_.refit(std::span(values.data() + pairs, count - pairs), options_);
        for (int i = 0; i < pairs; ++i) {
            const float chance = sigmoid(slope * values[i]);
            pulls[i] = slope * (1 - chance);
            // Never flatter than at even odds for a pair that is the wrong way round, or the step overshoots.
            curvatures[i] = slope * slope * std::max(chance, 0.5F) * (1 - std::max(chance, 0.5F));
        }
        for (int i = pairs; i < count; ++i) {
            curvatures[i] = static_cast<float>(error_.precisionAt(values[i]));
            pulls[i] = -curvatures[i] * values[i];
        }
        MatrixXf information = MatrixXf::Identity(featureCount(), featureCount());
        information.selfadjointView<Eigen::Lower>().rankUpdate(
            MatrixXf(features * curvatures.cwiseSqrt().asDiagonal()));
        weights += precision.compute(information).solve(VectorXf(features * pulls - weights));
    }
    covariance_ = asValues(MatrixXf(precision.solve(MatrixXf::Identity(featureCount(), featureCount()))));
    basisWeights_.clear();
    if (count > 0)
        basisWeights_ = asValues(VectorXf(asMatrix(whitening_, featureCount()).transpose() * weights));
    means_.clear();
}

double ApparentAges::meanOf(const FaceTable& table, Row row) const {
    if (basisWeights_.empty()) return uncorrected(table[row]);
    means_.resize(table.size(), NAN);
    if (std::isnan(means_[row]))
        means_[row] = static_cast<float>(uncorrected(table[row])) +
                      asVector(basisAt(table, row)).dot(asVector(basisWeights_));
    return means_[row];
}

Normal ApparentAges::of(const FaceTable& table, const Rows& faces) const {
    // Copies err alike, so the clearest speaks for all.
    const Row clearest = std::ranges::min(faces, {}, [&](Row row) { return noiseOf(table, row); });
    return {meanOf(table, clearest), noiseOf(table, clearest)};
}

JointNormal ApparentAges::jointly(const FaceTable& table, const std::vector<Rows>& items) const {
    const int count = countOf(items);
    JointNormal belief{std::vector<double>(count),
                       std::vector<double>(static_cast<std::size_t>(count) * count)};
    // Beside the age model's noise, what is still unknown of the corrections hardly counts.
    if (!areReal_) {
        MatrixXf features(featureCount(), count);
        for (int i = 0; i < count; ++i) features.col(i) = asVector(featuresOf(table, items[i].front()));
        const MatrixXf spread = asMatrix(covariance_, featureCount()) * features;
        const MatrixXf shared = features.transpose() * spread;
        belief.covariance.assign(shared.data(), shared.data() + shared.size());
    }
    for (int i = 0; i < count; ++i) {
        const Normal own = of(table, items[i]);
        belief.mean[i] = own.mean;
        belief.between(i, i) += own.variance;
    }
    return belief;
}

}  // namespace likeness::people
