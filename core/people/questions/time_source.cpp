#include "core/people/questions/time_source.h"

#include <algorithm>

#include "core/people/questions/time_offers.h"

namespace likeness::people {

bool TimeSource::serves(const Aim& aim) const {
    const bool asksDates = aim.goal == Goal::Years || aim.goal == Goal::Everything;
    return aim.goal != Goal::People &&
           (aim.takes<GreaterQuestion>() ||
            (asksDates && (aim.takes<WhenQuestion>() || aim.takes<BornQuestion>())));
}

std::vector<float> TimeSource::hopes(const OfferContext& context) const {
    const FamilyModel& family = context.picker.family;
    std::vector<float> hopes(family.partition.slots());
    for (int group = 0; group < countOf(hopes); ++group) {
        const Rows& faces = family.partition.faces(group);
        if (faces.empty() || family.isBystander(group)) continue;
        // A birth tells of every undated photo, and any other answer of about two.
        const Rows sample = spreadOf(faces, FaceSet::kMostFaces);
        const double undated =
            static_cast<double>(std::ranges::count_if(
                sample, [&](Row row) { return !estimate_.isDated(family.pictureOf(row)); })) *
            countOf(faces) / countOf(sample);
        const double birth = std::min(estimate_.birthOf(group).deviation(), kTuning.vaguestYears);
        const double years = undated * birth + std::min(countOf(faces) - 1, 2) * kTuning.vaguestYears / 4;
        hopes[group] = static_cast<float>(worthOfTime(context, group) * kTuning.yearGain * years /
                                          BornQuestion().seconds());
    }
    return hopes;
}

std::optional<Offer> TimeSource::bestAbout(const OfferContext& context, int group) const {
    const Aim& aim = context.aim;
    if (!aim.focus && context.picker.family.isBystander(group)) return std::nullopt;
    const PersonPhotos photos(context, times_, estimate_, group);
    const auto isWelcome = [&](AnswererModel::Topic topic) {
        return aim.focus || !context.picker.answerer.hasGivenUp(topic);
    };
    const bool asksDates = aim.goal == Goal::Years || aim.goal == Goal::Everything;
    const bool asksPairs = aim.takes<GreaterQuestion>() && isWelcome(AnswererModel::PhotoOrder);

    std::optional<Offer> best;
    double seconds = 0;
    for (std::optional<Offer> offer :
         {asksDates && aim.takes<BornQuestion>() && isWelcome(AnswererModel::Birth) ? offerBirth(photos)
                                                                                    : std::nullopt,
          asksDates && aim.takes<WhenQuestion>() && isWelcome(AnswererModel::PhotoYear) ? offerDate(photos)
                                                                                        : std::nullopt,
          asksPairs ? offerOrder(photos) : std::nullopt,
          asksPairs ? offerClockCheck(photos) : std::nullopt}) {
        if (offer) seconds += std::max(offer->question.secondsLeft, offer->question.seconds());
        best = better(std::move(best), std::move(offer));
    }
    if (best) best->question.secondsLeft = seconds;
    return best;
}

}  // namespace likeness::people
