#pragma once

#include "core/people/resemblance/face_table.h"
#include "core/people/resemblance/logistic.h"

namespace likeness::people {

/// What "older" looks like in this library: a Gaussian process over the embeddings, with a
/// squared-exponential kernel made finite by Nyström's method, fitted to comparisons alone. It starts out
/// knowing nothing.
class AgeModel {
public:
    struct Comparison {
        Row older;
        Row newer;
        bool isTie;
    };
    /// A joint normal belief in the apparent ages of some photos.
    struct Belief {
        std::vector<double> mean;
        std::vector<double> covariance;  ///< square
    };

    /// Picks the faces that the kernel is built on. The model then knows nothing again.
    void survey(const FaceTable& table);
    /// Unless `rescore` is set, score() goes on using the earlier fit, and only belief() has the new one.
    void fit(const FaceTable& table, const std::vector<Comparison>& comparisons, bool rescore);

    /// The apparent age, on a scale of its own; 0 while nothing is known.
    float score(const FaceTable& table, Row row) const;
    /// Each of `items` is faces of one age.
    Belief belief(const FaceTable& table, const std::vector<Rows>& items) const;

    /// The variance of an age about what the looks suggest.
    static constexpr float kNoise = 0.06F;

private:
    std::vector<float> kernelTo(const FaceTable& table, Row row) const;
    std::vector<float> featuresOf(const FaceTable& table, Row row) const;

    std::vector<float> landmarks_;
    int landmarkCount_ = 0;
    float sharpness_ = 0;
    std::vector<float> whitening_;  ///< from kernel values to features with independent unit priors
    Logistic fit_;
    std::vector<float> kernelWeights_;  ///< empty while nothing is known
    mutable std::vector<float> scores_;
    mutable std::unordered_map<Row, std::vector<float>> features_;
};

}  // namespace likeness::people
