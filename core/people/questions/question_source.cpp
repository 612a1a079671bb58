#include "core/people/questions/question_source.h"

namespace likeness::people {

std::vector<Offer> QuestionSource::allAbout(const OfferContext& context, int group) const {
    std::optional<Offer> best = bestAbout(context, group);
    return best ? std::vector{std::move(*best)} : std::vector<Offer>();
}

double QuestionSource::secondsLeft(const OfferContext& /*context*/, const Findings& findings) const {
    double seconds = 0;
    for (const Offer& offer : findings.offers)
        seconds += std::max(offer.question.secondsLeft, offer.question.seconds());
    return seconds / findings.shareSearched;
}

}  // namespace likeness::people
