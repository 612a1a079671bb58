#pragma once

#include "core/explore/results/findings.h"

namespace likeness::explore {

/// One moment of an approximation, taken from the trace of the run itself.
struct Step {
    /// Each phase shows what the earlier ones of its candidate showed, and one thing more.
    enum class Phase { Start, Target, Neighbour, Value, Verdict };

    Method method = Method::Single;
    Phase phase = Phase::Start;
    std::size_t candidate = 0;
    /// How many of the median's iterates ASUM1 has reached.
    std::size_t iterates = 0;
};

/// Empty until the findings hold that approximation's trace.
std::vector<Step> stepsOf(const Findings& findings, Method method);

QString sentenceFor(const Findings& findings, const Step& step);

/// An approximation's name, answer, ratio and bound. The findings must hold its outcome.
QString verdictOf(const Findings& findings, Method method);

/// The best of the candidates before `end`, or null.
const search::Candidate* bestCandidate(const Outcome& outcome, std::size_t end);

}  // namespace likeness::explore
