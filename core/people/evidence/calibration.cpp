#include "core/people/evidence/calibration.h"

#include <numeric>

namespace likeness::people {
namespace {

constexpr int kRememberedAnswers = 600;
constexpr float kSureLogOdds = 2;

using Weights = std::array<float, Crowding>;

// The priors, in the order of Feature. Among adults the describer's own measure is the better guide, and
// among crowded faces the learned one.
constexpr Weights kClearPrior{-5.5F, 5, 0, 14, 0, 0.25F, -1.5F};
constexpr Weights kCrowdedPrior{-6, 8, 11, 1.5F, -0.5F, 0.25F, -1.5F};
constexpr Weights kUntrustedPrior{-4, 3, 3, 0, 0, 0.5F, 0};
constexpr Weights kPriorDeviation{1, 3, 3, 2, 0.5F, 0.5F, 1};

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

/// Where the learned cosine says little, the one that is usual near the threshold stands in for it.
Weights forVariety(Weights weights, float variety) {
    constexpr float kUsualCosine = 0.5F;
    weights[Constant] += (1 - variety) * weights[CentreCosine] * kUsualCosine;
    weights[CentreCosine] *= variety;
    return weights;
}

using Placement = std::array<float, 4>;
constexpr Placement kInterestPrior{4, 2, -4, -1.5F};
constexpr Placement kInterestDeviation{1, 2, 6, 1.5F};

Placement placementOf(const FaceTable& table, Row row) {
    return {1, std::log(std::max(table.relativeSize(row), 0.05F)), table[row].offCentre, table.poorness(row)};
}

/// The posterior mean over a few candidate rates. Only checks tell a slip from a wrong forecast.
float slipRateIn(std::span<const Statement> log) {
    constexpr std::array kRates{0.002, 0.005, 0.01, 0.02, 0.05, 0.1};
    std::array<double, kRates.size()> logLikelihood{};
    for (const Statement& statement : log) {
        if (!statement.forecast || !statement.forecast->isCheck) continue;
        for (std::size_t i = 0; i < kRates.size(); ++i) {
            const double rate = kRates[i];
            const double odds = std::clamp(statement.forecast->logOdds, -4.F, 4.F) +
                                statement.forecast->votes * std::log((1 - rate) / rate);
            const double yes = rate + (1 - 2 * rate) * sigmoid(static_cast<float>(odds));
            logLikelihood[i] += std::log(statement.entry.kind == EntryKind::Same ? yes : 1 - yes);
        }
    }
    const double highest = std::ranges::max(logLikelihood);
    double sum = 0;
    double total = 0;
    for (std::size_t i = 0; i < kRates.size(); ++i) {
        sum += std::exp(logLikelihood[i] - highest) * kRates[i];
        total += std::exp(logLikelihood[i] - highest);
    }
    return static_cast<float>(sum / total);
}

/// A run of expected yeses hardly moves the weights, yet it shows that more of the kind are not worth asking.
float letdownsIn(std::span<const Statement> log) {
    constexpr float kPriorLetdowns = 0.5F;
    float expected = kPriorLetdowns;
    float seen = kPriorLetdowns;
    for (const Statement& statement : log) {
        if (!statement.forecast || statement.forecast->isCheck || statement.forecast->logOdds < kSureLogOdds)
            continue;
        expected += sigmoid(-statement.forecast->logOdds);
        seen += statement.entry.kind == EntryKind::Different ? 1 : 0;
    }
    return std::min(1.F, seen / expected);
}

Logistic fitIdentity(const Metric& metric, std::span<const Statement> log, bool trusted, float slip) {
    const Terms prior = trusted ? sideBySide(forVariety(kClearPrior, metric.variety()),
                                             forVariety(kCrowdedPrior, metric.variety()))
                                : sideBySide(kUntrustedPrior, kUntrustedPrior);
    std::vector<Logistic::Example> examples;
    // The metric moves on, so an older forecast counts for less.
    float weight = 1;
    for (auto statement = log.rbegin(); statement != log.rend() && countOf(examples) < kRememberedAnswers;
         ++statement) {
        const std::optional<Forecast>& forecast = statement->forecast;
        if (!forecast || forecast->isCheck || forecast->trusted != trusted) continue;
        const Terms terms = termsOf(forecast->features);
        examples.push_back({{terms.begin(), terms.end()},
                            statement->entry.kind == EntryKind::Same ? 1.F : 0.F,
                            -forecast->competition,
                            weight});
        weight *= 0.996F;
    }
    return {prior, sideBySide(kPriorDeviation, kPriorDeviation), examples, slip};
}

Logistic fitInterest(const FaceTable& table, std::span<const Statement> log) {
    std::vector<Logistic::Example> examples;
    for (auto statement = log.rbegin(); statement != log.rend() && countOf(examples) < kRememberedAnswers;
         ++statement) {
        const Entry& entry = statement->entry;
        if (!entry.asked) continue;
        for (const std::vector<FaceId>* side : {&entry.faces, &entry.others}) {
            const Row row = side->empty() ? kNone : table.find(side->front());
            if (row == kNone) continue;
            const Placement placement = placementOf(table, row);
            examples.push_back(
                {{placement.begin(), placement.end()}, entry.kind == EntryKind::Ignore ? 0.F : 1.F});
        }
    }
    return {kInterestPrior, kInterestDeviation, examples};
}

}  // namespace

Calibration::Calibration(const FaceTable& table, const Metric& metric, std::span<const Statement> log,
                         bool trusted)
    : interest_(fitInterest(table, log)), slipRate_(slipRateIn(log)), letdowns_(letdownsIn(log)) {
    identity_ = fitIdentity(metric, log, trusted, slipRate_);
    constexpr float kTooFewFaces = 30;
    const float ample = static_cast<float>(metric.surveyed()) / kTooFewFaces;
    reliability_ = std::max(0.3F, ample * ample / (1 + ample * ample));
}

float Calibration::logOdds(const Features& features) const {
    return identity_.logOdds(termsOf(features));
}

float Calibration::cautiousLogOdds(const Features& features, float competition) const {
    constexpr float kProbitFactor = 0.39F;  // π/8: a logistic curve averaged over a normal spread
    return reliability_ * (logOdds(features) - competition) /
           std::sqrt(1 + kProbitFactor * identity_.variance(termsOf(features)));
}

float Calibration::chanceOfLetdown(float logOdds) const {
    return sigmoid(-logOdds) * std::lerp(1.F, letdowns_, std::clamp(logOdds / kSureLogOdds, 0.F, 1.F));
}

float Calibration::interest(const FaceTable& table, Row row) const {
    return sigmoid(interest_.logOdds(placementOf(table, row)));
}

bool isInBackground(const FaceTable& table, Row row) {
    const Placement placement = placementOf(table, row);
    return table.relativeSize(row) < 0.6F || table[row].prominence < 0.05F ||
           std::inner_product(placement.begin(), placement.end(), kInterestPrior.begin(), 0.F) < 1;
}

}  // namespace likeness::people
