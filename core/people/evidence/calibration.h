#pragma once

#include "core/people/evidence/reliability.h"

namespace likeness::people {

/// What this library's answers have taught: how resemblance turns into probability, and which faces its
/// people do not care about.
class Calibration {
public:
    Calibration() = default;
    Calibration(const Looks& looks, Log log, const Reliability& reliability);

    /// That two sets of faces are one person, where nobody else competes.
    float logOdds(const Features& features) const;
    /// The same with `competition` taken off, and drawn towards even odds as far as the weights are unsure.
    float cautiousLogOdds(const Features& features, float competition) const;

    /// That a join made by resemblance with these cautious log odds is wrong. It falls with every join that
    /// looked sure and was confirmed.
    float chanceOfWrongJoin(float logOdds) const;

    /// The chance that the user would not ignore this face.
    float interest(const Looks& looks, Row row) const;

private:
    Logistic identity_;
    Logistic interest_;
    float wrongSureJoins_ = 1;  ///< against the number expected; at most 1
    float trustInMetric_ = 1;   ///< less where it was measured on few faces
};

/// Small or at the edge, going by the photo alone.
bool isInBackground(const Looks& looks, Row row);

}  // namespace likeness::people
