#include "core/people/evidence/answerer_model.h"

#include <algorithm>
#include <numeric>

namespace likeness::people {
namespace {

std::array<float, 4> difficultyOf(const Resemblance& seen, Row row) {
    return {1, seen.table.infancy(row), seen.table.poorness(row), seen.isolation(row)};
}

/// The posterior mean over a few rates. Only checks tell a slip from a wrong forecast.
float slipRateIn(const AnswererModel::Answers& own) {
    auto likelihoods = kTuning.slipRates;
    likelihoods.fill(1);
    for (const Statement* statement : own) {
        const auto* said = statement->as<Comparison>();
        if (!said || !said->same || !said->forecast || !said->forecast->isCheck) continue;
        const float looks =
            std::clamp(said->forecast->logOdds, -kTuning.mostOddsByLooks, kTuning.mostOddsByLooks);
        const float highest = std::ranges::max(likelihoods);
        for (std::size_t i = 0; i < likelihoods.size(); ++i) {
            const float rate = kTuning.slipRates[i];
            const float same =
                sigmoid(looks + static_cast<float>(said->forecast->votes) * std::log((1 - rate) / rate));
            const float yes = std::lerp(rate, 1 - rate, same);
            likelihoods[i] *= (*said->same ? yes : 1 - yes) / highest;
        }
    }
    return std::inner_product(likelihoods.begin(), likelihoods.end(), kTuning.slipRates.begin(), 0.F) /
           std::accumulate(likelihoods.begin(), likelihoods.end(), 0.F);
}

float loneFaceSuccessIn(const Resemblance& seen, const AnswererModel::Answers& own) {
    float named = 1;
    float strangers = 0;
    for (const Statement* statement : own) {
        if (statement->as<Ignoring>()) ++strangers;
        if (!statement->as<Naming>() && !statement->as<Unrecognised>()) continue;
        const Row row = seen.table.find(statement->faces().front());
        if (row == kNone) continue;
        if (statement->as<Naming>())
            named += seen.isolation(row);
        else
            strangers += 1 - seen.table.infancy(row);
    }
    return named / (named + strangers);
}

/// The two faces that an answer about who is who judged, which for a name are one. Otherwise kNone.
std::array<Row, 2> facesJudgedIn(const FaceTable& table, const Statement& answer) {
    if (const auto* said = answer.as<Comparison>()) return {table.find(said->left), table.find(said->right)};
    const Row row = answer.as<Naming>() || answer.as<Unrecognised>() ? table.find(answer.faces()[0]) : kNone;
    return {row, row};
}

}  // namespace

AnswererModel::AnswererModel(const Resemblance& seen, const Answers& own, bool isOwner)
    : care_(own, isOwner), slipRate_(slipRateIn(own)), loneFaceSuccess_(loneFaceSuccessIn(seen, own)) {
    tallyTopics(own);
    learnWhomTheyKnow(seen, own);
    for (int i = 0; i < countOf(own); ++i)
        weights_.push_back(care_.wasCareful(i) ? weightOf(seen, *own[i]) : 0);
}

void AnswererModel::tallyTopics(const Answers& own) {
    const auto count = [&](Topic topic, bool knew, const std::vector<std::int64_t>& subjects) {
        Tally& tally = topics_[topic];
        ++tally.asked;
        tally.known += knew ? 1 : 0;
        tally.unsureInARow = knew ? 0 : tally.unsureInARow + 1;
        tally.subjects.insert(subjects.begin(), subjects.end());
    };
    for (const Statement* answer : own) {
        if (const auto* said = answer->as<Dating>()) count(PhotoYear, said->date.has_value(), said->photos);
        if (const auto* said = answer->as<LifeEvent>()) count(Birth, said->date.has_value(), {said->face});
        if (const auto* said = answer->as<Order>())
            count(PhotoOrder, !said->isTie, {said->olderFace, said->newerFace});
    }
}

/// Laplace's rule of succession.
float AnswererModel::knowledgeOf(Topic topic) const {
    return static_cast<float>(topics_[topic].known + 1) / static_cast<float>(topics_[topic].asked + 2);
}

void AnswererModel::learnWhomTheyKnow(const Resemblance& seen, const Answers& own) {
    std::array<std::vector<std::array<Row, 2>>, 2> comparisons;  // the sure ones, then the others
    std::vector<Logistic::Example> examples;
    for (const Statement* statement : own) {
        const auto [a, b] = facesJudgedIn(seen.table, *statement);
        if (a == kNone || b == kNone) continue;
        const auto* pair = statement->as<Comparison>();
        const bool wasSure = pair ? pair->same.has_value() : statement->as<Naming>() != nullptr;
        if (pair) {
            comparisons[wasSure ? 0 : 1].push_back({a, b});
            (wasSure ? sure_ : unsure_).insert(pairKey(a, b));
        } else {
            askedWho_.insert(a);
            oddsOfFace_[a] = wasSure ? kTuning.certainOdds : -kTuning.certainOdds;
        }
        // A pair is as hard as its harder face. Each "not sure" stands for some guesses as well.
        Logistic::Example example{
            {}, wasSure ? 1.F : 0.F, 0, wasSure || !pair ? 1 : 1 / kTuning.unsureByLooks};
        std::ranges::transform(difficultyOf(seen, a), difficultyOf(seen, b), back_inserter(example.features),
                               [](float first, float second) { return std::max(first, second); });
        examples.push_back(std::move(example));
    }
    examples.erase(examples.begin(), examples.end() - std::min(countOf(examples), kTuning.rememberedAnswers));
    recognition_ = Logistic(kTuning.recognitionPrior, kTuning.recognitionDeviation, examples);
    for (const bool wasSure : {true, false})
        for (const auto& [a, b] : comparisons[wasSure ? 0 : 1]) weighComparison(seen, a, b, wasSure);
    for (const auto& [row, odds] : oddsOfFace_)
        if (odds < 0 && recognitionOdds(seen, row) < 0) unknown_.push_back(row);
    std::ranges::sort(unknown_);
}

/// "Not sure" counts against a face only as far as the other face is known.
void AnswererModel::weighComparison(const Resemblance& seen, Row a, Row b, bool wasSure) {
    const auto evidenceBeside = [&](Row other) {
        const float unsure =
            std::lerp(kTuning.unsureByLooks, kTuning.negligibleChance, recognition(seen, other));
        return std::log(wasSure ? (1 - unsure) / (1 - kTuning.unsureByLooks)
                                : unsure / kTuning.unsureByLooks);
    };
    const float forB = evidenceBeside(a);
    oddsOfFace_[a] += evidenceBeside(b);
    oddsOfFace_[b] += forB;
}

float AnswererModel::recognitionOdds(const Resemblance& seen, Row row) const {
    const auto own = oddsOfFace_.find(row);
    return recognition_.logOdds(difficultyOf(seen, row)) + (own == oddsOfFace_.end() ? 0 : own->second);
}

float AnswererModel::weightOf(const Resemblance& seen, const Statement& answer) const {
    const auto [a, b] = facesJudgedIn(seen.table, answer);
    const float known =
        (a == kNone ? 1 : recognition(seen, a)) * (b == kNone || b == a ? 1 : recognition(seen, b));
    const float error = std::lerp(kTuning.errorByLooks, 1 - agreement(), known);
    return std::log((1 - error) / error);
}

}  // namespace likeness::people
