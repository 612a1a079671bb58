#pragma once

#include <map>
#include <unordered_set>

#include "core/people/evidence/statement.h"
#include "core/people/resemblance/logistic.h"
#include "core/people/resemblance/looks.h"

namespace likeness::people {

/// One answerer's variable error model. People are almost always right about faces that they know, and poor
/// at comparing the rest, so it estimates how often they slip and which faces they know.
class AnswererModel {
public:
    using Statements = std::vector<const Statement*>;

    AnswererModel(const Looks& looks, const Statements& own, bool isOwner);

    /// The chance that an answer about faces that they know is right.
    float agreement() const { return std::lerp(1 - slipRate_, 0.5F, sigmoid(carelessOdds_)); }
    /// False for a guest who seems to answer at random. What they said is then left out of everything.
    bool isBelieved() const { return carelessOdds_ < 0; }
    /// Whether to give them a question whose answer is sure.
    bool needsTesting() const;
    int comparisons() const { return comparisons_; }
    bool saidYesOrNo(Row a, Row b) const { return sure_.contains(pairKey(a, b)); }
    bool wasUnsure(Row a, Row b) const { return unsure_.contains(pairKey(a, b)); }
    /// The chance that they know whose face this is.
    float recognition(const Looks& looks, Row row) const { return sigmoid(recognitionOdds(looks, row)); }
    bool wasAskedWho(Row row) const { return askedWho_.contains(row); }
    /// The faces that their answers show them not to know, in order.
    const Rows& unknown() const { return unknown_; }
    /// How far it has paid to ask them who a face is that resembles nobody, from 0 to 1.
    float luckWithLoners() const { return luckWithLoners_; }

    /// What an answer of theirs is worth: the log odds that it is right. No other code sets a weight.
    float weightOf(const Looks& looks, const Entry& answer) const;

private:
    struct Comparison;
    float recognitionOdds(const Looks& looks, Row row) const;
    void weighComparisons(const Looks& looks, std::vector<Comparison> comparisons);

    float slipRate_ = 0;
    float carelessOdds_ = 0;
    int comparisons_ = 0;
    float luckWithLoners_ = 1;
    Rows unknown_;
    std::unordered_set<std::uint64_t> sure_;
    std::unordered_set<std::uint64_t> unsure_;
    Logistic recognition_;
    std::unordered_map<Row, float> oddsOfFace_;  ///< what answers about the face itself add
    std::unordered_set<Row> askedWho_;
};

/// A model of each answerer, by name.
class Reliability {
public:
    Reliability() = default;
    Reliability(const Looks& looks, Log log);

    /// Somebody who has not answered yet is taken to be typical.
    const AnswererModel& of(const std::string& answerer) const;
    const AnswererModel& ofNewcomer() const { return *newcomer_; }
    int answerers() const { return countOf(models_); }
    /// The faces that somebody does not know.
    Rows unknownToSomebody() const;
    /// The names of those who are not believed, in order.
    std::vector<std::string> careless() const;

private:
    std::map<std::string, AnswererModel> models_;
    std::optional<AnswererModel> newcomer_;
};

}  // namespace likeness::people
