#include "core/people/resemblance/metric.h"

#include <Eigen/Cholesky>

#include <bitset>

namespace likeness::people {
namespace {

constexpr int kSurveyFaces = 1536;
using Adjacent = std::bitset<kSurveyFaces>;

Eigen::Map<const Eigen::VectorXf> asColumn(Vector vector) {
    return {vector.data(), countOf(vector)};
}

Eigen::MatrixXf scatterOf(const Eigen::MatrixXf& columns) {
    Eigen::MatrixXf scatter = Eigen::MatrixXf::Zero(columns.rows(), columns.rows());
    if (columns.cols() > 0) scatter.selfadjointView<Eigen::Lower>().rankUpdate(columns);
    return scatter;
}

/// One minus the cosine at which two faces are as likely one person as two. The face model's is about 0.07,
/// where strangers are at 0.2 or less; vectors that spread more widely get a wider one.
float thresholdFor(const FaceTable& table, const Rows& sample) {
    std::vector<float> distances;
    distances.reserve(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i)
        distances.push_back(1 -
                            dot(table.vector(sample[i]), table.vector(sample[hashed(i, 0) % sample.size()])));
    std::ranges::sort(distances);
    return std::max(0.07F, 0.28F * distances[distances.size() * 3 / 4]);
}

/// Of two faces that are both close to a third, how often they are close to each other.
struct Transitivity {
    float usual = 0;
    /// A ridge regression on the third face.
    std::vector<float> slopes;
    float constant = 0;
};

Transitivity transitivityOf(const Eigen::MatrixXf& faces, const std::vector<Adjacent>& close) {
    std::vector<int> linked;
    std::vector<float> shares;
    for (int i = 0; i < countOf(close); ++i) {
        const auto degree = static_cast<float>(close[i].count());
        if (degree < 2) continue;
        std::size_t closed = 0;
        for (std::size_t other = 0; other < close.size(); ++other)
            if (close[i][other]) closed += (close[i] & close[other]).count();
        linked.push_back(i);
        shares.push_back(static_cast<float>(closed) / (degree * (degree - 1)));
    }
    constexpr float kPriorFaces = 4;
    const float usual =
        (0.75F * kPriorFaces + asColumn(shares).sum()) / (kPriorFaces + static_cast<float>(shares.size()));
    if (linked.empty()) return {usual, std::vector<float>(faces.rows()), usual};

    Eigen::MatrixXf columns(faces.rows(), countOf(linked));
    for (int i = 0; i < countOf(linked); ++i) columns.col(i) = faces.col(linked[i]);
    const Eigen::VectorXf mean = columns.rowwise().mean();
    columns.colwise() -= mean;
    Eigen::MatrixXf scatter = scatterOf(columns);
    constexpr float kRidge = 3;
    scatter.diagonal().array() += kRidge * scatter.diagonal().mean() + 1e-7F;
    const Eigen::VectorXf slopes = Eigen::LLT<Eigen::MatrixXf>(scatter).solve(columns * asColumn(shares));
    return {usual, {slopes.begin(), slopes.end()}, usual - slopes.dot(mean)};
}

/// About how many people there seem to be, going by how many faces are close to a typical one.
float peopleAmong(const std::vector<Adjacent>& close) {
    std::vector<std::size_t> degrees(close.size());
    std::ranges::transform(close, degrees.begin(), [](const Adjacent& around) { return around.count(); });
    std::ranges::sort(degrees);
    return static_cast<float>(close.size()) / static_cast<float>(degrees[degrees.size() / 2] + 1);
}

/// From 0 at `from` to 1 at `to`.
float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.F, 1.F);
}

}  // namespace

