#pragma once

#include <optional>
#include <vector>

#include "core/people/questions/question_source.h"
#include "core/people/timeline/year_estimate.h"

namespace likeness::people {

/// The source of questions about births, dates and order. Those of one person are rated together, since they
/// share a timeline.
class TimeSource : public QuestionSource {
public:
    /// Both must outlive it, and be up to date at each call.
    TimeSource(const StatedTimes& times, const YearEstimate& estimate) : times_(times), estimate_(estimate) {}

    bool serves(const Aim& aim) const override;
    std::vector<float> hopes(const OfferContext& context) const override;
    std::optional<Offer> bestAbout(const OfferContext& context, int group) const override;

private:
    const StatedTimes& times_;
    const YearEstimate& estimate_;
};

}  // namespace likeness::people
