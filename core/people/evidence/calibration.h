#pragma once

#include "core/people/evidence/belief.h"
#include "core/people/resemblance/face_set.h"

namespace likeness::people {

/// What this library's answers have taught: how resemblance turns into probability, and which faces its
/// people do not care about.
class Calibration {
public:
    /// Each feature twice, since clear and crowded faces have weights of their own.
    using Terms = std::array<float, 2 * std::size_t{Crowding}>;

    Calibration() = default;
    Calibration(const Resemblance& seen, Log log, const Belief& belief);

    /// That two sets of faces are one person, where nobody else competes.
    float logOdds(const Features& features) const;
    /// The same, to guess by. Answers lower it at once, but raise it only as far as they prove, or a few
    /// early yeses would join strangers all over the library.
    float provenLogOdds(const Features& features) const;
    /// logOdds() with `competition` taken off, and drawn towards even odds as far as the weights are unsure.
    float cautiousLogOdds(const Features& features, float competition) const;

    /// That a join made by resemblance with these cautious log odds is wrong. It falls with every join that
    /// looked sure and was confirmed.
    float chanceOfWrongJoin(float logOdds) const;

    /// The chance that the user would not ignore this face.
    float interest(const Resemblance& seen, Row row) const;

private:
    Terms prior_{};
    Logistic identity_;
    Logistic interest_;
    float wrongSureJoins_ = 1;  ///< against the number expected; at most 1
    float trustInMetric_ = 1;   ///< less where it was measured on few faces
};

/// Smaller than those who pose, or too poor and far out to be meant, going by the photo alone.
bool isInBackground(const Resemblance& seen, Row row);

}  // namespace likeness::people
