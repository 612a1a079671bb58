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
    /// From the statements of `name` in the log; there need be none.
    AnswererModel(const Looks& looks, Log log, const std::string& name);

    float slipRate() const { return slipRate_; }
    /// The chance that they know whose face this is.
    float recognition(const Looks& looks, Row row) const { return sigmoid(recognitionOdds(looks, row)); }
    bool wasAskedWho(Row row) const { return askedWho_.contains(row); }
    /// The faces that their answers show them not to know.
    Rows unknown(const Looks& looks) const;

    /// What an answer of theirs is worth: the log odds that it is right. No other code sets a weight.
    float weightOf(const Looks& looks, const Entry& answer) const;

private:
    struct Comparison;
    float recognitionOdds(const Looks& looks, Row row) const;
    void weighComparisons(const Looks& looks, std::vector<Comparison> comparisons);

    float slipRate_ = 0;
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

private:
    std::map<std::string, AnswererModel> models_;
    std::optional<AnswererModel> newcomer_;
};

}  // namespace likeness::people
