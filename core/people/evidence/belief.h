#pragma once

#include <map>

#include "core/people/evidence/answerer_model.h"

namespace likeness::people {

/// How far each statement of the log is believed, whatever its kind. No other code sets a weight.
class Belief {
public:
    /// Makes a new model only of those whose answers have changed.
    void update(const Resemblance& seen, Log log);
    /// To be called when faces come or go.
    void forget() { models_.clear(); }

    /// The log odds that the statement at this place in the log is right. An edit's are infinite.
    float weightOf(int statement) const { return weights_[statement]; }
    bool believes(int statement) const { return weights_[statement] > 0; }
    /// The places in the log of the answers that seem to have been given at random.
    const std::vector<int>& disbelieved() const { return disbelieved_; }

    /// Somebody who has not answered yet is taken to be typical.
    const AnswererModel& of(const std::string& answerer) const;
    const AnswererModel& ofNewcomer() const { return *newcomer_; }
    /// The faces that somebody does not know, in order.
    const Rows& unknownToSomebody() const { return unknown_; }

private:
    struct Modelled {
        std::uint64_t answersHash = 0;
        std::optional<AnswererModel> model;
    };

    std::map<std::string, Modelled> models_;
    std::optional<AnswererModel> newcomer_;
    std::vector<float> weights_;
    std::vector<int> disbelieved_;
    Rows unknown_;
};

}  // namespace likeness::people
