#pragma once

#include "core/crowd/random.h"
#include "core/crowd/truth.h"

namespace likeness::crowd {

/// Answers from the truth, which must outlive it, and errs as often as its model says.
///
/// Errors are independent, except under the human model. There a pair looks the wrong way round to everybody
/// with probability 1 / (1 + e^(gap / 6.9)), and each answer slips from that with probability 0.089. Single
/// answers follow the measured curve, but no majority corrects a misleading pair.
class SimulatedCrowd {
public:
    SimulatedCrowd(const Truth& truth, const ErrorModel& model, std::uint64_t seed)
        : truth_(truth), model_(model), seed_(seed), random_(seed, 2) {}

    Answer operator()(const Question& question);

private:
    const Truth& truth_;
    ErrorModel model_;
    std::uint64_t seed_;
    Random random_;
};

}  // namespace likeness::crowd
