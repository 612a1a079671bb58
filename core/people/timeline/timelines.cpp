#include "core/people/timeline/timelines.h"

#include <algorithm>
#include <tuple>

namespace likeness::people {
namespace {

/// The first of the copies that stand last in `rows`, and whether it is known to be them and to be the
/// newest.
std::pair<FaceId, bool> newestOf(const FamilyModel& family, const StatedTimes& times, const Rows& rows) {
    const int newest = family.pictureOf(rows.back());
    const Row first = *std::ranges::find(rows, newest, [&](Row row) { return family.pictureOf(row); });
    const int group = family.partition.groupOf(first);
    // A face that stands alone and has no name is not taken for anybody.
    bool isKnown =
        family.isConfirmed(first) || (family.partition.size(group) == 1 && family.nameOf(group) == kNone);
    int after = newest;
    for (auto row = rows.rbegin(); isKnown && row != rows.rend(); ++row) {
        const int photo = family.pictureOf(*row);
        isKnown = photo == after || times.isKnownBefore(photo, after) || times.isKnownBefore(photo, newest);
        after = photo;
    }
    return {family.table[first].id, isKnown};
}

Grounds groundsOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate,
                  int photo) {
    Grounds why;
    const Precedence::Limits byOrder = times.limitsOf(photo);
    if (byOrder.fromPhoto != kNone && times.dateOf(byOrder.fromPhoto).range.hasStart())
        why.afterYear = times.dateOf(byOrder.fromPhoto).from();
    if (byOrder.toPhoto != kNone && times.dateOf(byOrder.toPhoto).range.hasEnd())
        why.beforeYear = times.dateOf(byOrder.toPhoto).to();
    double least = INFINITY;
    for (const Row face : family.table.photo(photo).faces) {
        const int group = family.partition.groupOf(face);
        if (group == kNone) continue;
        if (family.statedAgeOf(face)) why.statedAge = family.table[face].id;
        const bool isDatedElsewhere = family.partition.size(group) > 1 || family.likelyBirthOf(group);
        if (!isDatedElsewhere || !estimate.isTelling(estimate.birthOf(group))) continue;
        ++why.people;
        const double variance = (estimate.birthOf(group) + estimate.ages().inYears(family, face)).variance;
        if (variance < least) why.looks = family.table[face].id;
        least = std::min(least, variance);
    }
    return why;
}

/// Fills in a date that is not stated, or the best year of a wide one.
PhotoDate withEstimate(PhotoDate date, const FamilyModel& family, const StatedTimes& times,
                       const YearEstimate& estimate, int photo) {
    if (estimate.isDated(photo) && date.range.firstYear() == date.range.lastYear()) return date;
    const int best = yearOf(std::llround(estimate.momentOf(photo)));
    if (date.isKnown()) {
        date.best = std::clamp(best, date.from(), date.to());
        return date;
    }
    date.why = groundsOf(family, times, estimate, photo);
    const DateRange limits = estimate.limitsOf(photo);
    int from = limits.firstYear();
    int to = limits.lastYear();
    if (const std::optional<DateRange> written = estimate.writtenDateOf(photo)) {
        date.why.written = written == times.captionDateOf(photo) ? Grounds::Written::Caption
                                                                 : Grounds::Written::SideOfDispute;
        from = std::max(from, written->widest().firstYear());
        to = std::min(to, written->widest().lastYear());
    } else if (const Normal year = estimate.yearOf(photo); estimate.isTelling(year)) {
        double ofBirths = year.variance;
        for (const Row face : family.table.photo(photo).faces)
            if (const int group = family.partition.groupOf(face); group != kNone)
                ofBirths = std::min(ofBirths, estimate.birthOf(group).variance);
        const double reach =
            kTuning.rangeDeviations * std::sqrt(year.variance + (estimate.spread() - 1) * ofBirths);
        const double centre = std::clamp<double>(year.mean, best, best + 1);
        from = std::max(from, static_cast<int>(centre - reach));
        to = std::min(to, static_cast<int>(centre + reach));
    } else if (to - from > kTuning.vaguestYears) {
        return date;
    }
    date.source = DateSource::Estimate;
    date.range = DateRange::ofYears(std::min(from, best), std::max(to, best));
    date.best = best;
    return date;
}

/// A copy has what was said of its picture. A date that only another copy's files give is an estimate for it.
PhotoDate dateOfCopy(const PhotoDate& picture, const PhotoDate& own) {
    const bool isFromOtherFiles =
        picture.isStated() && picture.source != DateSource::Said && picture.range != own.range;
    if (!isFromOtherFiles || picture.captureRefuted || picture.range.isOpen()) return picture;
    return own.isKnown() ? own
                         : PhotoDate{DateSource::Estimate, DateRange::ofYears(picture.from(), picture.to()),
                                     picture.best};
}

}  // namespace

