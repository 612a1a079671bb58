#pragma once

#include <memory>

#include "core/people/grouping/family_model.h"
#include "core/people/grouping/grouper.h"
#include "core/people/questions/offers.h"
#include "core/people/timeline/year_estimate.h"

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
    virtual std::vector<Offer> allAbout(const OfferContext& context, int group) const {
        std::optional<Offer> best = bestAbout(context, group);
        return best ? std::vector{std::move(*best)} : std::vector<Offer>();
    }
    /// How long its useful questions will take. By default the offers found speak for the groups not
    /// searched.
    virtual double secondsLeft(const OfferContext& /*context*/, const Findings& findings) const {
        double seconds = 0;
        for (const Offer& offer : findings.offers)
            seconds += std::max(offer.question.secondsLeft, offer.question.seconds());
        return seconds / findings.shareSearched;
    }
};

/// The sources of questions about who is who. They go by the grouper's appraisals, and change no group.
std::vector<std::unique_ptr<QuestionSource>> identitySources(const Grouper& grouper);
/// Births, dates and order. Both arguments must outlive it, and be up to date at each call.
std::unique_ptr<QuestionSource> timeSource(const StatedTimes& times, const YearEstimate& estimate);

/// The published algorithms of core/crowd as they stand, for an answerer who is never wrong. Each call runs
/// one from the start with the log for its crowd, up to the first question that the log leaves open. For who
/// is who, clustering: each face in turn is compared with all that are not yet in a group. For the newest
/// photos or the whole order, tournaments. `focus` is a group.
std::optional<Question> nextAsPublished(const FamilyModel& family, const Aim& aim, std::optional<int> focus);

}  // namespace likeness::people
