#pragma once

#include "core/people/questions/offers.h"
#include "core/people/timeline/year_estimate.h"

namespace likeness::people {

// The best question of each kind about the time of one person's photos. Each offer's `secondsLeft` is for all
// the useful questions of its kind about them.

/// One person's photos in order of time, each picture once, as one answerer can be asked about them.
struct PersonPhotos {
    struct Photo {
        Row face = kNone;  ///< the one to show
        int photo = 0;
        Normal year;  ///< about its place in the timeline
        Normal age;
        bool isDated = false;
    };

    PersonPhotos(const OfferContext& asking, const StatedTimes& stated, const YearEstimate& years, int whose);

    /// The gain of taking this many years off the deviations of photos.
    double gainOfYears(double years) const { return worth * kTuning.yearGain * years; }
    bool isWorth(double gain, double seconds) const { return gain >= context.leastPerSecond * seconds; }
    /// Whether the two have not been compared, and are not all but the same picture.
    bool isFreshPair(const Photo& a, const Photo& b) const;
    GreaterQuestion pairOf(const Photo& a, const Photo& b, bool isCheck = false) const;

    const OfferContext& context;
    const FamilyModel& family;
    const StatedTimes& times;
    const YearEstimate& estimate;
    int group;
    double worth;        ///< see worthOfTime()
    double sampled = 1;  ///< the share of their photos that is in `all`
    std::vector<Photo> all;
};

/// The factor on what is learned of a group's times. Named relatives come first.
double worthOfTime(const OfferContext& context, int group);

std::optional<Offer> offerBirth(const PersonPhotos& photos);
std::optional<Offer> offerDate(const PersonPhotos& photos);
/// "Who is this?", of a face that is too young or too old to be this person in its photo.
std::optional<Offer> offerAnachronism(const PersonPhotos& photos);
std::optional<Offer> offerOrder(const PersonPhotos& photos);
/// A pair that tests the dates from the files: of a clock that has not been tested enough, or of a photo that
/// looks far older than its date.
std::optional<Offer> offerClockCheck(const PersonPhotos& photos);

}  // namespace likeness::people