Rows inOrderOfTime(const FamilyModel& family, const YearEstimate& estimate, Rows rows) {
    if (rows.size() == 1) return rows;
    std::vector<std::tuple<double, int, float, FaceId, Row>> sorted;
    sorted.reserve(rows.size());
    for (const Row row : rows)
        sorted.emplace_back(estimate.momentOf(family.pictureOf(row)), family.pictureOf(row),
                            family.table[row].missing ? 0 : -family.table[row].size, family.table[row].id,
                            row);
    std::ranges::sort(sorted);
    std::ranges::transform(sorted, rows.begin(), [](const auto& each) { return std::get<4>(each); });
    return rows;
}

Lifetime lifetimeOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate,
                    int group) {
    const FaceTable& table = family.table;
    const Rows rows = inOrderOfTime(family, estimate, family.partition.faces(group));
    Lifetime life;
    life.timeline.reserve(rows.size());
    Row first = kNone;  // of the copies so far
    for (const Row row : rows) {
        const bool isSamePicture = first != kNone && family.showSamePicture(first, row);
        const bool follows = isSamePicture || (first != kNone && times.isKnownBefore(family.pictureOf(first),
                                                                                     family.pictureOf(row)));
        if (!isSamePicture) first = row;
        const int age =
            std::max(family.dates.ageStatement(table[row].id), family.dates.ageStatement(table[first].id));
        life.timeline.push_back({table[row].id, family.isConfirmed(row), follows,
                                 table[row].photo == table[first].photo ? 0 : table[first].id,
                                 age == kNone ? std::nullopt : family.log[age].as<StatedAge>()->years});
    }
    std::tie(life.latest, life.latestConfirmed) = newestOf(family, times, rows);
    std::tie(life.latestSolo, life.latestSoloConfirmed) = newestOf(family, times, family.solos(rows));
    if (const Life* said = family.lifeOf(group)) {
        life.born = said->birth.date;
        life.died = said->death.date;
    }
    return life;
}

Chronology chronologyOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate) {
    const FaceTable& table = family.table;
    Chronology made;
    made.verdicts = times.verdicts();
    for (int index = 0; index < countOf(family.log); ++index) {
        const Statement& statement = family.log[index];
        if (const auto* said = statement.as<Caption>())
            for (const PhotoId photo : said->photos) {
                made.captions[family.originalOf(photo)] = said->text;
                made.captionDates[family.originalOf(photo)] = said->date;
            }
        if (const auto* said = statement.as<Place>())
            for (const PhotoId photo : said->photos) made.places[family.originalOf(photo)] = said->text;
        if (const auto* said = statement.as<Story>())
            made.stories[family.originalOf(said->photo)].push_back(statement);
    }
    for (const auto& [id, said] : family.dates.byPhoto()) {
        if (said.date && family.log[said.statement].isGuestsAnswer())
            made.datedBy[id] = family.log[said.statement].answerer;
        if (table.findPhoto(id) == kNone && StatedDates::overridesFiles(family.log, &said))
            made.datesWithoutFaces[id] = said.date;
    }

    for (int photo = 0; photo < table.photoCount(); ++photo) {
        const int picture = family.originalPhotos[photo];
        const PhotoId id = table.photo(photo).id;
        const PhotoDate& own = times.inOwnFiles(photo);
        const PhotoDate date =
            dateOfCopy(withEstimate(times.dateOf(picture), family, times, estimate, picture), own);
        const bool isCaptioned = table.photo(photo).dates.inCaption || made.captionDates.contains(id);
        if (date != own || (isCaptioned && !date.isKnown())) made.dates.emplace_back(id, date);
        const auto shareWithCopy = [&](auto& byPhoto) {
            if (const auto said = byPhoto.find(table.photo(picture).id); said != byPhoto.end())
                byPhoto[id] = said->second;
        };
        shareWithCopy(made.datedBy);
        shareWithCopy(made.captions);
        shareWithCopy(made.places);
        shareWithCopy(made.stories);
    }
    std::ranges::sort(made.dates, {}, &std::pair<PhotoId, PhotoDate>::first);
    return made;
}

}  // namespace likeness::people
