#pragma once

#include "core/crowd/plan.h"
#include "core/crowd/settings.h"

/// Question counts to set a run against. `types` is J; the types are taken to be of equal size.
namespace likeness::crowd {

/// One term of a count: so many decisions, each by the same vote.
struct CostTerm {
    QuestionKind kind;
    double decisions;
    /// What each decision may risk; 0 where a tournament's lowest levels share an allowance.
    double allowedRisk;
    VoteRule rule;
    /// The most that one answer errs.
    double error;

    double answersEach() const { return rule.expectedAnswers(error); }
    double questions() const { return decisions * answersEach(); }
};

/// The terms that questionBound() adds up, for no budget: a tournament's levels from the leaves, the rounds
/// of heats, or the value votes and the type votes. GroupTopK has its sweeps first.
std::vector<CostTerm> boundTerms(const Settings& settings, int types);
/// The terms that naiveQuestions() adds up.
std::vector<CostTerm> naiveTerms(const Settings& settings, int types);

/// What the algorithm's own analysis allows on average, for a crowd within the error model. For Correlated it
/// is an estimate under full correlation, 3n·log₂ 2J + J²/2 decisions, and no proven bound.
double questionBound(const Settings& settings, int types);

/// The plain method with the same δ and a fixed majority on every decision: a scan for each of the top k,
/// and every pair for clustering. For Correlated it is Algorithm 2 with the same stopping rule.
double naiveQuestions(const Settings& settings, int types);

/// What any method needs. Without errors: n − 1 for the maximum, log₂(n!/(n − k)!) for an order, and
/// n − J + J(J − 1)/2 to prove a clustering. A constant error p adds two asymptotic bounds, with
/// D = (1 − 2p)·log₂((1 − p)/p): n·log₂(1/δ)/D for the maximum as δ → 0 (Zhu et al., arXiv 2309.03986), and
/// (1/(1 − H₂(p)) + 1/D)·n·log₂ n for sorting as n → ∞ (Gu and Xu, arXiv 2302.12440).
double lowerBound(const Settings& settings, int types);
/// Whether lowerBound() uses one of those two, which a small run may beat.
bool lowerBoundIsAsymptotic(const Settings& settings);

}  // namespace likeness::crowd
