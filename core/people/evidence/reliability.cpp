#include "core/people/evidence/reliability.h"

#include <numeric>

namespace likeness::people {
namespace {

/// What naming a face, or failing to, adds to the log odds of knowing it.
constexpr float kOddsOfNaming = 8;

float infancyOf(const Looks& looks, Row row) {
    const std::optional<float>& age = looks.table[row].age;
    return age ? ramp(*age, kTuning.childUpTo, kTuning.infantUpTo) : 0;
}

std::array<float, 4> difficultyOf(const Looks& looks, Row row) {
    return {1, infancyOf(looks, row), looks.table.poorness(row), looks.isolation(row)};
}

Row firstRowOf(const FaceTable& table, const std::vector<FaceId>& faces) {
    return faces.empty() ? kNone : table.find(faces.front());
}

/// The posterior mean over a few rates. Only checks tell a slip from a wrong forecast.
float slipRateIn(const AnswererModel::Statements& own) {
    auto likelihoods = kTuning.slipRates;
    likelihoods.fill(1);
    for (const Statement* statement : own) {
        const auto& [entry, position, forecast, hash] = *statement;
        if (!forecast || !forecast->isCheck) continue;
        const float looks = std::clamp(forecast->logOdds, -kTuning.mostOddsByLooks, kTuning.mostOddsByLooks);
        const float highest = std::ranges::max(likelihoods);
        for (std::size_t i = 0; i < likelihoods.size(); ++i) {
            const float rate = kTuning.slipRates[i];
            const float same =
                sigmoid(looks + static_cast<float>(forecast->votes) * std::log((1 - rate) / rate));
            const float yes = std::lerp(rate, 1 - rate, same);
            likelihoods[i] *= (entry.kind == EntryKind::Same ? yes : 1 - yes) / highest;
        }
    }
    return std::inner_product(likelihoods.begin(), likelihoods.end(), kTuning.slipRates.begin(), 0.F) /
           std::reduce(likelihoods.begin(), likelihoods.end());
}

/// A careful answer mostly agrees with a sure forecast, and a careless one half the time. Other answers are
/// left out: a careful person is often the one who corrects a doubtful forecast or an earlier slip.
float carelessOddsIn(const AnswererModel::Statements& own) {
    float odds = kTuning.carelessOdds;
    for (const Statement* statement : own) {
        const auto& [entry, position, forecast, hash] = *statement;
        if (!forecast || forecast->votes != 0 || std::abs(forecast->logOdds) < kTuning.sureOdds) continue;
        const float same = sigmoid(forecast->logOdds);
        const float yes = std::lerp(1 - kTuning.mostSureChance, kTuning.mostSureChance, same);
        odds -= std::log(2 * (entry.kind == EntryKind::Same ? yes : 1 - yes));
    }
    return odds;
}

float luckWithLonersIn(const Looks& looks, const AnswererModel::Statements& own) {
    float named = 1;
    float strangers = 0;
    for (const Statement* statement : own) {
        const Entry& entry = statement->entry;
        const Row row = entry.asked ? firstRowOf(looks.table, entry.faces) : kNone;
        if (row == kNone) continue;
        if (entry.kind == EntryKind::Recognised) named += looks.isolation(row);
        if (entry.kind == EntryKind::Ignore) ++strangers;
        if (entry.kind == EntryKind::Unrecognised) strangers += 1 - infancyOf(looks, row);
    }
    return named / (named + strangers);
}

}  // namespace

struct AnswererModel::Comparison {
    std::array<Row, 2> faces;
    bool wasSure;
    std::array<float, 2> added{};  ///< to the odds of each face
};

AnswererModel::AnswererModel(const Looks& looks, const Statements& own, bool isOwner)
    : slipRate_(slipRateIn(own)),
      carelessOdds_(isOwner ? -INFINITY : carelessOddsIn(own)),
      luckWithLoners_(luckWithLonersIn(looks, own)) {
    std::vector<Comparison> comparisons;
    std::vector<Logistic::Example> examples;
    for (const Statement* statement : own) {
        const Entry& entry = statement->entry;
        const bool isWho = entry.kind == EntryKind::Recognised || entry.kind == EntryKind::Unrecognised;
        if (!isWho && entry.kind > EntryKind::Unsure) continue;
        const Row a = firstRowOf(looks.table, entry.faces);
        const Row b = isWho ? a : firstRowOf(looks.table, entry.others);
        if (a == kNone || b == kNone) continue;
        const bool wasSure = entry.kind != EntryKind::Unsure && entry.kind != EntryKind::Unrecognised;
        if (isWho) {
            askedWho_.insert(a);
            oddsOfFace_[a] = wasSure ? kOddsOfNaming : -kOddsOfNaming;
        } else {
            comparisons.push_back({{a, b}, wasSure});
            (wasSure ? sure_ : unsure_).insert(pairKey(a, b));
        }
        // A pair is as hard as its harder face. Each "not sure" stands for some guesses as well.
        Logistic::Example example{
            {}, wasSure ? 1.F : 0.F, 0, wasSure || isWho ? 1 : 1 / kTuning.unsureByLooks};
        std::ranges::transform(difficultyOf(looks, a), difficultyOf(looks, b),
                               back_inserter(example.features),
                               [](float first, float second) { return std::max(first, second); });
        examples.push_back(std::move(example));
    }
    examples.erase(examples.begin(), examples.end() - std::min(countOf(examples), kTuning.rememberedAnswers));
    recognition_ = Logistic(kTuning.recognitionPrior, kTuning.recognitionDeviation, examples);
    comparisons_ = countOf(comparisons);
    weighComparisons(looks, std::move(comparisons));
    for (const auto& [row, odds] : oddsOfFace_)
        if (odds < 0 && recognitionOdds(looks, row) < 0) unknown_.push_back(row);
    std::ranges::sort(unknown_);
}

bool AnswererModel::needsTesting() const {
    // Whoever has come to look worse than a newcomer is tested again: the phone may have changed hands.
    const bool slipsOften = slipRate_ > kTuning.suspiciousSlips && carelessOdds_ > kTuning.retestedBelow;
    if (carelessOdds_ <= kTuning.carelessOdds && !slipsOften)
        return carelessOdds_ > kTuning.testedBelow && comparisons_ < kTuning.mostTests;
    return carelessOdds_ < kTuning.surelyCareless && countOf(unsure_) < kTuning.mostUnsureTests;
}

/// Belief propagation: "not sure" counts against a face only as far as the other face is known.
void AnswererModel::weighComparisons(const Looks& looks, std::vector<Comparison> comparisons) {
    constexpr int kRounds = 3;
    constexpr float kUnsureOfKnownFaces = 0.01F;
    std::ranges::stable_partition(comparisons, &Comparison::wasSure);
    for (int round = 0; round < kRounds; ++round) {
        for (auto& [faces, wasSure, added] : comparisons) {
            const auto addedTo = [&, &faces = faces, &added = added, wasSure = wasSure](int side) {
                const float otherKnown = sigmoid(recognitionOdds(looks, faces[1 - side]) - added[1 - side]);
                const float unsure = std::lerp(kTuning.unsureByLooks, kUnsureOfKnownFaces, otherKnown);
                return std::log(wasSure ? (1 - unsure) / (1 - kTuning.unsureByLooks)
                                        : unsure / kTuning.unsureByLooks);
            };
            const std::array now{addedTo(0), addedTo(1)};
            for (const int side : {0, 1}) oddsOfFace_[faces[side]] += now[side] - added[side];
            added = now;
        }
    }
}

float AnswererModel::recognitionOdds(const Looks& looks, Row row) const {
    const auto own = oddsOfFace_.find(row);
    return recognition_.logOdds(difficultyOf(looks, row)) + (own == oddsOfFace_.end() ? 0 : own->second);
}

float AnswererModel::weightOf(const Looks& looks, const Entry& answer) const {
    float known = 1;
    for (const Row row : {firstRowOf(looks.table, answer.faces), firstRowOf(looks.table, answer.others)})
        if (row != kNone) known *= recognition(looks, row);
    const float error = std::lerp(kTuning.errorByLooks, 1 - agreement(), known);
    return std::log((1 - error) / error);
}

Reliability::Reliability(const Looks& looks, Log log) : newcomer_(AnswererModel(looks, {}, false)) {
    std::map<std::string, AnswererModel::Statements> byAnswerer{{"", {}}};
    for (const Statement& statement : log) byAnswerer[statement.entry.answerer].push_back(&statement);
    for (const auto& [name, own] : byAnswerer) models_.try_emplace(name, looks, own, name.empty());
}

Rows Reliability::unknownToSomebody() const {
    Rows rows;
    for (const auto& [name, model] : models_) std::ranges::copy(model.unknown(), std::back_inserter(rows));
    sortUnique(rows);
    return rows;
}

std::vector<std::string> Reliability::careless() const {
    std::vector<std::string> names;
    for (const auto& [name, model] : models_)
        if (!model.isBelieved()) names.push_back(name);
    return names;
}

const AnswererModel& Reliability::of(const std::string& answerer) const {
    const auto found = models_.find(answerer);
    return found == models_.end() ? *newcomer_ : found->second;
}

}  // namespace likeness::people
