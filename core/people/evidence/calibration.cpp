#include "core/people/evidence/calibration.h"

#include <numbers>
#include <numeric>

namespace likeness::people {
namespace {

using Weights = DescriberProfile::Weights;
static_assert(Weights().size() == Crowding);

using Terms = Calibration::Terms;

Terms sideBySide(const Weights& clear, const Weights& crowded) {
    Terms terms{};
    std::ranges::copy(crowded, std::ranges::copy(clear, terms.begin()).out);
    return terms;
}

Terms termsOf(const Features& features) {
    Terms terms{};
    for (int i = 0; i < Crowding; ++i) {
        terms[i] = features[i] * (1 - features[Crowding]);
        terms[Crowding + i] = features[i] * features[Crowding];
    }
    return terms;
}

/// In a library of few people the learned cosine says little, so its usual value stands in for it.
Weights forVariety(Weights weights, const Resemblance& seen) {
    constexpr float kUsualCosine = 0.5F;
    const float variety = seen.options.trustEmbeddings ? seen.metric.variety() : 1;
    weights[Constant] += (1 - variety) * weights[CentreCosine] * kUsualCosine;
    weights[CentreCosine] *= variety;
    return weights;
}

/// A believed yes or no, with what the engine had forecast.
struct Outcome {
    const Forecast* forecast;
    bool same;
    bool startsStep;
    float weight;     ///< the log odds that it is right
    float trust = 1;  ///< how far it may teach about other faces
};

std::vector<Outcome> outcomesIn(Log log, const Belief& belief) {
    std::vector<Outcome> outcomes;
    for (int i = 0; i < countOf(log); ++i)
        if (const auto* said = log[i].as<Comparison>();
            said && said->same && said->forecast && belief.believes(i))
            outcomes.push_back({&*said->forecast, *said->same, !log[i].continuesStep, belief.weightOf(i)});
    return outcomes;
}

/// A run of expected yeses hardly moves the weights, yet it shows that more of the kind are not worth asking.
float wrongSureJoinsIn(const std::vector<Outcome>& outcomes) {
    float expected = 0.5F;  // Jeffreys' prior
    float found = expected;
    for (const Outcome& each : outcomes) {
        if (each.forecast->isCheck || each.forecast->logOdds < kTuning.sureOdds) continue;
        expected += sigmoid(-each.forecast->logOdds);
        found += each.same ? 0 : 1;
    }
    return std::min(1.F, found / expected);
}

/// A held key or a wandering mind gives equal answers, which would shift the odds of the whole library. So
/// unexpected answers teach only once both yes and no have been given a few times, and a run that is too
/// unlikely teaches nothing.
void distrustRuns(std::vector<Outcome>& outcomes) {
    const auto yeses = std::ranges::count(outcomes, true, &Outcome::same);
    const auto rarer = static_cast<float>(std::min(yeses, std::ssize(outcomes) - yeses));
    for (auto first = outcomes.begin(), end = first; first != outcomes.end(); first = end) {
        float surprise = 0;
        for (; end != outcomes.end() && end->same == first->same; ++end) {
            const float expected = (end->same ? 1.F : -1.F) * end->forecast->logOdds;
            if (expected < kTuning.sureOdds / 2) end->trust = std::min(1.F, 2 * rarer / kTuning.patience);
            // No answer counts as rarer than a coin's toss, so that only a long run is suspicious.
            if (end->startsStep) surprise -= std::log(sigmoid(std::max(expected, 0.F)));
        }
        if (surprise > kTuning.mostOddsByLooks)
            std::for_each(first, end, [](Outcome& each) { each.trust = 0; });
    }
}

Logistic fitIdentity(const Resemblance& seen, const Terms& prior, std::vector<Outcome> outcomes) {
    distrustRuns(outcomes);
    std::vector<Logistic::Example> examples;
    float errors = 0;
    for (auto each = outcomes.rbegin();
         each != outcomes.rend() && countOf(examples) < kTuning.rememberedAnswers; ++each) {
        if (each->forecast->isCheck || each->forecast->describer != seen.options.describer) continue;
        const Terms terms = termsOf(each->forecast->features);
        // Older answers fade, since the metric moves on.
        const float recency = 1 - static_cast<float>(examples.size()) / kTuning.rememberedAnswers;
        examples.push_back({{terms.begin(), terms.end()},
                            each->same ? 1.F : 0.F,
                            -each->forecast->competition,
                            recency * recency * each->trust});
        errors += sigmoid(-each->weight);
    }
    const DescriberProfile& profile = seen.profile;
    return {prior, sideBySide(profile.priorDeviation, profile.priorDeviation), examples,
            errors / static_cast<float>(std::max(1, countOf(examples)))};
}

Logistic fitInterest(const Resemblance& seen, Log log, const Belief& belief) {
    std::vector<Logistic::Example> examples;
    for (int i = countOf(log) - 1; i >= 0 && countOf(examples) < kTuning.rememberedAnswers; --i) {
        if (!log[i].isAnswer() || !log[i].isAboutIdentity() || !belief.believes(i)) continue;
        for (const FaceId face : log[i].faces()) {
            const Row row = seen.table.find(face);
            if (row == kNone) continue;
            const auto& placement = seen.placements[row];
            examples.push_back({{placement.begin(), placement.end()}, log[i].as<Ignoring>() ? 0.F : 1.F});
        }
    }
    return {kTuning.interestPrior, kTuning.interestDeviation, examples};
}

}  // namespace

Calibration::Calibration(const Resemblance& seen, Log log, const Belief& belief)
    : prior_(
          sideBySide(forVariety(seen.profile.clearPrior, seen), forVariety(seen.profile.crowdedPrior, seen))),
      interest_(fitInterest(seen, log, belief)) {
    std::vector<Outcome> outcomes = outcomesIn(log, belief);
    wrongSureJoins_ = wrongSureJoinsIn(outcomes);
    identity_ = fitIdentity(seen, prior_, std::move(outcomes));
    // A metric that was measured on one sample's worth of faces is half believed.
    const float ample = static_cast<float>(seen.metric.surveyed()) / FaceSet::kMostFaces;
    trustInMetric_ = (0.5F + ample * ample) / (1.5F + ample * ample);
}

float Calibration::logOdds(const Features& features) const {
    return identity_.logOdds(termsOf(features));
}

float Calibration::provenLogOdds(const Features& features) const {
    const Terms terms = termsOf(features);
    const float learned = identity_.logOdds(terms);
    const float assumed = std::inner_product(terms.begin(), terms.end(), prior_.begin(), 0.F);
    if (learned <= assumed) return learned;
    return std::max(assumed, learned - kTuning.proofDeviations * std::sqrt(identity_.variance(terms)));
}

float Calibration::cautiousLogOdds(const Features& features, float competition) const {
    // A logistic curve averaged over a normal spread, after MacKay.
    const Terms terms = termsOf(features);
    return trustInMetric_ * (identity_.logOdds(terms) - competition) /
           std::sqrt(1 + std::numbers::pi_v<float> / 8 * identity_.variance(terms));
}

float Calibration::chanceOfWrongJoin(float logOdds) const {
    return sigmoid(-logOdds) * std::lerp(1.F, wrongSureJoins_, ramp(logOdds, 0, kTuning.sureOdds));
}

float Calibration::interest(const Resemblance& seen, Row row) const {
    return sigmoid(interest_.logOdds(seen.placements[row]));
}

bool isInBackground(const Resemblance& seen, Row row) {
    const auto& placement = seen.placements[row];
    return placement[1] < std::log(kTuning.backgroundSize) ||
           std::inner_product(placement.begin(), placement.end(), kTuning.interestPrior.begin(), 0.F) < 1;
}

}  // namespace likeness::people
