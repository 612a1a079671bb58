#include "core/people/values/chronology.h"

#include <algorithm>

#include "core/people/values/result.h"

namespace likeness::people {
namespace {

PhotoDate statedBy(DateSource source, const DateRange& range, bool captureRefuted = false) {
    return {source, range, yearOf(range.middle()), captureRefuted};
}

}  // namespace

FileDates FileDates::settledBy(const Verdicts& verdicts) const {
    const auto verdict = dispute ? verdicts.find(dispute->id) : verdicts.end();
    if (verdict == verdicts.end()) return *this;
    return {captured, verdict->second ? dispute->named : inPath, inCaption};
}

bool mayBeOfPrint(const DateRange& inPath, const DateRange& later) {
    // "Christmas 1984" may run into January, so the year after the path's is no contradiction.
    return inPath.lastYear() <= kLastYearOfPrints && inPath.widest().lastYear() + 1 < later.firstYear();
}

PhotoDate PhotoDate::of(const FileDates& dates) {
    const auto& [captured, inPath, inCaption, dispute] = dates;
    if (dispute) return {};
    if (inPath && (!captured || mayBeOfPrint(*inPath, *captured)))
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
    if (const auto said = datesWithoutFaces.find(photo); said != datesWithoutFaces.end())
        return saidDate(said->second, files);
    const PhotoDate stated = PhotoDate::of(files.settledBy(verdicts));
    if (stated.isKnown()) return stated;
    const auto edited = captionDates.find(photo);
    const std::optional<DateRange>& written = edited == captionDates.end() ? files.inCaption : edited->second;
    if (!written) return stated;
    return {DateSource::Estimate,
            DateRange::ofYears(written->widest().firstYear(), written->widest().lastYear()),
            yearOf(written->middle()),
            false,
            {.written = Grounds::Written::Caption}};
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
