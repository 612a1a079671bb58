#include <algorithm>

#include "core/people/questions/question_source.h"
#include "core/people/questions/time_offers.h"
#include "core/people/timeline/timelines.h"

namespace likeness::people {
namespace {

class TimeSource : public QuestionSource {
public:
    TimeSource(const StatedTimes& times, const YearEstimate& estimate) : times_(times), estimate_(estimate) {}

    bool serves(const Aim& aim) const override {
        return aim.goal != Goal::People &&
               (aim.takes<GreaterQuestion>() ||
                (aim.isAbout(Goal::Years) && (aim.takes<WhenQuestion>() || aim.takes<BornQuestion>())));
    }

    std::vector<float> hopes(const OfferContext& context) const override {
        const FamilyModel& family = context.picker.family;
        std::vector<float> hopes(family.partition.slots());
        for (int group = 0; group < countOf(hopes); ++group) {
            const Rows& faces = family.partition.faces(group);
            if (faces.empty() || family.isBystander(group)) continue;
            // A birth tells of every undated photo, and any other answer of about two.
            const int stride = std::min(countOf(faces), (family.budget.drains ? 1 : kTuning.rivalsWeighed) +
                                                            countOf(faces) / FaceSet::kMostFaces);
            double undated = 0;
            double disputed = 0;
            for (int at = 0; at < countOf(faces); at += stride) {
                const int photo = family.pictureOf(faces[at]);
                if (estimate_.isDated(photo)) continue;
                undated += stride;
                disputed += family.table.photo(photo).dates.dispute ? stride : 0;
            }
            const double birth = std::min(std::sqrt(estimate_.spread() * estimate_.birthOf(group).variance),
                                          kTuning.vaguestYears);
            const double years = undated * birth + disputed * kTuning.vaguestYears +
                                 std::min(countOf(faces) - 1, 2) * kTuning.vaguestYears / 4;
            hopes[group] = static_cast<float>(worthOfTime(context, group) * kTuning.yearGain * years /
                                              BornQuestion().seconds());
        }
        return hopes;
    }

    std::optional<Offer> bestAbout(const OfferContext& context, int group) const override {
        const Aim& aim = context.aim;
        const FamilyModel& family = context.picker.family;
        // While their birth is open, one answer about a person makes most others needless.
        const bool awaitsAnswer =
            aim.isAbout(Goal::Years) && context.picker.isTakenGroup(group) && !family.lifeOf(group);
        if (!aim.focus && (awaitsAnswer || estimate_.isBehind(group) || family.isBystander(group)))
            return std::nullopt;
        const PersonPhotos photos(context, times_, estimate_, group);
        const auto isWelcome = [&](AnswererModel::Topic topic) {
            return aim.focus || !context.picker.answerer.hasGivenUp(topic);
        };
        const bool asksDates = aim.isAbout(Goal::Years);
        const bool asksPairs = aim.takes<GreaterQuestion>() && isWelcome(AnswererModel::PhotoOrder);

        std::optional<Offer> best;
        double seconds = 0;
        for (std::optional<Offer> offer :
             {asksDates && aim.takes<BornQuestion>() && isWelcome(AnswererModel::Birth) ? offerBirth(photos)
                                                                                        : std::nullopt,
              asksDates && aim.takes<WhenQuestion>() && isWelcome(AnswererModel::PhotoYear)
                  ? offerDate(photos)
                  : std::nullopt,
              aim.goal == Goal::Everything && aim.takes<WhoQuestion>() ? offerAnachronism(photos)
                                                                       : std::nullopt,
              asksPairs ? offerOrder(photos) : std::nullopt,
              asksPairs ? offerClockCheck(photos) : std::nullopt}) {
            if (offer) seconds += std::max(offer->question.secondsLeft, offer->question.seconds());
            best = better(std::move(best), std::move(offer));
        }
        if (best) best->question.secondsLeft = seconds;
        return best;
    }

private:
    const StatedTimes& times_;
    const YearEstimate& estimate_;
};

}  // namespace

double worthOfTime(const OfferContext& context, int group) {
    const bool comesLater = context.anyoneIsNamed && context.namedFaces[group] == 0 && !context.aim.focus;
    const bool isForYears = context.aim.isAbout(Goal::Years);
    return (context.aim.goal == Goal::Everything ? 1 : kTuning.chosenGoalFactor) *
           (comesLater && isForYears ? kTuning.strangerDiscount : 1);
}

PersonPhotos::PersonPhotos(const OfferContext& asking, const StatedTimes& stated, const YearEstimate& years,
                           int whose)
    : context(asking),
      family(asking.picker.family),
      times(stated),
      estimate(years),
      group(whose),
      worth(worthOfTime(asking, whose)) {
    // The years follow from a sample of a large person's photos, but their order needs every one.
    const Rows& faces = family.partition.faces(group);
    if (!family.budget.drains && context.aim.isAbout(Goal::Years))
        sampled = std::min(1.0, 1.0 * kTuning.facesPerAnswer / countOf(faces));
    for (const Row face :
         inOrderOfTime(family, estimate, sampled < 1 ? spreadOf(faces, kTuning.facesPerAnswer) : faces)) {
        const int photo = family.pictureOf(face);
        if (family.table[face].missing || context.picker.anyTaken({face}) ||
            (!all.empty() && all.back().photo == photo))
            continue;
        const double moment = fractionalYear(std::llround(estimate.momentOf(photo)));
        all.push_back({face,
                       photo,
                       {moment, estimate.yearOf(photo).variance},
                       estimate.ageOf(face),
                       estimate.isDated(photo)});
    }
}

bool PersonPhotos::isFreshPair(const Photo& a, const Photo& b) const {
    return family.originalFace(a.face) != family.originalFace(b.face) &&
           !times.wereCompared(a.photo, b.photo);
}

GreaterQuestion PersonPhotos::pairOf(const Photo& a, const Photo& b, bool isCheck) const {
    GreaterQuestion pair{{family.table[a.face].id, family.table[b.face].id, isCheck}};
    // The expected answer must not sit on one side, or the hand learns it.
    if (hashed(family.options.seed, hashed(pair.left, pair.right)) % 2 == 0) std::swap(pair.left, pair.right);
    return pair;
}

std::unique_ptr<QuestionSource> timeSource(const StatedTimes& times, const YearEstimate& estimate) {
    return std::make_unique<TimeSource>(times, estimate);
}

}  // namespace likeness::people
