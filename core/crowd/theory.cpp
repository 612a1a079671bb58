#include "core/crowd/theory.h"

#include <algorithm>
#include <cmath>

#include "core/crowd/clustering.h"
#include "core/crowd/correlated.h"
#include "core/crowd/heats.h"

namespace likeness::crowd {
namespace {

double votesFor(Stopping stopping, double risk, double p) {
    return VoteRule::forRisk(stopping, risk, p).expectedAnswers(p);
}

double tournamentBound(const Settings& settings, int n, double delta) {
    const Planner planner(n, settings.wanted(), settings.error, settings.stopping);
    return planner.questionBound(planner.forDelta(delta));
}

double sweepsBound(const Settings& settings, int types, double delta) {
    const double decisions = settings.n * (types + 1.0) / 2 - types;
    return decisions *
           votesFor(settings.stopping, delta / pairsAmong(settings.n), settings.error.typeError());
}

double scanQuestions(const Settings& settings, int n, double delta) {
    const double k = std::min(n, settings.wanted());
    const double decisions = k * n - k * (k + 1) / 2;
    if (decisions <= 0) return 0;
    return decisions * votesFor(Stopping::Majority, delta / decisions, settings.error.valueError(1));
}

double heatsQuestions(const Settings& settings) {
    const std::vector<HeatStage> stages = planHeats(settings.n, settings.wanted(), *settings.rounds);
    double pairs = 0;
    for (const HeatStage& stage : stages) pairs += static_cast<double>(stage.pairs);
    return pairs * heatRule(stages, settings.wanted(), settings.delta, settings.error).mostAnswers;
}

double correlatedEstimate(const Settings& settings, int types) {
    const CorrelatedRules rules = correlatedRules(settings);
    const double halvings = settings.n * std::log2(2.0 * types);
    return 2.5 * halvings * rules.value.expectedAnswers(settings.error.valueError(1)) +
           (0.5 * halvings + pairsAmong(types)) * rules.type.expectedAnswers(settings.error.typeError());
}

}  // namespace

double questionBound(const Settings& settings, int types) {
    if (settings.n < 2) return 0;
    if (settings.budget) return static_cast<double>(*settings.budget);
    if (settings.rounds) return heatsQuestions(settings);
    if (isRanking(settings.problem)) return tournamentBound(settings, settings.n, settings.delta);
    types = std::clamp(types, 1, settings.n);
    if (settings.problem == Problem::Cluster) return sweepsBound(settings, types, settings.delta);
    if (settings.problem == Problem::Correlated) return correlatedEstimate(settings, types);
    return sweepsBound(settings, types, settings.delta / 2) +
           types * tournamentBound(settings, (settings.n + types - 1) / types, settings.delta / 2 / types);
}

double naiveQuestions(const Settings& settings, int types) {
    if (settings.n < 2) return 0;
    if (isRanking(settings.problem)) return scanQuestions(settings, settings.n, settings.delta);
    types = std::clamp(types, 1, settings.n);
    if (settings.problem == Problem::Correlated) return sweepsBound(settings, types, settings.delta);
    const double pairs = pairsAmong(settings.n);
    const auto allPairs = [&](double delta) {
        return pairs * votesFor(Stopping::Majority, delta / pairs, settings.error.typeError());
    };
    if (settings.problem == Problem::Cluster) return allPairs(settings.delta);
    return allPairs(settings.delta / 2) +
           types * scanQuestions(settings, (settings.n + types - 1) / types, settings.delta / 2 / types);
}

bool lowerBoundIsAsymptotic(const Settings& settings) {
    return isRanking(settings.problem) && !settings.budget &&
           settings.error.kind() == ErrorModel::Kind::Constant && settings.error.parameter() > 0;
}

double lowerBound(const Settings& settings, int types) {
    const double n = settings.n;
    if (settings.n < 2) return 0;
    if (!isRanking(settings.problem)) {
        types = std::clamp(types, 1, settings.n);
        return n - types + types * (types - 1.0) / 2;
    }
    double bits = 0;
    for (int place = 0; place < settings.wanted(); ++place) bits += std::log2(n - place);
    const double withoutErrors = std::max(n - 1, std::ceil(bits - 1e-9));
    if (!lowerBoundIsAsymptotic(settings)) return withoutErrors;
    const double p = settings.error.parameter();
    const double divergence = (1 - 2 * p) * std::log2((1 - p) / p);
    const double entropy = -p * std::log2(p) - (1 - p) * std::log2(1 - p);
    if (settings.wanted() == settings.n) return (1 / (1 - entropy) + 1 / divergence) * n * std::log2(n);
    return std::max(withoutErrors, n * std::log2(1 / settings.delta) / divergence);
}

}  // namespace likeness::crowd
