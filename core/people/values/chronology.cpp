#include "core/people/values/chronology.h"

#include <algorithm>

#include "core/people/values/result.h"

namespace likeness::people {
namespace {

PhotoDate statedBy(DateSource source, const DateRange& range, bool captureRefuted = false) {
    return {source, range, yearOf(range.middle()), captureRefuted};
}

}  // namespace

PhotoDate PhotoDate::of(const FileDates& dates) {
    const auto& [captured, inPath] = dates;
    // A folder of a later year than this may as well be a camera's, with strays in it.
    constexpr int kLastYearOfPrints = 1999;
    // "Christmas 1984" may run into January, so the year after the path's is no contradiction.
    if (inPath && (!captured || (inPath->lastYear() <= kLastYearOfPrints &&
                                 inPath->widest().lastYear() + 1 < captured->firstYear())))
        return statedBy(DateSource::Path, *inPath, captured.has_value());
    return captured ? statedBy(DateSource::Metadata, *captured) : PhotoDate{};
}

PhotoDate saidDate(const std::optional<DateRange>& said, const FileDates& files) {
    const std::optional<DateRange>& captured = files.captured;
    if (!said) return {.captureRefuted = captured.has_value()};
    // "1975" for a photo that its camera dates to a day in 1975 loses nothing.
    if (captured && said->from <= captured->from && captured->to <= said->to)
        return statedBy(DateSource::Metadata, *captured);
    return statedBy(DateSource::Said, *said, captured && !said->widest().overlaps(*captured));
}

PhotoDate Chronology::dateOf(PhotoId photo, const FileDates& files) const {
    const auto listed = std::ranges::lower_bound(dates, photo, {}, &std::pair<PhotoId, PhotoDate>::first);
    if (listed != dates.end() && listed->first == photo) return listed->second;
    const auto said = datesWithoutFaces.find(photo);
    return said == datesWithoutFaces.end() ? PhotoDate::of(files) : saidDate(said->second, files);
}

std::optional<Age> Lifetime::ageAt(const Moment& moment, const PhotoDate& date) const {
    if (moment.statedAge) return Age{*moment.statedAge, true};
    if (!born || !date.isKnown()) return std::nullopt;
    const DateRange birth = born->widest();
    const DateRange taken = date.range.widest();
    if (birth.isOpen()) return std::nullopt;
    const int most = fullYears(birth.from, taken.to);
    if (most < 0) return std::nullopt;
    const int least = std::max(0, fullYears(birth.to, taken.from));
    if (date.isStated() && least == most) return Age{most, true};
    return Age{std::clamp(date.best - yearOf(born->middle()), least, most), false};
}

}  // namespace likeness::people
