#include <algorithm>
#include <cmath>
#include <set>

#include "core/people/questions/time_offers.h"

namespace likeness::people {
namespace {

/// A deviation, counted only as far as an estimate is shown at all.
double shownDeviation(double variance) {
    return std::min(std::sqrt(std::max(variance, 0.0)), kTuning.vaguestYears);
}

/// Of a photo's year with the birth.
double covarianceOf(const PersonPhotos::Photo& photo, const Normal& birth) {
    const double most = std::sqrt(photo.year.variance * birth.variance);
    return std::clamp((photo.year.variance + birth.variance - photo.age.variance) / 2, 0.0, most);
}

/// By how many years the undated photos' deviations narrow once the share `learned` of the birth's variance
/// goes.
double yearsWon(const PersonPhotos& photos, double learned) {
    const Normal birth = photos.estimate.birthOf(photos.group);
    double years = 0;
    for (const PersonPhotos::Photo& photo : photos.all) {
        if (photo.isDated) continue;
        const double ofBirth = squared(covarianceOf(photo, birth)) / birth.variance;
        const double now = photo.year.variance + (photos.estimate.spread() - 1) * ofBirth;
        years += shownDeviation(now) - shownDeviation(now - learned * photos.estimate.spread() * ofBirth);
    }
    // Without real ages, a date only limits the photos that are known to lie before or after it.
    return photos.estimate.ages().areReal() ? years / photos.sampled : std::sqrt(years);
}

/// By how many years a date for this photo would narrow those of the others that its dispute leaves open.
double yearsInDispute(const PersonPhotos& photos, int photo, const FileDates::Dispute& dispute) {
    const std::vector<int>& open = photos.times.photosIn(dispute);
    const auto wasAsked = [&](int each) {
        return photos.context.picker.answerer.wasAsked(AnswererModel::PhotoYear,
                                                       photos.family.table.photo(each).id);
    };
    if (std::ranges::any_of(open, wasAsked)) return 0;
    // Where the ages have all but settled it, the answer only makes a guess fit to export.
    return countOf(open) * (photos.estimate.writtenDateOf(photo) ? 1 : kTuning.vaguestYears);
}

}  // namespace

std::optional<Offer> offerBirth(const PersonPhotos& photos) {
    const FamilyModel& family = photos.family;
    const AnswererModel& answerer = photos.context.picker.answerer;
    if (family.likelyBirthOf(photos.group) || photos.all.empty()) return std::nullopt;
    // Nobody knows the birth of somebody whom they cannot name, and a name may bring it from the tree.
    const Aim& aim = photos.context.aim;
    if (aim.isAbout(Goal::People) && aim.takes<WhoQuestion>() && family.nameOf(photos.group) == kNone)
        return std::nullopt;
    const double variance = photos.estimate.birthOf(photos.group).variance;
    const double gain = answerer.knowledgeOf(AnswererModel::Birth) *
                        photos.gainOfYears(yearsWon(photos, variance / (variance + 1.0 / 12)) + 1);
    const Rows& members = family.partition.faces(photos.group);
    if (!photos.isWorth(gain, BornQuestion().seconds()) || std::ranges::any_of(members, [&](Row row) {
            // A birth that hangs on a face which is now only a guess is asked again.
            return answerer.wasAsked(AnswererModel::Birth, family.table[row].id) &&
                   !family.constraints.life(row);
        }))
        return std::nullopt;

    // The person is shown by confirmed faces only, and the best known of those.
    const Row anchor = family.anchorOf(photos.group);
    Rows faces = members;
    std::erase_if(faces, [&](Row row) {
        return family.constraints.block(row) != family.constraints.block(anchor) || !family.canShow(row);
    });
    if (faces.empty() && !family.constraints.isKnownBy(anchor)) faces = {photos.all.back().face};
    keepHighest(faces, WhichQuestion::kMostOfPerson,
                [&](Row row) { return answerer.recognition(family, row); });
    if (faces.empty() || photos.context.picker.anyTaken(faces)) return std::nullopt;

    BornQuestion question;
    for (const Row row : faces) question.person.push_back(family.table[row].id);
    if (const int name = family.nameOf(photos.group); name != kNone) {
        question.name = family.constraints.records()[name].name;
        question.identity = family.constraints.records()[name].identity;
    }
    return Offer{{question}, static_cast<float>(gain)};
}

std::optional<Offer> offerDate(const PersonPhotos& photos) {
    const AnswererModel& answerer = photos.context.picker.answerer;
    const double chance = answerer.knowledgeOf(AnswererModel::PhotoYear);
    const Normal birth = photos.estimate.birthOf(photos.group);
    const double ifBirthWereKnown = yearsWon(photos, 1);
    std::optional<Offer> best;
    int worthAsking = 0;
    std::set<std::uint64_t> disputesWeighed;
    for (const PersonPhotos::Photo& photo : photos.all) {
        if (photo.isDated || photos.times.dateOf(photo.photo).source == DateSource::Said ||
            answerer.wasAsked(AnswererModel::PhotoYear, photos.family.table.photoOf(photo.face).id))
            continue;
        // Its own year, and what that tells of the birth and so of the others. A remembered year may be one
        // off.
        const double learned =
            squared(covarianceOf(photo, birth)) / ((photo.year.variance + 1) * birth.variance);
        const double own =
            std::max(shownDeviation(std::min(photo.year.variance, photo.age.variance)) - 1, 0.0);
        const double left = shownDeviation((1 - learned) * birth.variance) / shownDeviation(birth.variance);
        double gain = chance * photos.gainOfYears(own + ifBirthWereKnown * (1 - left));
        // Whoever cannot tell a photo's year can still tell an old print from a new picture.
        const FileDates files = photos.times.filesOf(photo.photo);
        const bool isNewDispute = files.dispute && disputesWeighed.insert(files.dispute->id).second;
        const double disputed = isNewDispute ? yearsInDispute(photos, photo.photo, *files.dispute) : 0;
        gain += photos.gainOfYears(disputed);
        if (!photos.isWorth(gain, WhenQuestion().seconds())) continue;
        worthAsking += photos.isWorth(chance * photos.gainOfYears(own), WhenQuestion().seconds()) ? 1 : 0;
        if (best && gain <= best->gain) continue;
        WhenQuestion question{photos.family.table[photo.face].id};
        if (disputed > 0) question.disputed = {files.dispute->named, files.rival()};
        best = {{question}, static_cast<float>(gain)};
    }
    if (best) best->question.secondsLeft = worthAsking * WhenQuestion().seconds() / 2;
    return best;
}

std::optional<Offer> offerAnachronism(const PersonPhotos& photos) {
    const FacePicker& picker = photos.context.picker;
    std::optional<Offer> best;
    for (const PersonPhotos::Photo& photo : photos.all) {
        if (!photos.estimate.isOutOfItsTime(photo.face) || picker.answerer.wasAskedWho(photo.face) ||
            photos.family.constraints.placed(photo.face))
            continue;
        const float gain = kTuning.mostChanceWrong * picker.recognition(photo.face);
        if (photos.isWorth(gain, WhoQuestion().seconds()))
            best = better(std::move(best), Offer{{WhoQuestion{photos.family.table[photo.face].id}}, gain});
    }
    return best;
}

}  // namespace likeness::people
