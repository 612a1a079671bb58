#pragma once

#include <optional>
#include <vector>

#include "core/people/questions/offers.h"

namespace likeness::people {

/// One sort of question. Chooser rates those of every source in one unit: the faces that an answer is
/// expected to correct, for each second that it takes.
class QuestionSource {
public:
    /// What a search of this source came to.
    struct Findings {
        std::vector<Offer> offers;
        double shareSearched = 1;  ///< of all that was hoped of it
    };

    virtual ~QuestionSource() = default;

    virtual bool serves(const Aim& aim) const = 0;
    /// For each group, about the most that a question could gain in a second. It must be quick, and the same
    /// for every answerer.
    virtual std::vector<float> hopes(const OfferContext& context) const = 0;
    /// The group's best question, if one is worth asking.
    virtual std::optional<Offer> bestAbout(const OfferContext& context, int group) const = 0;
    /// For a sitting about this group alone.
    virtual std::vector<Offer> allAbout(const OfferContext& context, int group) const;
    /// How long its useful questions will take. By default the offers found speak for the groups not
    /// searched.
    virtual double secondsLeft(const OfferContext& context, const Findings& findings) const;
};

}  // namespace likeness::people
