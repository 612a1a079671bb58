#include "core/people/timeline/disputes.h"

#include <algorithm>
#include <tuple>

namespace likeness::people {
namespace {

/// Whether the date speaks for the year in the name; nothing where it speaks for neither side.
std::optional<bool> verdictBy(const DateRange& said, const FileDates& files) {
    constexpr Seconds kFarthest = kSecondsInDay * 366 * 5;  // that somebody misremembers a year
    const auto distanceTo = [&](const DateRange& side) {
        return std::max<Seconds>({0, side.from - said.to, said.from - side.to});
    };
    const Seconds toName = distanceTo(files.dispute->named), toRival = distanceTo(files.rival());
    if (toName == toRival || std::min(toName, toRival) > kFarthest) return std::nullopt;
    return toName < toRival;
}

}  // namespace

Verdicts verdictsOf(const FamilyModel& family, std::span<const Roll> rolls) {
    std::vector<std::tuple<int, std::uint64_t, bool>> found;
    const auto hear = [&](PhotoId photo, const FileDates& files) {
        if (!files.dispute) return;
        const auto said = family.dates.byPhoto().find(family.originalOf(photo));
        if (said == family.dates.byPhoto().end() || !said->second.date) return;
        if (const std::optional<bool> isYear = verdictBy(*said->second.date, files))
            found.emplace_back(said->second.statement, files.dispute->id, *isYear);
    };
    if (family.dates.byPhoto().empty()) return {};
    for (int photo = 0; photo < family.table.photoCount(); ++photo)
        hear(family.table.photo(photo).id, family.table.photo(photo).dates);
    for (const Roll& roll : rolls)
        for (const Roll::Frame& frame : roll.frames)
            if (!frame.hasFaces) hear(frame.photo, frame.dates);

    std::ranges::sort(found);
    Verdicts verdicts;
    for (const auto& [statement, dispute, isYear] : found) verdicts[dispute] = isYear;
    return verdicts;
}

}  // namespace likeness::people
