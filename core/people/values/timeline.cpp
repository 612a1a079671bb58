#include "core/people/values/timeline.h"

#include <algorithm>

namespace likeness::people {

std::optional<Age> Lifetime::ageAt(const Moment& moment, const PhotoDate& date) const {
    if (moment.statedAge) return Age{*moment.statedAge, true};
    if (!born || !date.isKnown()) return std::nullopt;
    const DateRange birth = born->widest();
    const DateRange taken = date.range.widest();
    if (!birth.hasStart() || !birth.hasEnd()) return std::nullopt;
    const int most = fullYears(birth.from, taken.to);
    if (most < 0) return std::nullopt;
    const int least = std::max(0, fullYears(birth.to, taken.from));
    if (date.isStated() && least == most) return Age{most, true};
    return Age{std::clamp(date.best - yearOf(born->middle()), least, most), false};
}

}  // namespace likeness::people
