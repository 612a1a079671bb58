#include "core/people/resemblance/metric.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>

#include <bitset>

#include "core/people/values/tuning.h"

namespace likeness::people {
namespace {

/// How many faces a default counts for in the small regressions here.
constexpr float kPriorFaces = 4;
using Adjacent = std::bitset<kTuning.surveyedFaces>;

Eigen::Map<const Eigen::VectorXf> asColumn(Vector vector) {
    return {vector.data(), countOf(vector)};
}

Eigen::MatrixXf scatterOf(const Eigen::MatrixXf& columns) {
    Eigen::MatrixXf scatter = Eigen::MatrixXf::Zero(columns.rows(), columns.rows());
    if (columns.cols() > 0) scatter.selfadjointView<Eigen::Lower>().rankUpdate(columns);
    return scatter;
}

float thresholdFor(const DescriberProfile& profile, const FaceTable& table, const Rows& sample) {
    std::vector<float> distances;
    distances.reserve(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i)
        distances.push_back(1 -
                            dot(table.vector(sample[i]), table.vector(sample[hashed(i, 0) % sample.size()])));
    std::ranges::sort(distances);
    return std::max(profile.threshold, profile.thresholdOfSpread * distances[distances.size() * 3 / 4]);
}

/// Of two faces that are both close to a third, how often they are close to each other.
struct Transitivity {
    float usual = 0;
    /// A ridge regression on the third face.
    std::vector<float> slopes;
    float constant = 0;
};

Transitivity transitivityOf(const DescriberProfile& profile, const Eigen::MatrixXf& faces,
                            const std::vector<Adjacent>& close) {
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
    const float usual = (profile.clearTransitivity * kPriorFaces + asColumn(shares).sum()) /
                        (kPriorFaces + static_cast<float>(shares.size()));
    if (linked.empty()) return {usual, std::vector<float>(faces.rows()), usual};

    Eigen::MatrixXf columns(faces.rows(), countOf(linked));
    for (int i = 0; i < countOf(linked); ++i) columns.col(i) = faces.col(linked[i]);
    const Eigen::VectorXf mean = columns.rowwise().mean();
    columns.colwise() -= mean;
    Eigen::MatrixXf scatter = scatterOf(columns);
    scatter.diagonal().array() += kPriorFaces * scatter.diagonal().mean() + 1e-7F;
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

/// What makes strangers look alike: a cubic in the logarithm of age, centred on 18, and softness.
Eigen::Vector4f ageTermsOf(const FaceTable::Member& face) {
    const float t = std::log((*face.age + 2) / 20);
    return {t, t * t, t * t * t, face.softness};
}

}  // namespace

void Metric::survey(const FaceTable& table, const DescriberProfile& profile) {
    Rows described;
    for (Row row = 0; row < table.size(); ++row)
        if (table[row].described) described.push_back(row);
    const Rows sample = spreadOf(described, kTuning.surveyedFaces);
    const int count = countOf(sample);
    const int dimension = table.dimension();
    facts_ = {.clearTransitivity = profile.clearTransitivity,
              .crowdedTransitivity = profile.crowdedTransitivity,
              .surveyed = countOf(described)};
    ageSlopes_.clear();
    mean_.assign(dimension, 0);
    transitivitySlopes_.assign(dimension, 0);
    spread_.assign(mean_.size() * mean_.size(), 0);
    if (count == 0) return;

    facts_.threshold = thresholdFor(profile, table, sample);
    std::vector<Adjacent> close(count);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < i; ++j) {
            if (closeness(dot(table.vector(sample[i]), table.vector(sample[j]))) < 0) continue;
            if (table.faintness(sample[i]) + table.faintness(sample[j]) < 0.5F)
                close[i][j] = close[j][i] = true;
        }
    }
    // Faces chain where many people look alike, but also where a few are seen at every age. Whitening a
    // library of a few would remove the very directions that tell them apart.
    const float people = peopleAmong(close);
    constexpr std::array kPeopleForCrowding{5.F, 13.F};
    constexpr std::array kPeopleForVariety{2.F, 6.F};
    facts_.mostCrowding = ramp(people, kPeopleForCrowding[0], kPeopleForCrowding[1]);
    facts_.variety = ramp(people, kPeopleForVariety[0], kPeopleForVariety[1]);

    Eigen::MatrixXf columns(dimension, count);
    for (int i = 0; i < count; ++i) columns.col(i) = asColumn(table.vector(sample[i]));
    Transitivity transitivity = transitivityOf(profile, columns, close);
    facts_.usualTransitivity = transitivity.usual;
    facts_.transitivityConstant = transitivity.constant;
    transitivitySlopes_ = std::move(transitivity.slopes);

    fitAges(table, sample);
    // The learned measure matters most among the crowded faces, so it is fitted to them where there are any.
    Eigen::VectorXf weights(count);
    for (int i = 0; i < count; ++i) {
        const float capped = std::min(
            1.F, static_cast<float>(kTuning.facesPerPerson) / static_cast<float>(close[i].count() + 1));
        weights[i] = std::lerp(kTuning.clearFaceWeight * capped, 1.F, crowding(table.vector(sample[i])));
        columns.col(i) = asColumn(ageless(table, sample[i]));
    }
    weights /= weights.sum();
    const Eigen::VectorXf mean = columns * weights;
    for (int i = 0; i < count; ++i) columns.col(i) = (columns.col(i) - mean) * std::sqrt(weights[i]);
    Eigen::MatrixXf spread = scatterOf(columns);
    // The fewer the faces, the less their covariance is believed.
    const float shrinkage = kTuning.shrinkage + static_cast<float>(dimension) / static_cast<float>(count);
    spread.diagonal().array() += shrinkage * spread.diagonal().mean() + 1e-7F;
    std::copy_n(mean.data(), mean_.size(), mean_.begin());
    std::copy_n(spread.data(), spread_.size(), spread_.begin());
}

