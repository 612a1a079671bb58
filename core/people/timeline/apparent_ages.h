#pragma once

#include "core/people/resemblance/face_table.h"
#include "core/people/timeline/age_error.h"

namespace likeness::people {

/// How old each face looks, as a log age. It is the age model's estimate with two corrections that are fitted
/// to this library: a smooth curve over the estimate, and a Gaussian process over the embeddings, whose
/// squared-exponential kernel is made finite by Nyström's method. Without the age model there is only the
/// second, which starts out knowing nothing and whose scale is arbitrary.
class ApparentAges {
public:
    struct Examples {
        struct Pair {
            Row older;
            Row newer;
        };
        struct Age {
            Row face;
            double years;
        };
        std::vector<Pair> pairs;
        std::vector<Age> ages;
    };

    ApparentAges() = default;
    /// Picks the faces that the kernel is built on.
    ApparentAges(const FaceTable& table, const TimelineOptions::Appearance& options);
    /// Whether the age model has seen most of the faces.
    static bool hasAges(const FaceTable& table);

    /// Bayesian regression, with Laplace's approximation for the pairs.
    void fit(const FaceTable& table, const Examples& examples);

    /// Whether these are real ages, from which years follow.
    bool areReal() const { return areReal_; }
    const AgeError& error() const { return error_; }
    /// Of faces that are one age, but for their person's bias.
    Normal of(const FaceTable& table, const Rows& faces) const;
    /// The same for several ages at once.
    JointNormal jointly(const FaceTable& table, const std::vector<Rows>& items) const;

private:
    int featureCount() const { return landmarkCount_ + options_.curveKnots; }
    double uncorrected(const FaceTable::Member& face) const;
    double noiseOf(const FaceTable& table, Row row) const;
    /// The kernel to each landmark, and then the curve's basis.
    std::vector<float> basisAt(const FaceTable& table, Row row) const;
    /// The basis, turned so that the weights have independent unit priors.
    const std::vector<float>& featuresOf(const FaceTable& table, Row row) const;
    double meanOf(const FaceTable& table, Row row) const;

    TimelineOptions::Appearance options_;
    bool areReal_ = false;
    std::vector<float> landmarks_;
    int landmarkCount_ = 0;
    float sharpness_ = 0;
    std::vector<float> whitening_;  ///< square, from the basis to the features

    AgeError error_;
    std::vector<float> basisWeights_;  ///< empty while nothing has been fitted
    std::vector<float> covariance_;    ///< of the features' weights
    mutable std::vector<float> means_;
    mutable std::unordered_map<Row, std::vector<float>> features_;
};

}  // namespace likeness::people
