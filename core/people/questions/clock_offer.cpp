#include <algorithm>
#include <span>
#include <unordered_set>

#include "core/people/questions/time_offers.h"

namespace likeness::people {
namespace {

struct Clocked {
    const PersonPhotos::Photo* photo;
    Clocks::Reading reading;
    Normal looks;
    bool isByPath;
};

/// A sample of the photos that their files date to within a year, by those dates, with one of every clock.
std::vector<Clocked> clockedAmong(const PersonPhotos& photos) {
    std::vector<Clocked> found;
    std::unordered_set<std::uint64_t> clocks;
    const int stride = 1 + countOf(photos.all) / (2 * FaceSet::kMostFaces);
    for (int place = 0; place < countOf(photos.all); ++place) {
        const PersonPhotos::Photo& photo = photos.all[place];
        const DateSource source = photos.times.dateOf(photo.photo).source;
        if (!photo.isDated || source == DateSource::Said) continue;
        const bool isNewCamera = clocks.insert(photos.family.table.photo(photo.photo).camera).second;
        // The newest photos are the likeliest to be photos of photos.
        if (isNewCamera || place % stride == 0 || place + kTuning.patience >= countOf(photos.all))
            found.push_back({&photo, *photos.times.readingOf(photo.photo),
                             photos.estimate.ages().of(photos.family, photo.face),
                             source == DateSource::Path});
    }
    return found;
}

}  // namespace

std::optional<Offer> offerClockCheck(const PersonPhotos& photos) {
    const FamilyModel& family = photos.family;
    const std::vector<Clocked> clocked = clockedAmong(photos);
    std::optional<Offer> best;
    // A wrong date is an upset against many photos, so a check is always worth its time, and the more so
    // where the looks run against the dates.
    const auto offer = [&](const Clocked& older, const Clocked& newer, double merit) {
        const double gain =
            photos.context.leastPerSecond * Pair().seconds() + photos.worth * kTuning.orderGain * merit;
        if ((!best || gain > best->gain) && photos.isFreshPair(*older.photo, *newer.photo))
            best = {{photos.pairOf(*older.photo, *newer.photo, true)}, static_cast<float>(gain)};
    };
    const auto isUnasked = [&](const Clocked& each) {
        return photos.times.arranged().limitsOf(each.photo->photo) == nullptr;
    };

    const std::vector<Clocked> sample = spreadOf(clocked, FaceSet::kMostFaces);
    for (auto newer = sample.begin(); newer != sample.end(); ++newer) {
        for (auto older = sample.begin(); older != newer; ++older) {
            const Normal reversal = older->looks + -newer->looks;
            const bool differPlainly =
                photos.estimate.ages().areReal() && std::abs(reversal.mean) > kTuning.widestAgeGap;
            // Somebody chose a date in a path, so it is doubted only where it may be the day of scanning.
            if ((older->isByPath || newer->isByPath) &&
                (older->reading.clock != newer->reading.clock || !differPlainly))
                continue;
            if (!photos.times.clocks().wantsTest(older->reading.clock, newer->reading.clock)) continue;
            // Photos that are near in time and alike can only be answered with "can't tell".
            const float unlikeness =
                1 - family.metric.closeness(dot(family.table.vector(older->photo->face),
                                                family.table.vector(newer->photo->face)));
            if (newer->photo->year.mean - older->photo->year.mean < 1 &&
                unlikeness < 1 - kTuning.mirrorCloseness && !differPlainly)
                continue;
            offer(*older, *newer,
                  std::min(unlikeness, 2.F) / 2 + reversal.chanceAbove(0) +
                      (isUnasked(*older) && isUnasked(*newer) ? 1 : 0));
        }
    }

    // A photo of a photo has a right clock's date, but looks much younger than the few that are dated before
    // it.
    for (int at = kTuning.seldomSeen; at < countOf(clocked); ++at) {
        const auto before = std::span(clocked).subspan(at - kTuning.seldomSeen, kTuning.seldomSeen);
        const Clocked& youngest =
            *std::ranges::min_element(before, {}, [](const Clocked& each) { return each.looks.mean; });
        const double lag = youngest.looks.mean - clocked[at].looks.mean;
        if (lag > kTuning.seldomSeen * kTuning.ageDeviation && isUnasked(clocked[at]))
            offer(youngest, clocked[at], lag);
    }
    return best;
}

}  // namespace likeness::people
