#include "core/people/timeline/photo_years.h"

namespace likeness::people {
namespace {

/// What all the people in a photo say of its year.
struct Testimony {
    Row surest = kNone;  ///< it has heard the others already
    int earliest = 0;    ///< 0 for no limit
    int latest = 0;
    Grounds why;
};

Testimony testimonyOn(const FaceTable::Photo& photo, const TimeEvidence& evidence,
                      const Timelines& timelines) {
    Testimony all;
    for (const Row face : photo.faces) {
        if (evidence.known().partition.groupOf(face) == kNone) continue;
        const YearEstimate& year = timelines.yearOf(face);
        const FaceId id = evidence.table()[face].id;
        const int earliest = std::max<int>(all.earliest, year.earliest);
        const int latest = all.latest == 0 || year.latest == 0 ? all.latest + year.latest
                                                               : std::min<int>(all.latest, year.latest);
        if (latest == 0 || earliest <= latest)
            std::tie(all.earliest, all.latest) = std::pair(earliest, latest);
        if (year.afterYear != 0) all.why.afterYear = year.afterYear;
        if (year.beforeYear != 0) all.why.beforeYear = year.beforeYear;
        const auto age = evidence.stated().ages().find(id);
        if (age != evidence.stated().ages().end() && age->second.value) all.why.statedAge = id;
        if (!year.isKnown()) continue;
        if (all.surest == kNone || year.variance < timelines.yearOf(all.surest).variance) all.surest = face;
        if (!year.hasOwnDates) continue;
        ++all.why.people;
        if (all.why.looks == 0 || all.surest == face) all.why.looks = id;
    }
    if (all.why.looks == 0 && all.surest != kNone) all.why.looks = evidence.table()[all.surest].id;
    return all;
}

/// Fills in a date that is not known, or the best year of a wide one.
void estimate(PhotoDate& date, const Testimony& testimony, const Timelines& timelines,
              const TimelineOptions& options) {
    const int earliest = date.isKnown()            ? date.from()
                         : testimony.earliest != 0 ? testimony.earliest
                                                   : options.years.firstPhotograph;
    const int latest = date.isKnown()          ? date.to()
                       : testimony.latest != 0 ? testimony.latest
                                               : options.thisYear;
    const auto within = [&](double year) {
        return std::max(earliest, std::min(static_cast<int>(year), latest));
    };
    if (!date.isKnown()) date.why = testimony.why;
    if (testimony.surest != kNone) {
        const YearEstimate& year = timelines.yearOf(testimony.surest);
        const double reach = options.years.rangeDeviations * std::sqrt(year.variance);
        date.best = within(year.mean);
        if (date.isKnown()) return;
        date.range = DateRange::ofYears(within(std::min<double>(year.mean, latest + 1) - reach),
                                        within(std::max<double>(year.mean, earliest) + reach));
        date.source = DateSource::Estimate;
    } else if (!date.isKnown() && testimony.earliest != 0 && testimony.latest != 0) {
        date.range = DateRange::ofYears(earliest, latest);
        date.best = (earliest + latest) / 2;
        date.source = DateSource::Estimate;
    }
}

/// Nothing where the files' word is all that there is.
std::optional<PhotoDate> dateBeyondFiles(int photo, const TimeEvidence& evidence,
                                         const Timelines& timelines) {
    const BelievedDate& own = evidence.dates().own(photo);
    const BelievedDate& ofCopies = evidence.dates().ofOriginal(evidence.original(photo));
    const auto isNarrow = [&](const BelievedDate& date) {
        return date.isKnown() && date.range.widest().years() <= evidence.options().years.narrowYears;
    };
    if (own.isAsInFiles && isNarrow(own)) return std::nullopt;
    PhotoDate date{own.source, own.range, own.isKnown() ? yearOf(own.range.middle()) : 0, own.captureRefuted};
    if (!own.isKnown() && isNarrow(ofCopies)) {
        const DateRange range = ofCopies.range.widest();
        date = {DateSource::Estimate, DateRange::ofYears(range.firstYear(), range.lastYear()),
                yearOf(range.middle()), own.captureRefuted};
    } else if (!isNarrow(own) && !own.range.approximate) {
        estimate(date, testimonyOn(evidence.table().photo(photo), evidence, timelines), timelines,
                 evidence.options());
    }
    return own.isAsInFiles && date == PhotoDate{} ? std::nullopt : std::optional(date);
}

}  // namespace

Chronology chronologyOf(const TimeEvidence& evidence, const Timelines& timelines) {
    const FaceTable& table = evidence.table();
    Chronology made;
    for (int photo = 0; photo < table.photoCount(); ++photo)
        if (const std::optional<PhotoDate> date = dateBeyondFiles(photo, evidence, timelines))
            made.dates.emplace_back(table.photo(photo).id, *date);
    if (constexpr auto kPhoto = &std::pair<PhotoId, PhotoDate>::first;
        !std::ranges::is_sorted(made.dates, {}, kPhoto))
        std::ranges::sort(made.dates, {}, kPhoto);
    for (const auto& [photo, said] : evidence.stated().byPhoto())
        if (table.findPhoto(photo) == kNone && (said.value || said.filesAreWrong))
            made.datesWithoutFaces[photo] = said.value;
    for (const Statement& statement : evidence.log())
        if (statement.entry.kind == EntryKind::Caption)
            for (const PhotoId photo : statement.entry.photos) made.captions[photo] = statement.entry.text;
    made.contradictions = timelines.contradictions();
    return made;
}

}  // namespace likeness::people
