#pragma once

#include <stop_token>

#include "core/crowd/truth.h"

namespace likeness::crowd {

/// An estimate with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// The share of `hits` among `count` independent trials, with Wilson's interval.
Estimate shareOf(std::int64_t hits, std::int64_t count);

/// Repeated runs against a simulated crowd. Each trial has its own seed, drawn from that of the settings.
struct Experiment {
    Settings settings;
    ErrorModel crowd{};
    /// Each trial generates new items from this, unless `items` are given.
    Population population{};
    std::optional<Truth> items{};
};

class TrialSummary {
public:
    void add(const Result& result, bool right);

    int trials() const { return trials_; }
    int successes() const { return successes_; }
    /// With Wilson's interval.
    Estimate successRate() const;
    /// The mean, with the normal interval.
    Estimate questions() const;
    std::int64_t fewestQuestions() const { return fewest_; }
    std::int64_t mostQuestions() const { return most_; }
    double meanRounds() const { return meanRounds_; }

private:
    int trials_ = 0;
    int successes_ = 0;
    double mean_ = 0;
    double squaredDeviations_ = 0;
    double meanRounds_ = 0;
    std::int64_t fewest_ = 0;
    std::int64_t most_ = 0;
};

/// Adds `trials` further trials to `summary`; the outcome does not depend on how they are split among calls.
/// A stop takes effect within a trial, which is then not counted.
TrialSummary runTrials(const Experiment& experiment, int trials, TrialSummary summary = {},
                       const std::stop_token& stop = {});

}  // namespace likeness::crowd
