#include "core/people/questions/time_offers.h"

#include "core/people/timeline/timelines.h"

namespace likeness::people {

double worthOfTime(const OfferContext& context, int group) {
    const bool comesLater = context.anyoneIsNamed && context.namedFaces[group] == 0 && !context.aim.focus;
    const bool isForYears = context.aim.goal == Goal::Years || context.aim.goal == Goal::Everything;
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
    for (const Row face : inOrderOfTime(family, estimate, group)) {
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
    const auto firstShot = [&](Row row) {
        return family.originals[row] == kNone ? row : family.originals[row];
    };
    return firstShot(a.face) != firstShot(b.face) && !times.wereCompared(a.photo, b.photo);
}

GreaterQuestion PersonPhotos::pairOf(const Photo& a, const Photo& b, bool isCheck) const {
    GreaterQuestion pair{{family.table[a.face].id, family.table[b.face].id, isCheck}};
    // The expected answer must not sit on one side, or the hand learns it.
    if (hashed(family.options.seed, hashed(pair.left, pair.right)) % 2 == 0) std::swap(pair.left, pair.right);
    return pair;
}

}  // namespace likeness::people