void Metric::fitAges(const FaceTable& table, const Rows& sample) {
    Rows aged = sample;
    std::erase_if(aged, [&](Row row) { return !table[row].age; });
    if (aged.empty()) return;
    Eigen::Vector4f usual = Eigen::Vector4f::Zero();
    for (const Row row : aged) usual += ageTermsOf(table[row]) / static_cast<float>(aged.size());
    std::copy_n(usual.data(), 4, facts_.usualAgeTerms.begin());
    const auto termsOf = [&](Row row) -> Eigen::Vector4f { return ageTermsOf(table[row]) - usual; };
    Eigen::Matrix4f squares = kPriorFaces * Eigen::Matrix4f::Identity();
    for (const Row row : aged) squares += termsOf(row) * termsOf(row).transpose();
    // Among a few people, what seems to be age may be who they are.
    const Eigen::Matrix4f inverse = facts_.mostCrowding * squares.inverse();
    ageSlopes_.assign(4 * mean_.size(), 0);
    for (const Row row : aged) {
        const Eigen::Vector4f pull = inverse * termsOf(row);
        for (std::size_t i = 0; i < mean_.size(); ++i)
            Eigen::Vector4f::Map(&ageSlopes_[4 * i]) += table.vector(row)[i] * pull;
    }
}

std::vector<float> Metric::ageless(const FaceTable& table, Row row) const {
    std::vector<float> face(table.vector(row).begin(), table.vector(row).end());
    if (ageSlopes_.empty() || !table[row].age) return face;
    const Eigen::Vector4f terms = ageTermsOf(table[row]) - Eigen::Vector4f::Map(facts_.usualAgeTerms.data());
    for (std::size_t i = 0; i < face.size(); ++i)
        face[i] -= terms.dot(Eigen::Vector4f::Map(&ageSlopes_[4 * i]));
    return face;
}

void Metric::learn(const FaceTable& table, const std::vector<Rows>& people) {
    const int dimension = countOf(mean_);
    Eigen::MatrixXf residuals(dimension, kTuning.surveyedFaces);
    int count = 0;
    for (Rows faces : people) {
        std::erase_if(faces, [&](Row row) {
            return !table[row].described || table[row].softness > kTuning.softestTeacher;
        });
        faces = spreadOf(faces, std::min(kTuning.facesPerPerson, kTuning.surveyedFaces - count));
        if (faces.size() < 2) continue;
        for (const Row row : faces) residuals.col(count++) = asColumn(ageless(table, row));
        auto own = residuals.middleCols(count - countOf(faces), countOf(faces));
        own.colwise() -= Eigen::VectorXf(own.rowwise().mean());
    }
    residuals.conservativeResize(dimension, count);

    Eigen::MatrixXf within = scatterOf(residuals);
    within += Eigen::Map<const Eigen::MatrixXf>(spread_.data(), dimension, dimension) * kTuning.priorFaces;
    within.diagonal().array() +=
        1e-9F + kTuning.shrinkage * residuals.squaredNorm() / static_cast<float>(std::max(dimension, 1));
    Eigen::MatrixXf inverse = Eigen::MatrixXf::Identity(dimension, dimension);
    Eigen::LLT<Eigen::MatrixXf>(within).matrixL().solveInPlace(inverse);
    inverse.transposeInPlace();
    whitening_.assign(inverse.data(), inverse.data() + inverse.size());
    ++version_;
}

Vector Metric::whitened(const FaceTable& table, Row row) const {
    std::vector<float>& whitened = whitened_[row];
    if (whitenedVersion_[row] == version_) return whitened;
    whitenedVersion_[row] = version_;
    const std::size_t dimension = mean_.size();
    whitened.assign(dimension, 0);
    if (!table[row].described) return whitened;

    std::vector<float> centred = ageless(table, row);
    std::ranges::transform(centred, mean_, centred.begin(), std::minus{});
    for (std::size_t i = 0; i < dimension; ++i)
        whitened[i] =
            dot({whitening_.data() + i * dimension, (i / kVectorBlock + 1) * kVectorBlock}, centred);
    normalise(whitened);
    return whitened;
}

float Metric::crowding(Vector face) const {
    const float transitivity = dot(face, transitivitySlopes_) + facts_.transitivityConstant;
    return facts_.mostCrowding * ramp(std::min(transitivity, facts_.usualTransitivity),
                                      facts_.clearTransitivity, facts_.crowdedTransitivity);
}

void Metric::forget(const FaceTable& table, const Rows& rows) {
    whitened_.resize(table.size());
    whitenedVersion_.resize(table.size());
    for (const Row row : rows) whitenedVersion_[row] = 0;
}

void Metric::save(ByteWriter& out) const {
    out.putAll(facts_, transitivitySlopes_, ageSlopes_, mean_, spread_, whitening_);
}

void Metric::load(ByteReader& in) {
    in.getAll(facts_, transitivitySlopes_, ageSlopes_, mean_, spread_, whitening_);
    ++version_;
}

}  // namespace likeness::people
