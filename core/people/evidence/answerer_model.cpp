#include "core/people/evidence/answerer_model.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace likeness::people {
namespace {

float infancyOf(const Resemblance& seen, Row row) {
    const std::optional<float>& age = seen.table[row].age;
    return age ? ramp(*age, kTuning.infancyFades[1], kTuning.infancyFades[0]) : 0;
}

std::array<float, 4> difficultyOf(const Resemblance& seen, Row row) {
    return {1, infancyOf(seen, row), seen.table.poorness(row), seen.isolation(row)};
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
            strangers += 1 - infancyOf(seen, row);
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

struct AnswererModel::Compared {
    std::array<Row, 2> faces;
    bool wasSure;
    std::array<float, 2> added{};  ///< to the odds of each face
};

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
    std::vector<Compared> comparisons;
    std::vector<Logistic::Example> examples;
    for (const Statement* statement : own) {
        const auto [a, b] = facesJudgedIn(seen.table, *statement);
        if (a == kNone || b == kNone) continue;
        const auto* pair = statement->as<Comparison>();
        const bool wasSure = pair ? pair->same.has_value() : statement->as<Naming>() != nullptr;
        if (pair) {
            comparisons.push_back({{a, b}, wasSure});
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
    weighComparisons(seen, std::move(comparisons));
    for (const auto& [row, odds] : oddsOfFace_)
        if (odds < 0 && recognitionOdds(seen, row) < 0) unknown_.push_back(row);
    std::ranges::sort(unknown_);
}

/// Belief propagation: "not sure" counts against a face only as far as the other face is known. The second
/// pass lets early answers profit from later ones.
void AnswererModel::weighComparisons(const Resemblance& seen, std::vector<Compared> comparisons) {
    std::ranges::stable_partition(comparisons, &Compared::wasSure);
    for (int pass = 0; pass < 2; ++pass) {
        for (Compared& pair : comparisons) {
            const auto addedTo = [&](int side) {
                const int other = 1 - side;
                const float otherKnown =
                    sigmoid(recognitionOdds(seen, pair.faces[other]) - pair.added[other]);
                const float unsure = std::lerp(kTuning.unsureByLooks, kTuning.negligibleChance, otherKnown);
                return std::log(pair.wasSure ? (1 - unsure) / (1 - kTuning.unsureByLooks)
                                             : unsure / kTuning.unsureByLooks);
            };
            const std::array now{addedTo(0), addedTo(1)};
            for (const int side : {0, 1}) oddsOfFace_[pair.faces[side]] += now[side] - pair.added[side];
            pair.added = now;
        }
    }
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
