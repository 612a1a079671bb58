#pragma once

#include "core/people/evidence/statement.h"
#include "core/people/resemblance/logistic.h"

namespace likeness::people {

/// What this library's answers have taught: how resemblance turns into probability, how often the answerer
/// slips, and which faces they do not care about.
class Calibration {
public:
    Calibration() = default;
    Calibration(const FaceTable& table, const Metric& metric, std::span<const Statement> log, bool trusted);

    /// That two sides are one person, where nobody else competes.
    float logOdds(const Features& features) const;
    /// The same with `competition` taken off, and drawn towards even odds as far as the weights are unsure.
    float cautiousLogOdds(const Features& features, float competition) const;

    /// That a join made by resemblance with these cautious log odds is wrong. It falls with every join that
    /// looked sure and was confirmed.
    float chanceOfLetdown(float logOdds) const;

    /// The log odds that one answer is worth.
    float voteWeight() const { return std::log((1 - slipRate_) / slipRate_); }

    /// The chance that the user would not ignore this face.
    float interest(const FaceTable& table, Row row) const;

private:
    Logistic identity_;
    Logistic interest_;
    float slipRate_ = 0.5F;
    float letdowns_ = 1;     ///< of the joins that looked sure, against the number expected; at most 1
    float reliability_ = 1;  ///< of a metric measured on this few faces
};

/// Small or at the edge, going by the photo alone.
bool isInBackground(const FaceTable& table, Row row);

}  // namespace likeness::people
