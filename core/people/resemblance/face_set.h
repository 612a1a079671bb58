#pragma once

#include <array>

#include "core/people/resemblance/metric.h"
#include "core/people/values/statement.h"

namespace likeness::people {

/// A set of faces as it is compared with another: through a sample of them.
struct FaceSet {
    static constexpr int kMostFaces = 32;

    FaceSet() = default;
    /// `faces` are described, and stand for `standsFor` faces.
    FaceSet(const FaceTable& table, const Metric& metric, Rows faces, float standsFor);

    Rows sample;
    float size = 0;
    std::vector<float> centre;  ///< in the learned space, of length 1
    float crowding = 0;         ///< the mean of Metric::crowding()
    float poorness = 0;         ///< of the best face
};

/// What is known of whether two sets are one person. Each face of the smaller set is scored against only
/// the nearest fraction φ of the larger, since a child resembles only some of an adult's photos.
Features compare(const FaceTable& table, const Metric& metric, const FaceSet& a, const FaceSet& b);

/// The change in BCubed precision or recall, in faces, if sets of these sizes are wrongly joined or parted.
inline float stakeOf(float a, float b) {
    return 2 * a * b / (a + b);
}

}  // namespace likeness::people
