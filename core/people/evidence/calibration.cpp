#include "core/people/evidence/calibration.h"

#include <numeric>

namespace likeness::people {
namespace {

using Weights = DescriberProfile::Weights;
static_assert(Weights().size() == Crowding);

/// Each feature twice, since clear and crowded faces have weights of their own.
using Terms = std::array<float, 2 * std::size_t{Crowding}>;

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
Weights forVariety(Weights weights, const Looks& looks) {
    constexpr float kUsualCosine = 0.5F;
    const float variety = looks.options.trustEmbeddings ? looks.metric.variety() : 1;
    weights[Constant] += (1 - variety) * weights[CentreCosine] * kUsualCosine;
    weights[CentreCosine] *= variety;
    return weights;
}

std::array<float, 5> placementOf(const Looks& looks, Row row) {
    constexpr float kTiny = 0.05F;
    return {1, std::log(std::max(looks.table.relativeSize(row), kTiny)), looks.table[row].offCentre,
            looks.table.poorness(row), looks.isolation(row)};
}

/// A run of expected yeses hardly moves the weights, yet it shows that more of the kind are not worth asking.
float wrongSureJoinsIn(Log log) {
    constexpr float kPriorCount = 0.5F;
    float expected = kPriorCount;
    float seen = kPriorCount;
    for (const auto& [entry, position, forecast, hash] : log) {
        if (!forecast || forecast->isCheck || forecast->logOdds < kTuning.sureOdds) continue;
        expected += sigmoid(-forecast->logOdds);
        seen += entry.kind == EntryKind::Different ? 1 : 0;
    }
    return std::min(1.F, seen / expected);
}

/// For each statement, how far it may teach about other faces. A held key or a wandering mind gives equal
/// answers, which would shift the odds of the whole library. So unexpected answers teach only once both yes
/// and no have been given a few times, and a run that is too unlikely teaches nothing.
std::vector<float> trustInAnswers(Log log) {
    const auto countOfKind = [&](EntryKind kind) {
        return std::ranges::count_if(
            log, [&](const Statement& each) { return each.forecast && each.entry.kind == kind; });
    };
    const auto rarer =
        static_cast<float>(std::min(countOfKind(EntryKind::Same), countOfKind(EntryKind::Different)));
    std::vector<float> trust(log.size());
    for (std::size_t first = 0, end = 0; first < log.size(); first = end) {
        const EntryKind kind = log[first].entry.kind;
        float surprise = 0;
        for (end = first; end < log.size() && log[end].entry.kind == kind; ++end) {
            if (!log[end].forecast) continue;
            const float expected = (kind == EntryKind::Same ? 1.F : -1.F) * log[end].forecast->logOdds;
            trust[end] =
                expected >= kTuning.sureOdds / 2 ? 1 : std::min(1.F, rarer / kTuning.answersOfEachSort);
            if (!log[end].entry.continuesStep)
                surprise -= std::log(std::max(kTuning.leastChanceInRun, sigmoid(expected)));
        }
        if (surprise > kTuning.suspiciousRun) std::fill_n(&trust[first], end - first, 0.F);
    }
    return trust;
}

Logistic fitIdentity(const Looks& looks, Log log, const Reliability& reliability) {
    const std::vector<float> trust = trustInAnswers(log);
    std::vector<Logistic::Example> examples;
    float recency = 1;
    float errors = 0;
    for (int i = countOf(log) - 1; i >= 0 && countOf(examples) < kTuning.rememberedAnswers; --i) {
        const auto& [entry, position, forecast, hash] = log[i];
        if (!forecast || forecast->isCheck || forecast->describer != looks.options.describer) continue;
        const Terms terms = termsOf(forecast->features);
        examples.push_back({{terms.begin(), terms.end()},
                            entry.kind == EntryKind::Same ? 1.F : 0.F,
                            -forecast->competition,
                            recency * trust[i]});
        errors += sigmoid(-reliability.of(entry.answerer).weightOf(looks, entry));
        recency *= kTuning.forgetting;
    }
    const DescriberProfile& profile = looks.profile;
    return {sideBySide(forVariety(profile.clearPrior, looks), forVariety(profile.crowdedPrior, looks)),
            sideBySide(profile.priorDeviation, profile.priorDeviation), examples,
            errors / static_cast<float>(std::max(1, countOf(examples)))};
}

Logistic fitInterest(const Looks& looks, Log log) {
    std::vector<Logistic::Example> examples;
    for (int i = countOf(log) - 1; i >= 0 && countOf(examples) < kTuning.rememberedAnswers; --i) {
        const Entry& entry = log[i].entry;
        if (!entry.asked) continue;
        for (const std::vector<FaceId>* side : {&entry.faces, &entry.others}) {
            const Row row = side->empty() ? kNone : looks.table.find(side->front());
            if (row == kNone) continue;
            const auto placement = placementOf(looks, row);
            examples.push_back(
                {{placement.begin(), placement.end()}, entry.kind == EntryKind::Ignore ? 0.F : 1.F});
        }
    }
    return {kTuning.interestPrior, kTuning.interestDeviation, examples};
}

}  // namespace

Calibration::Calibration(const Looks& looks, Log log, const Reliability& reliability)
    : identity_(fitIdentity(looks, log, reliability)),
      interest_(fitInterest(looks, log)),
      wrongSureJoins_(wrongSureJoinsIn(log)) {
    constexpr float kLeastTrust = 0.3F;
    const float ample = static_cast<float>(looks.metric.surveyed()) / kTuning.fewFaces;
    trustInMetric_ = std::max(kLeastTrust, ample * ample / (1 + ample * ample));
}

float Calibration::logOdds(const Features& features) const {
    return identity_.logOdds(termsOf(features));
}

float Calibration::cautiousLogOdds(const Features& features, float competition) const {
    constexpr float kProbitFactor = 0.39F;  // π/8: a logistic curve averaged over a normal spread
    return trustInMetric_ * (logOdds(features) - competition) /
           std::sqrt(1 + kProbitFactor * identity_.variance(termsOf(features)));
}

float Calibration::chanceOfWrongJoin(float logOdds) const {
    return sigmoid(-logOdds) * std::lerp(1.F, wrongSureJoins_, ramp(logOdds, 0, kTuning.sureOdds));
}

float Calibration::interest(const Looks& looks, Row row) const {
    return sigmoid(interest_.logOdds(placementOf(looks, row)));
}

bool isInBackground(const Looks& looks, Row row) {
    constexpr float kSmallerThanOthers = 0.6F;
    constexpr float kSmallInFrame = 0.05F;
    const auto placement = placementOf(looks, row);
    return looks.table.relativeSize(row) < kSmallerThanOthers ||
           looks.table[row].prominence < kSmallInFrame ||
           std::inner_product(placement.begin(), placement.end(), kTuning.interestPrior.begin(), 0.F) < 1;
}

}  // namespace likeness::people
