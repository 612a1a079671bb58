#include "core/crowd/trials.h"

#include <algorithm>
#include <cmath>

#include "core/crowd/run.h"
#include "core/crowd/simulated_crowd.h"

namespace likeness::crowd {
namespace {

constexpr double kZ95 = 1.959964;

}  // namespace

void TrialSummary::add(const Result& result, bool right) {
    fewest_ = trials_ == 0 ? result.questions : std::min(fewest_, result.questions);
    most_ = std::max(most_, result.questions);
    ++trials_;
    if (right) ++successes_;
    const auto asked = static_cast<double>(result.questions);
    const double deviation = asked - mean_;
    mean_ += deviation / trials_;
    squaredDeviations_ += deviation * (asked - mean_);
    meanRounds_ += (result.rounds - meanRounds_) / trials_;
}

Estimate TrialSummary::successRate() const {
    return shareOf(successes_, trials_);
}

Estimate shareOf(std::int64_t hits, std::int64_t count) {
    if (count == 0) return {0, 0, 1};
    const double rate = static_cast<double>(hits) / static_cast<double>(count);
    const double weight = kZ95 * kZ95 / static_cast<double>(count);
    const double centre = (rate + weight / 2) / (1 + weight);
    const double reach = std::sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight);
    return {rate, std::clamp(centre - reach, 0.0, rate), std::clamp(centre + reach, rate, 1.0)};
}

Estimate TrialSummary::questions() const {
    const double reach = trials_ < 2 ? 0 : kZ95 * std::sqrt(squaredDeviations_ / (trials_ - 1) / trials_);
    return {mean_, mean_ - reach, mean_ + reach};
}

TrialSummary runTrials(const Experiment& experiment, int trials, TrialSummary summary,
                       const std::stop_token& stop) {
    Settings settings = experiment.settings;
    if (experiment.items) {
        settings.n = experiment.items->size();
        settings.error = settings.error.withSpacing(experiment.items->spacing());
    }
    for (int trial = 0; trial < trials; ++trial) {
        settings.seed = Random(experiment.settings.seed, summary.trials()).next();
        Truth generated;
        if (!experiment.items) generated = Truth::generate(settings.n, experiment.population, settings.seed);
        const Truth& truth = experiment.items ? *experiment.items : generated;
        SimulatedCrowd crowd(truth, experiment.crowd, settings.seed);
        Run run(settings);
        while (!run.done() && !stop.stop_requested()) run.answer(crowd(run.question()));
        if (stop.stop_requested()) break;
        summary.add(run.result(), truth.accepts(settings, run.result()));
    }
    return summary;
}

}  // namespace likeness::crowd