void Metric::survey(const FaceTable& table) {
    Rows described;
    for (Row row = 0; row < table.size(); ++row)
        if (table[row].described) described.push_back(row);
    const Rows sample = spreadOf(described, kSurveyFaces);
    const int count = countOf(sample);
    const int dimension = table.dimension();
    facts_ = {.surveyed = countOf(described)};
    mean_.assign(dimension, 0);
    transitivitySlopes_.assign(dimension, 0);
    spread_.assign(mean_.size() * mean_.size(), 0);
    if (count == 0) return;

    facts_.threshold = thresholdFor(table, sample);
    std::vector<Adjacent> close(count);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < i; ++j) {
            if (closeness(dot(table.vector(sample[i]), table.vector(sample[j]))) < 0) continue;
            if (table.poorness(sample[i]) + table.poorness(sample[j]) < 0.5F)
                close[i][j] = close[j][i] = true;
        }
    }
    // Faces chain where many people look alike, but also where a few are seen at every age. Whitening a
    // library of a few would remove the very directions that tell them apart.
    const float people = peopleAmong(close);
    facts_.mostCrowding = ramp(people, 5, 13);
    facts_.variety = ramp(people, 2, 6);

    Eigen::MatrixXf columns(dimension, count);
    for (int i = 0; i < count; ++i) columns.col(i) = asColumn(table.vector(sample[i]));
    Transitivity transitivity = transitivityOf(columns, close);
    facts_.usualTransitivity = transitivity.usual;
    facts_.transitivityConstant = transitivity.constant;
    transitivitySlopes_ = std::move(transitivity.slopes);

    // The learned measure matters most among the crowded faces, so it is fitted to them where there are any.
    // Whoever fills the rest would have their own looks whitened away, so nobody counts for more than this.
    constexpr float kMostFacesEach = 16;
    constexpr float kClearWeight = 0.05F;
    Eigen::VectorXf weights(count);
    for (int i = 0; i < count; ++i) {
        const float capped = std::min(1.F, kMostFacesEach / static_cast<float>(close[i].count() + 1));
        weights[i] = std::lerp(kClearWeight * capped, 1.F, crowding(table.vector(sample[i])));
    }
    weights /= weights.sum();
    const Eigen::VectorXf mean = columns * weights;
    for (int i = 0; i < count; ++i) columns.col(i) = (columns.col(i) - mean) * std::sqrt(weights[i]);
    Eigen::MatrixXf spread = scatterOf(columns);
    // The fewer the faces, the less their covariance is believed.
    const float shrinkage = 0.4F + static_cast<float>(dimension) / static_cast<float>(count);
    spread.diagonal().array() += shrinkage * spread.diagonal().mean() + 1e-7F;
    std::copy_n(mean.data(), mean_.size(), mean_.begin());
    std::copy_n(spread.data(), spread_.size(), spread_.begin());
}

void Metric::learn(const FaceTable& table, const std::vector<Rows>& people) {
    constexpr int kFacesEach = 24;
    const int dimension = countOf(mean_);
    Eigen::MatrixXf residuals(dimension, kSurveyFaces);
    int count = 0;
    for (Rows faces : people) {
        std::erase_if(faces, [&](Row row) { return !table[row].described; });
        faces = spreadOf(faces, std::min(kFacesEach, kSurveyFaces - count));
        if (faces.size() < 2) continue;
        Eigen::VectorXf centre = Eigen::VectorXf::Zero(dimension);
        for (const Row row : faces) centre += asColumn(table.vector(row)) / static_cast<float>(faces.size());
        for (const Row row : faces) residuals.col(count++) = asColumn(table.vector(row)) - centre;
    }
    residuals.conservativeResize(dimension, count);

    // The prior is worth about as many faces as there are dimensions, each with half the library's variance.
    Eigen::MatrixXf within = scatterOf(residuals);
    within += Eigen::Map<const Eigen::MatrixXf>(spread_.data(), dimension, dimension) * 64;
    within.diagonal().array() +=
        1e-9F + 0.3F * residuals.squaredNorm() / static_cast<float>(std::max(dimension, 1));
    Eigen::MatrixXf inverse = Eigen::MatrixXf::Identity(dimension, dimension);
    Eigen::LLT<Eigen::MatrixXf>(within).matrixL().solveInPlace(inverse);
    inverse.transposeInPlace();
    whitening_.assign(inverse.data(), inverse.data() + inverse.size());
    ++version_;
}

Vector Metric::whitened(const FaceTable& table, Row row) const {
    if (countOf(whitened_) < table.size()) {
        whitened_.resize(table.size());
        whitenedVersion_.resize(table.size());
    }
    std::vector<float>& whitened = whitened_[row];
    if (whitenedVersion_[row] == version_) return whitened;
    whitenedVersion_[row] = version_;
    const std::size_t dimension = mean_.size();
    whitened.assign(dimension, 0);
    if (!table[row].described) return whitened;

    std::vector<float> centred(dimension);
    std::ranges::transform(table.vector(row), mean_, centred.begin(), std::minus{});
    for (std::size_t i = 0; i < dimension; ++i)
        whitened[i] =
            dot({whitening_.data() + i * dimension, (i / kVectorBlock + 1) * kVectorBlock}, centred);
    normalise(whitened);
    return whitened;
}

float Metric::crowding(Vector face) const {
    const float transitivity = dot(face, transitivitySlopes_) + facts_.transitivityConstant;
    return facts_.mostCrowding * ramp(std::min(transitivity, facts_.usualTransitivity), 0.78F, 0.65F);
}

void Metric::forget(const FaceTable& table, const Rows& rows) {
    whitened_.resize(table.size());
    whitenedVersion_.resize(table.size());
    for (const Row row : rows) whitenedVersion_[row] = 0;
}

void Metric::save(ByteWriter& out) const {
    out.put(facts_);
    out.put(transitivitySlopes_);
    out.put(mean_);
    out.put(spread_);
    out.put(whitening_);
}

void Metric::load(ByteReader& in) {
    in.get(facts_);
    in.get(transitivitySlopes_);
    in.get(mean_);
    in.get(spread_);
    in.get(whitening_);
    ++version_;
}

}  // namespace likeness::people
