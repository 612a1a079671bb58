#include "core/crowd/theory.h"

#include <algorithm>
#include <cmath>

#include "core/crowd/clustering.h"
#include "core/crowd/correlated.h"
#include "core/crowd/heats.h"

namespace likeness::crowd {
namespace {

using CostTerms = std::vector<CostTerm>;

CostTerm termFor(const Settings& settings, QuestionKind kind, double decisions, double risk,
                 Stopping stopping) {
    const double p = kind == QuestionKind::Same ? settings.error.typeError() : settings.error.valueError(1);
    return {kind, decisions, risk, VoteRule::forRisk(stopping, risk, p), p};
}

/// `copies` tournaments of `n` items each.
void addTournaments(CostTerms& terms, const Settings& settings, int n, double delta, int copies) {
    const Planner planner(n, settings.wanted(), settings.error, settings.stopping);
    const Plan plan = planner.forDelta(delta);
    for (int level = 0; level < std::ssize(plan.levels); ++level)
        terms.push_back({QuestionKind::Greater, static_cast<double>(copies) * planner.matchesAt(level),
                         plan.allowedRisks[level], plan.levels[level], settings.error.valueError(1)});
}

void addScans(CostTerms& terms, const Settings& settings, int n, double delta, int copies) {
    const double k = std::min(n, settings.wanted());
    const double decisions = k * n - k * (k + 1) / 2;
    if (decisions > 0)
        terms.push_back(termFor(settings, QuestionKind::Greater, copies * decisions, delta / decisions,
                                Stopping::Majority));
}

CostTerm sweepsTerm(const Settings& settings, int types, double delta) {
    return termFor(settings, QuestionKind::Same, settings.n * (types + 1.0) / 2 - types,
                   delta / pairsAmong(settings.n), settings.stopping);
}

CostTerms heatTerms(const Settings& settings) {
    const std::vector<HeatStage> stages = planHeats(settings.n, settings.wanted(), *settings.rounds);
    const double risk = settings.delta / matchesToWin(stages, settings.wanted());
    CostTerms terms;
    terms.reserve(stages.size());
    for (const HeatStage& stage : stages)
        terms.push_back(termFor(settings, QuestionKind::Greater, static_cast<double>(stage.pairs), risk,
                                Stopping::Majority));
    return terms;
}

CostTerms correlatedTerms(const Settings& settings, int types) {
    const CorrelatedRules rules = correlatedRules(settings);
    const double halvings = settings.n * std::log2(2.0 * types);
    return {
        {QuestionKind::Greater, 2.5 * halvings, rules.valueRisk, rules.value, settings.error.valueError(1)},
        {QuestionKind::Same, 0.5 * halvings + pairsAmong(types), rules.typeRisk, rules.type,
         settings.error.typeError()}};
}

double sumOf(const CostTerms& terms) {
    double sum = 0;
    for (const CostTerm& term : terms) sum += term.questions();
    return sum;
}

}  // namespace

std::vector<CostTerm> boundTerms(const Settings& settings, int types) {
    if (settings.n < 2) return {};
    if (settings.rounds) return heatTerms(settings);
    types = std::clamp(types, 1, settings.n);
    if (settings.problem == Problem::Cluster) return {sweepsTerm(settings, types, settings.delta)};
    if (settings.problem == Problem::Correlated) return correlatedTerms(settings, types);
    CostTerms terms;
    if (isRanking(settings.problem)) {
        addTournaments(terms, settings, settings.n, settings.delta, 1);
    } else {
        terms.push_back(sweepsTerm(settings, types, settings.delta / 2));
        addTournaments(terms, settings, (settings.n + types - 1) / types, settings.delta / 2 / types, types);
    }
    return terms;
}

std::vector<CostTerm> naiveTerms(const Settings& settings, int types) {
    if (settings.n < 2) return {};
    types = std::clamp(types, 1, settings.n);
    if (settings.problem == Problem::Correlated) return {sweepsTerm(settings, types, settings.delta)};
    const auto allPairs = [&](double delta) {
        const double pairs = pairsAmong(settings.n);
        return termFor(settings, QuestionKind::Same, pairs, delta / pairs, Stopping::Majority);
    };
    if (settings.problem == Problem::Cluster) return {allPairs(settings.delta)};
    CostTerms terms;
    if (isRanking(settings.problem)) {
        addScans(terms, settings, settings.n, settings.delta, 1);
    } else {
        terms.push_back(allPairs(settings.delta / 2));
        addScans(terms, settings, (settings.n + types - 1) / types, settings.delta / 2 / types, types);
    }
    return terms;
}

double questionBound(const Settings& settings, int types) {
    if (settings.budget && settings.n >= 2) return static_cast<double>(*settings.budget);
    return sumOf(boundTerms(settings, types));
}

double naiveQuestions(const Settings& settings, int types) {
    return sumOf(naiveTerms(settings, types));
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
